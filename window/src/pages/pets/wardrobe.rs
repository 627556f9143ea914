//! The wardrobe: the pet, and all that it can wear.

use crate::{
    gallery::Art,
    shared::Shared,
    stage::Stage,
    widgets::{self, Button, Tile},
};
use eframe::egui::Ui;
use pocketkin_acting::PET;
use pocketkin_client::offers::{Facts, Offer, Picture, Section};
use pocketkin_language::render;
use pocketkin_programs::windows::Page;
use pocketkin_protocol::Item;

fn tile<'a>((offer, item): &'a (Offer, &Item)) -> Tile<'a> {
    Tile { is_chosen: offer.is_on, ..Tile::new(Art::item(item), &offer.label) }
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let Some(items) = shared.items() else { return };
    let with_its_item = |offer: Offer| {
        let item = items.iter().find(|it| offer.picture == Some(Picture::Item(it.id.clone())))?;
        Some((offer, item))
    };

    let offers = Facts { items: &items, ..Facts::of(&shared.status) }.offers(Section::Wardrobe);
    let clothes: Vec<_> = offers.into_iter().filter_map(with_its_item).collect();
    let [left, right] = widgets::beside(ui, super::SIDE);
    let rail = |ui: &mut Ui| {
        if let Some((offer, _)) = widgets::grid(ui, &shared.gallery, "clothes", &clothes, tile) {
            shared.link.send(offer.request.clone());
        }
        if clothes.is_empty() {
            widgets::nothing(
                ui,
                &shared.gallery,
                &Art::icon("wardrobe"),
                &render!("wear-wardrobe-is-empty"),
            );
            let label = render!("window-go-to", page = crate::pages::label(Page::Shop));
            if ui.vertical_centered(|ui| Button::new(&label).primary().clicked(ui)).inner {
                shared.go(Page::Shop);
            }
        }
    };

    widgets::within(ui, left, |ui| widgets::sheet(ui, "clothes", rail));
    widgets::within(ui, right, |ui| {
        let stage =
            Stage::garden(ui, &shared.gallery, &shared.status, right.height(), shared.name());
        if shared.is_at_home() {
            shared.troupe.live(PET, &stage, shared.status.preferences.fidget, false);
            shared.troupe.paint(&stage);
        }
    });
}
