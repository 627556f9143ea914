//! The album. A species that has not been met is a shadow, with a hint.

use crate::{
    gallery::Art,
    shared::Shared,
    widgets::{self, Button, Tile},
};
use eframe::egui::Ui;
use pocketkin_language::render;
use pocketkin_protocol::{SpeciesEntry, calls};

#[derive(Default)]
pub struct Album {
    chosen: String,
    shows_numbers: bool,
}

fn art(species: &SpeciesEntry) -> Art {
    if species.met {
        Art::Creature(species.look.clone())
    } else {
        Art::Silhouette(species.look.clone())
    }
}

fn caption(species: &SpeciesEntry) -> &str {
    if species.met { &species.name } else { "?" }
}

fn tile<'a>(species: &'a SpeciesEntry, chosen: &SpeciesEntry) -> Tile<'a> {
    Tile {
        name: (!species.met).then(|| render!("window-not-met", hint = species.hint)),
        tag: species.owned.then(|| (Some(Art::icon("bond")), String::new())),
        is_chosen: Some(species.id == chosen.id),
        ..Tile::new(art(species), caption(species))
    }
}

fn page(ui: &mut Ui, shared: &Shared, species: &SpeciesEntry, shows_numbers: &mut bool) {
    ui.vertical_centered(|ui| {
        widgets::picture(ui, &shared.gallery, &art(species), 128.0);
        widgets::heading(ui, caption(species));
    });
    if species.met {
        widgets::text(ui, &species.description);
    }
    widgets::text(ui, &species.hint);
    if !species.met || species.facts.is_empty() {
        return;
    }
    widgets::rule(ui);
    *shows_numbers ^= Button::new(&render!("window-album-numbers")).lit(*shows_numbers).clicked(ui);
    if *shows_numbers {
        widgets::faint(ui, &render!("album-own-numbers"));
        for fact in &species.facts {
            widgets::faint(ui, &render!("window-value", name = fact.label, value = fact.text));
        }
    }
}

impl Album {
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(album) = shared.link.look_up(calls::GetAlbum::default()) else { return };
        let chosen =
            album.iter().find(|it| it.id == self.chosen).or_else(|| album.iter().find(|it| it.met));
        let Some(chosen) = chosen.or(album.first()) else { return };
        let [left, right] = widgets::beside(ui, super::SIDE);
        let grids = |ui: &mut Ui| {
            let met = album.iter().filter(|it| it.met).count();
            widgets::faint(ui, &render!("window-album-count", met, count = album.len()));
            if let Some(species) =
                widgets::grid(ui, &shared.gallery, "album", &album, |it| tile(it, chosen))
            {
                self.chosen = species.id.clone();
            }
        };
        widgets::within(ui, left, |ui| widgets::sheet(ui, "album", grids));
        widgets::within(ui, right, |ui| {
            widgets::sheet(ui, "species", |ui| page(ui, shared, chosen, &mut self.shows_numbers))
        });
    }
}
