//! The doctor's checks, whose commands give way to what the window has for them.

use super::entry;
use crate::{
    chores::{AtTheWindow, restart},
    gallery::Art,
    shared::Shared,
    widgets::{self, Button},
    words,
};
use eframe::egui::Ui;
use pocketkin_chores::doctor;
use pocketkin_client::wording;
use pocketkin_language::render;

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let Some(checks) =
        shared.link.read("doctor", |home| doctor::examine(&AtTheWindow::looking(home)))
    else {
        return widgets::nothing(
            ui,
            &shared.gallery,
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
                shared.link.refresh();
            }
            if count > 0 && Button::new(&render!("window-restart")).clicked(ui) {
                shared.chore(restart);
            }
        },
    );
    let (sound, faulty): (Vec<_>, Vec<_>) = checks.iter().partition(|it| it.ok);
    for check in faulty.into_iter().chain(sound) {
        ui.horizontal_top(|ui| {
            widgets::picture(
                ui,
                &shared.gallery,
                &Art::icon(if check.ok { "tick" } else { "cross" }),
                24.0,
            );
            let name = pocketkin_language::text::capitalise(&check.label());
            let remedy = match check.remedy.as_deref().map(words::sentence) {
                Some(remedy) if remedy.is_empty() => {
                    let known = ["agents", "autostart", "plugins", "save", "packs"]
                        .into_iter()
                        .find(|it| *it == check.check);
                    let about = known.unwrap_or("other");
                    render!("window-remedy-{about}")
                }
                remedy => remedy.unwrap_or_default(),
            };
            entry(ui, &name, &wording::in_a_row([words::sentence(&check.text), remedy]), |_| ());
        });
    }
}
