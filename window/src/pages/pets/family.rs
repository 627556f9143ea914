//! The family tree: each couple, and beside them their children.

use crate::{
    gallery::Art,
    shared::Shared,
    widgets::{self, Tile},
};
use eframe::egui::Ui;
use pocketkin_client::family_tree::{self, Couple};
use pocketkin_language::{Message, render};
use pocketkin_protocol::{PetEntry, calls};

/// In points, for each generation.
const INDENT: f32 = 20.0;
const MOST_INDENTS: usize = 5;

fn portrait(ui: &mut Ui, shared: &Shared, name: &str, pet: Option<&PetEntry>) {
    // One that came on a calling card has gone home, and left only that.
    let art = pet.map_or(Art::icon("scrapbook"), |pet| Art::Figure(pet.figure.clone()));
    Tile::new(art, name).show(ui, &shared.gallery, Tile::SIZE);
}

fn row(ui: &mut Ui, shared: &Shared, Couple { parents, children, generation }: &Couple) {
    let [name, other] = parents.map(|parent| parent.name);
    ui.horizontal(|ui| {
        ui.add_space(INDENT * *generation.min(&MOST_INDENTS) as f32);
        ui.vertical(|ui| {
            widgets::heading(ui, &render!("family-couple", name, other));
            ui.horizontal_wrapped(|ui| {
                portrait(ui, shared, name, parents[0].pet);
                widgets::picture(ui, &shared.gallery, &Art::icon("bond"), 32.0);
                portrait(ui, shared, other, parents[1].pet);
                widgets::picture(ui, &shared.gallery, &Art::egg(&children[0].species), 64.0);
                for child in children {
                    portrait(ui, shared, &child.name, Some(child));
                }
            });
        });
    });
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let Some(pets) = shared.link.fetch(calls::ListPets::default()) else { return };
    super::household::egg_idea(ui, shared);
    let couples = family_tree::couples(&pets);
    let parents = pets.iter().filter(|pet| pet.egg.is_some());
    let parents = Message::and(parents.map(|pet| &pet.name));
    if !parents.is_empty() {
        widgets::nothing(ui, &shared.gallery, &Art::egg(""), &render!("family-waiting", parents));
    } else if couples.is_empty() {
        widgets::nothing(ui, &shared.gallery, &Art::egg(""), &render!("family-none"));
    }
    for couple in &couples {
        row(ui, shared, couple);
    }
}
