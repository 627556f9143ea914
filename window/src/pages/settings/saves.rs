//! The saves, the open one's backups, and exporting it.

use super::entry;
use crate::{
    desk::Desk,
    dialog::Dialog,
    widgets::{self, Button},
    words,
};
use eframe::egui::Ui;
use pocketkin_client::{local_time, offers::saves, windows::Page};
use pocketkin_language::{Message, ToMessage, message, render};
use pocketkin_protocol::{Backup, SaveEntry, build, calls};

const WHEN: &str = "%-d %B %Y, %H:%M:%S";
const ON_A_PAGE: usize = 20;

fn export(desk: &mut Desk, name: &str, ending: &'static str) {
    let picker = rfd::FileDialog::new().set_file_name(format!("{name}.{ending}"));
    desk.chore(move |owner| {
        // The picker has asked about a file that is there.
        let Some(file) = picker.save_file() else { return Ok(Default::default()) };
        Ok(pocketkin_chores::export::write(owner, &file, true)?.into())
    });
}

fn save(ui: &mut Ui, desk: &mut Desk, save: &SaveEntry) {
    let facts = Message::commas([
        save.open.then(|| message!("view-save-open")),
        save.deleted.then(|| message!("view-save-deleted")),
        save.pet.as_ref().map(ToMessage::to_message),
        save.rules.as_ref().map(ToMessage::to_message),
        save.outcome.map(|it| it.to_message()),
        save.saved_at.map(|at| local_time(at, WHEN).to_message()),
        save.trouble.as_ref().map(|it| words::fit(it).to_message()),
    ]);
    let name = &save.name;
    entry(ui, name, &facts.to_string(), |ui| {
        let delete = render!("window-delete-save", name);
        if !save.deleted && Button::new(&render!("window-delete")).named(&delete).clicked(ui) {
            let call = build!(calls::DeleteSave { name: name.clone() });
            desk.dialogs.push_back(Dialog::confirm(
                delete,
                render!("window-delete-about"),
                render!("window-delete"),
                call,
            ));
        }
        let label =
            if save.deleted { render!("window-bring-back") } else { render!("window-open") };
        if !save.open
            && Button::new(&label)
                .named(render!("window-value", name = label, value = name))
                .clicked(ui)
        {
            desk.link.send(saves::return_to(save).request);
        }
    });
}

fn backup(ui: &mut Ui, desk: &mut Desk, backup: &Backup) {
    let (when, label) = (local_time(backup.saved_at, WHEN), render!("window-restore"));
    let name = render!("window-value", name = label, value = backup.name);
    if entry(ui, &when, &backup.name, |ui| Button::new(&label).named(name).clicked(ui)) {
        let call = build!(calls::RestoreSave { backup: Some(backup.name.clone()) });
        desk.dialogs.push_back(Dialog::confirm(
            render!("window-restore-title"),
            render!("window-restore-about", when),
            label,
            call,
        ));
    }
}

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some(all) = desk.link.look_up(calls::ListSaves::default()) else { return };
    let open = desk.status.save.clone();
    ui.horizontal_wrapped(|ui| {
        if Button::new(&render!("window-new-game")).primary().clicked(ui) {
            desk.go(Page::Welcome);
        }
        for (label, ending) in
            [(render!("window-export"), "kin"), (render!("window-export-for-cypet"), "cyp")]
        {
            if let Some(name) = open.as_ref().filter(|_| Button::new(&label).clicked(ui)) {
                export(desk, name, ending);
            }
        }
    });
    all[widgets::pager(ui, "saves", all.len(), ON_A_PAGE)].iter().for_each(|it| save(ui, desk, it));
    let Some(name) = open else { return };
    widgets::rule(ui);
    widgets::heading(ui, &render!("window-backups-of", name));
    let backups =
        desk.link.look_up(build!(calls::ListBackups { name: Some(name) })).unwrap_or_default();
    backups.iter().for_each(|it| backup(ui, desk, it));
    if backups.is_empty() {
        widgets::faint(ui, &render!("window-no-backups"));
    }
}
