//! The skins that are installed, and the Codex pets on this machine.

use crate::{
    chores::AtTheWindow,
    gallery::Art,
    shared::Shared,
    widgets::{self, Button, Tile},
};
use eframe::egui::Ui;
use pocketkin_exchange::skins::{self, Skin};
use pocketkin_language::render;
use pocketkin_protocol::{Choice, build, calls};

fn tile<'a>(skin: &'a Choice, worn: &str) -> Tile<'a> {
    let art = skin.look.clone().map_or(Art::icon("import"), Art::Creature);
    Tile { is_chosen: Some(skin.look.as_deref() == Some(worn)), ..Tile::new(art, &skin.name) }
}

fn bring_in(shared: &mut Shared, skin: Skin) {
    shared.chore(move |owner| {
        let wear = skins::prepare(owner, &skin)?;
        Ok(owner.daemon()?.call(&wear)?.event.text.into())
    });
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let Some(installed) = shared.link.look_up(calls::ListSkins::default()) else { return };
    let worn = shared.status.pet.as_ref().map(|pet| pet.look.clone()).unwrap_or_default();
    let wears_one = installed.iter().any(|skin| skin.look.as_ref() == Some(&worn));
    let mut takes_it_off = false;
    let mut imports = false;
    let mut sorts = false;
    let can_be_sorted = wears_one
        && shared
            .home
            .packs()
            .join(worn.split(':').next().unwrap_or_default())
            .join(skins::Sorting::PATH)
            .exists();
    widgets::row(
        ui,
        |ui| widgets::text(ui, &render!("window-skins-about")),
        |ui| {
            imports = Button::new(&render!("window-import-a-file")).clicked(ui);
            sorts = can_be_sorted && Button::new(&render!("window-sort-it")).clicked(ui);
            takes_it_off = wears_one && Button::new(&render!("window-no-skin")).clicked(ui);
        },
    );

    if imports {
        crate::pages::settings::pick_and_import(shared, false);
    } else if sorts {
        shared.skin_to_sort = Some(worn.clone());
    } else if takes_it_off {
        shared.link.send(calls::Skin::default());
    }

    if let Some(skin) =
        widgets::grid(ui, &shared.gallery, "skins", &installed, |it| tile(it, &worn))
    {
        shared.link.send(build!(calls::Skin { name: Some(skin.id.clone()) }));
    }

    // This reads other programs' files, so the page does not wait for it.
    let fresh = |home: &_| {
        let all = skins::all(&AtTheWindow::looking(home)).unwrap_or_default();
        all.into_iter().filter(Skin::is_fresh).collect::<Vec<_>>()
    };

    let fresh = shared.link.read("fresh skins", fresh).unwrap_or_default();
    if !fresh.is_empty() {
        widgets::heading(ui, &render!("window-skins-nearby"));
        if let Some(skin) =
            widgets::grid(ui, &shared.gallery, "fresh skins", &fresh, |it| tile(&it.choice, ""))
        {
            bring_in(shared, skin.clone());
        }
    } else if installed.is_empty() {
        widgets::nothing(ui, &shared.gallery, &Art::icon("skin"), &render!("window-no-skins"));
    }
}
