//! Importing: by a picker, by a path, or by a drop anywhere on the window.

use crate::{
    chores::Report,
    desk::Desk,
    gallery::Art,
    theme,
    widgets::{self, Button},
};
use eframe::egui::{Align2, Ui};
use pocketkin_chores::{Outcome, Owner, intake};
use pocketkin_language::render;
use pocketkin_protocol::{build, calls};
use std::path::PathBuf;

#[derive(Default)]
pub struct Import {
    path: String,
}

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
    Ok(Report { next: new.map(wear), ..texts.join("\n").into() })
}

pub fn pick_and_import(desk: &mut Desk, wants_a_folder: bool) {
    desk.chore(move |owner| {
        let picker = rfd::FileDialog::new();
        let paths = if wants_a_folder { picker.pick_folders() } else { picker.pick_files() };
        paths.map_or(Ok(Report::default()), |paths| import(owner, paths))
    });
}

pub fn take_dropped_files(ui: &Ui, desk: &mut Desk) {
    let (paths, is_hovering): (Vec<_>, _) = ui.input(|input| {
        (
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect(),
            !input.raw.hovered_files.is_empty(),
        )
    });
    if !paths.is_empty() {
        desk.chore(|owner| import(owner, paths));
    } else if is_hovering {
        let (place, colours) = (ui.max_rect().shrink(24.0), theme::palette(ui));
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

impl Import {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.vertical_centered(|ui| {
            widgets::picture(ui, &desk.gallery, &Art::icon("import"), 64.0);
            widgets::heading(ui, &render!("window-import-title"));
        });
        widgets::text(ui, &render!("window-import-about"));
        ui.horizontal_wrapped(|ui| {
            if Button::new(&render!("window-import-a-file")).primary().clicked(ui) {
                pick_and_import(desk, false);
            }
            if Button::new(&render!("window-import-a-folder")).clicked(ui) {
                pick_and_import(desk, true);
            }
        });
        widgets::faint(ui, &render!("window-or-a-path"));
        let is_entered = ui.horizontal(|ui| {
            let field = widgets::field(
                ui,
                &mut self.path,
                &render!("window-path"),
                ui.available_width() - 148.0,
            );
            Button::new(&render!("window-import-it")).width(140.0).clicked(ui) || field.is_entered
        });
        if is_entered.inner && !self.path.trim().is_empty() {
            // Windows copies a path with quotation marks around it.
            let path = PathBuf::from(self.path.trim().trim_matches('"'));
            let path = path
                .strip_prefix("~")
                .ok()
                .zip(std::env::home_dir())
                .map_or(path.clone(), |(rest, home)| home.join(rest));
            desk.chore(|owner| import(owner, vec![path]));
        }
    }
}
