//! The doctor's checks, with a button where its remedy is a command.

use super::entry;
use crate::{
    chores::{AtTheWindow, Report},
    desk::Desk,
    gallery::Art,
    widgets::{self, Button},
    words,
};
use eframe::egui::Ui;
use pocketkin_chores::{Outcome, Owner, doctor};
use pocketkin_client::launch::{self, NotStarted};
use pocketkin_language::render;

fn restart(owner: &dyn Owner) -> Outcome<Report> {
    let program = launch::program("pocketkin").ok_or(NotStarted::Missing("pocketkin"))?;
    launch::detached(owner.home(), program).arg("restart").status()?;
    Ok(Report::default())
}

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some(checks) =
        desk.link.read("doctor", |home| doctor::examine(&AtTheWindow::looking(home)))
    else {
        return widgets::nothing(
            ui,
            &desk.gallery,
            &Art::icon("doctor"),
            &render!("window-examining"),
        );
    };
    let count = checks.iter().filter(|it| !it.ok).count();
    widgets::row(
        ui,
        |ui| drop(widgets::heading(ui, &render!("window-faults", count))),
        |ui| {
            if Button::new(&render!("window-check-again")).clicked(ui) {
                desk.link.refresh();
            }
            if count > 0 && Button::new(&render!("window-restart")).clicked(ui) {
                desk.chore(restart);
            }
        },
    );
    let (sound, faulty): (Vec<_>, Vec<_>) = checks.iter().partition(|it| it.ok);
    for check in faulty.into_iter().chain(sound) {
        ui.horizontal_top(|ui| {
            widgets::picture(
                ui,
                &desk.gallery,
                &Art::icon(if check.ok { "tick" } else { "cross" }),
                24.0,
            );
            let name = pocketkin_language::text::capitalise(check.check);
            let remedy = check.remedy.as_deref().map(words::sentence).unwrap_or_default();
            entry(ui, &name, &format!("{} {remedy}", words::sentence(&check.text)), |_| ());
        });
    }
}
