//! The packs that are installed.

use super::entry;
use crate::{
    chores::AtTheWindow,
    dialog::Dialog,
    gallery::Art,
    shared::Shared,
    widgets::{self, Button},
    words,
};
use eframe::egui::Ui;
use pocketkin_exchange::intake::pack;
use pocketkin_home::{Home, packs};
use pocketkin_language::render;
use pocketkin_protocol::{build, calls};

const ON_A_PAGE: usize = 12;

/// Checks it whole, which is slow, and so is done only for those on show.
fn about(home: &Home, id: &str) -> String {
    match pack::open(&AtTheWindow::looking(home), &home.packs().join(id)) {
        Ok(pack) => format!("{} · {}", pack.manifest.version, pack.summary()),
        Err(why) => words::sentence(&why.reason()),
    }
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let ids =
        |home: &Home| packs::installed(home).into_iter().map(|(id, _)| id).collect::<Vec<_>>();
    let Some(ids) = shared.link.read("packs", ids) else { return };
    if ids.is_empty() {
        return widgets::nothing(
            ui,
            &shared.gallery,
            &Art::icon("pack"),
            &render!("window-no-packs"),
        );
    }

    for id in &ids[widgets::pager(ui, "packs", ids.len(), ON_A_PAGE)] {
        let own = id.clone();
        let title = render!("window-remove-named", name = id);
        let about = shared.link.read(&format!("pack {id}"), move |home| about(home, &own));
        if entry(ui, id, about.as_deref().map_or("…", |it| it), |ui| {
            Button::new(&render!("window-remove")).named(&title).clicked(ui)
        }) {
            let text = words::with_quotes(&render!("pack-ask-remove", id));
            let call = build!(calls::RemovePack { id: id.clone() });
            shared.dialogs.push_back(Dialog::confirm(title, text, render!("window-remove"), call));
        }
    }
}
