//! Importing: by a picker, by a path, or by a drop anywhere on the window.

use crate::{
    chores::Report,
    gallery::Art,
    shared::Shared,
    theme,
    widgets::{self, Button},
};
use eframe::egui::{Align2, Ui};
use pocketkin_dialogue::{Outcome, Owner};
use pocketkin_exchange::intake;
use pocketkin_language::render;
use pocketkin_protocol::{build, calls};
use std::path::PathBuf;

fn import(owner: &dyn Owner, paths: Vec<PathBuf>) -> Outcome<Report> {
    let skins = || -> Outcome<_> { Ok(owner.daemon()?.call(&calls::ListSkins::default())?) };
    let before = skins()?;
    let imported = intake::Import { paths, ..Default::default() }.run(owner)?;
    let has_a_pet = owner.daemon()?.call(&calls::GetStatus::default())?.pet.is_some();
    let new =
        skins()?.into_iter().find(|skin| has_a_pet && before.iter().all(|old| old.id != skin.id));
    let wear = |skin: pocketkin_protocol::Choice| {
        (
            render!("window-wear-skin", skin = skin.name),
            build!(calls::Skin { name: Some(skin.id) }).into(),
        )
    };
    let texts: Vec<_> = imported.into_iter().map(|it| it.text).collect();
    let id = new.as_ref().map(|skin| skin.id.clone());
    let to_sort = id.filter(|id| pocketkin_exchange::skins::sorting_of(owner.home(), id).is_some());
    Ok(Report { to_sort, next: new.map(wear), ..texts.join("\n").into() })
}

pub fn pick_and_import(shared: &mut Shared, wants_a_folder: bool) {
    shared.chore(move |owner| {
        let picker = rfd::FileDialog::new();
        let paths = if wants_a_folder { picker.pick_folders() } else { picker.pick_files() };
        paths.map_or(Ok(render!("window-nothing-picked").into()), |paths| import(owner, paths))
    });
}

pub fn take_dropped_files(ui: &Ui, shared: &mut Shared) {
    let (paths, is_hovering): (Vec<_>, _) = ui.input(|input| {
        (
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect(),
            !input.raw.hovered_files.is_empty(),
        )
    });
    if !paths.is_empty() {
        shared.chore(|owner| import(owner, paths));
    } else if is_hovering {
        let place = ui.max_rect().shrink(24.0);
        let colours = theme::palette(ui);
        widgets::plate(ui, place, colours.card, colours.focus);
        ui.painter().text(
            place.center(),
            Align2::CENTER_CENTER,
            render!("window-drop-it"),
            theme::pixel_font(ui, 3.0),
            colours.ink,
        );
    }
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    ui.vertical_centered(|ui| {
        widgets::picture(ui, &shared.gallery, &Art::icon("import"), 64.0);
        widgets::heading(ui, &render!("window-import-title"));
    });
    widgets::text(ui, &render!("window-import-about"));
    ui.horizontal_wrapped(|ui| {
        if Button::new(&render!("window-import-a-file")).primary().clicked(ui) {
            pick_and_import(shared, false);
        }
        if Button::new(&render!("window-import-a-folder")).clicked(ui) {
            pick_and_import(shared, true);
        }
    });
    if let Some(path) =
        super::typed_path(ui, &render!("window-or-a-path"), &render!("window-import-it"))
    {
        shared.chore(|owner| import(owner, vec![path]));
    }
}
