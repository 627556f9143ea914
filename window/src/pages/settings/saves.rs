//! The saves, their backups, and exporting the open one.

use super::entry;
use crate::{
    dialog::Dialog,
    shared::Shared,
    widgets::{self, Button},
    words,
};
use eframe::egui::Ui;
use pocketkin_client::{LocalTime, offers::saves};
use pocketkin_language::{Message, ToMessage, message, render};
use pocketkin_programs::windows::Page;
use pocketkin_protocol::{Backup, SaveEntry, build, calls};

const ON_A_PAGE: usize = 20;

fn export(shared: &mut Shared, name: &str, ending: &'static str) {
    let picker = rfd::FileDialog::new().set_file_name(format!("{name}.{ending}"));
    shared.chore(move |owner| {
        // The picker has asked about a file that is there.
        let Some(file) = picker.save_file() else {
            return Ok(render!("window-nothing-picked").into());
        };
        Ok(pocketkin_exchange::export::write(owner, &file, true)?.0.into())
    });
}

fn save(ui: &mut Ui, shared: &mut Shared, save: &SaveEntry, backups_of: &mut Option<String>) {
    let facts = Message::commas([
        save.open.then(|| message!("view-save-open")),
        save.deleted.then(|| message!("window-save-deleted")),
        save.pet.as_ref().map(ToMessage::to_message),
        save.rules_name.as_ref().or(save.rules.as_ref()).map(ToMessage::to_message),
        save.outcome.map(|it| it.to_message()),
        save.saved_at.map(|at| LocalTime::at(at).in_full().to_message()),
        save.trouble.as_ref().map(|it| words::with_quotes(it).to_message()),
    ]);

    let name = &save.name;
    entry(ui, name, &facts.to_string(), |ui| {
        let delete = render!("window-delete-save", name);
        if !save.deleted && Button::new(&render!("window-delete")).named(&delete).clicked(ui) {
            let call = build!(calls::DeleteSave { name: name.clone() });
            shared.dialogs.push_back(Dialog::confirm(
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
            shared.link.send(saves::return_to(save).request);
        }
        let shown = backups_of.as_ref() == Some(name);
        let label = render!("window-backups");
        let spoken = render!("window-backups-of", name);
        if Button::new(&label).named(spoken).lit(shown).clicked(ui) {
            *backups_of = (!shown).then(|| name.clone());
        }
    });
}

fn backup(ui: &mut Ui, shared: &mut Shared, save: &str, backup: &Backup) {
    let when = LocalTime::at(backup.saved_at).in_full();
    let label = render!("window-restore");
    let name = render!("window-value", name = label, value = backup.name);
    let about = match backup.name.split('-').next().unwrap_or_default() {
        kind @ ("latest" | "previous" | "daily" | "replaced" | "older" | "synced" | "yielded") => {
            render!("window-backup-{kind}")
        }
        _ => backup.name.clone(),
    };

    if entry(ui, &when, &about, |ui| Button::new(&label).named(name).clicked(ui)) {
        let call = build!(calls::RestoreSave {
            name: Some(save.into()),
            backup: Some(backup.name.clone())
        });
        shared.dialogs.push_back(Dialog::confirm(
            render!("window-restore-title"),
            render!("window-restore-about", when),
            label,
            call,
        ));
    }
}

fn backups(ui: &mut Ui, shared: &mut Shared, name: &str) {
    widgets::rule(ui);
    widgets::heading(ui, &render!("window-backups-of", name));
    let call = build!(calls::ListBackups { name: Some(name.into()) });
    let Some(backups) = shared.link.look_up(call) else { return };
    for it in backups.iter() {
        backup(ui, shared, name, it);
    }
    if backups.is_empty() {
        widgets::faint(ui, &render!("window-no-backups"));
    }
}

pub fn show(ui: &mut Ui, shared: &mut Shared, backups_of: &mut Option<String>) {
    let Some(all) = shared.link.look_up(calls::ListSaves::default()) else { return };
    let open = shared.status.save.clone();
    ui.horizontal_wrapped(|ui| {
        if Button::new(&render!("window-new-game")).primary().clicked(ui) {
            shared.go(Page::Welcome);
        }
        let undo = render!("window-undo");
        if open.is_some() && Button::new(&undo).clicked(ui) {
            let about = render!("window-undo-about");
            let call = calls::RestoreSave::default();
            shared.dialogs.push_back(Dialog::confirm(undo, about, render!("window-undo-it"), call));
        }
    });

    for it in &all[widgets::pager(ui, "saves", all.len(), ON_A_PAGE)] {
        save(ui, shared, it, backups_of);
    }
    for name in backups_of.iter() {
        backups(ui, shared, name);
    }

    if open.is_some() {
        widgets::rule(ui);
        widgets::heading(ui, &render!("window-export-it"));
        ui.horizontal_wrapped(|ui| {
            for (label, ending) in
                [(render!("window-export"), "kin"), (render!("window-export-for-cypet"), "cyp")]
            {
                if let Some(name) = open.as_ref().filter(|_| Button::new(&label).clicked(ui)) {
                    export(shared, name, ending);
                }
            }
        });
        if let Some(file) =
            super::typed_path(ui, &render!("window-export-to"), &render!("window-export-it"))
        {
            shared.chore(move |owner| {
                Ok(pocketkin_exchange::export::write(owner, &file, false)?.0.into())
            });
        }
    }
}
