//! The doctor's checks, each with a button for its fix.

use super::{Tab, entry};
use crate::{
    chores::{AtTheWindow, Report, restart},
    gallery::Art,
    shared::Shared,
    widgets::{self, Button},
    words,
};
use eframe::egui::Ui;
use pocketkin_client::wording;
use pocketkin_doctor::Fix;
use pocketkin_language::render;
use pocketkin_programs::{autostart, trays};

/// What a button cannot do for the owner.
fn advice(fix: &Fix) -> String {
    match fix {
        Fix::Advice(words) => words::sentence(words),
        Fix::InstallAPanel => trays::no_panel(),
        Fix::KillTheDaemon => render!("window-remedy-kill"),
        Fix::UseBossMode => render!("window-remedy-boss"),
        _ => String::new(),
    }
}

fn button(ui: &mut Ui, shared: &mut Shared, fix: &Fix, tab: &mut Tab) {
    let (label, elsewhere) = match fix {
        Fix::Advice(_) | Fix::InstallAPanel | Fix::UseBossMode => return,
        Fix::SeeThePlugin(_) => (render!("window-tab-plugins"), Tab::Plugins),
        Fix::SeeTheBackups => (render!("window-tab-saves"), Tab::Saves),
        Fix::MendThePack => (render!("window-tab-packs"), Tab::Packs),
        Fix::ImportWhatIsMissing => (render!("window-tab-import"), Tab::Import),
        Fix::Reconnect(_) => (render!("window-tab-agents"), Tab::Agents),
        Fix::StartAtLogin => {
            if Button::new(&render!("window-mend")).clicked(ui) {
                shared.chore(|owner| {
                    autostart::set(owner.home(), true)?;
                    Ok(Report::default())
                });
            }
            return;
        }
        Fix::Start
        | Fix::StartToRestore
        | Fix::Restart
        | Fix::RestartForPopups
        | Fix::KillTheDaemon
        | Fix::RunTheTray => {
            if Button::new(&render!("window-restart")).clicked(ui) {
                shared.chore(restart);
            }
            return;
        }
    };

    if Button::new(&render!("window-go-to", page = label)).clicked(ui) {
        *tab = elsewhere;
    }
}

pub fn show(ui: &mut Ui, shared: &mut Shared, tab: &mut Tab) {
    let Some(checks) =
        shared.link.read("doctor", |home| pocketkin_doctor::examine(&AtTheWindow::looking(home)))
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
            let advice = check.remedy.as_ref().map(advice).unwrap_or_default();
            entry(ui, &name, &wording::in_a_row([words::sentence(&check.text), advice]), |ui| {
                if let Some(fix) = &check.remedy {
                    button(ui, shared, fix, tab);
                }
            });
        });
    }
}
