//! The owner's pets and eggs, and what can be done for the chosen pet.

use crate::{
    desk::Desk,
    gallery::Art,
    widgets::{self, Button, Tile},
    words,
};
use eframe::egui::Ui;
use pocketkin_client::offers::{Known, Offer, Picture, Place};
use pocketkin_language::render;
use pocketkin_protocol::{
    Item, PetEntry,
    calls::{self, Call},
};

#[derive(Default)]
pub struct Household {
    /// The chosen pet's number.
    chosen: usize,
}

fn tile<'a>(pet: &'a PetEntry, chosen: Option<&PetEntry>) -> Tile<'a> {
    Tile {
        is_chosen: Some(chosen.is_some_and(|it| it.number == pet.number)),
        tag: pet.active.then(|| (Some(Art::icon("bond")), String::new())),
        ..Tile::new(Art::Creature(pet.look.clone()), &pet.name)
    }
}

fn eggs(ui: &mut Ui, desk: &mut Desk, items: &[Item]) {
    let with_its_item = |offer: Offer| {
        let item =
            items.iter().find(|item| offer.picture == Some(Picture::Egg(item.id.clone())))?;
        Some((offer, item))
    };
    let offers = Known { items, ..Known::of(&desk.status) }.offers(Place::Outings);
    let eggs: Vec<_> = offers.into_iter().filter_map(with_its_item).collect();
    let Some((first, _)) = eggs.first() else {
        let has_eggs_to_come = desk.status.outings && desk.status.resting.is_empty();
        return has_eggs_to_come
            .then(|| widgets::faint(ui, &render!("window-no-eggs")))
            .unwrap_or_default();
    };
    widgets::heading(ui, &render!("window-kind-egg"));
    widgets::faint(ui, &render!("window-eggs-about", detail = first.detail));
    if let Some((offer, _)) = widgets::shelf(ui, &desk.gallery, "eggs", &eggs, egg) {
        desk.link.send(offer.request.clone());
    }
}

fn egg<'a>((offer, item): &'a (Offer, &Item)) -> Tile<'a> {
    Tile { name: Some(offer.label.clone()), ..Tile::new(Art::item(item), &item.name) }
}

/// The new form stays a shadow until it has come.
fn evolution(ui: &mut Ui, desk: &mut Desk, offer: &Offer) {
    let album = desk.link.look_up(calls::GetAlbum::default()).unwrap_or_default();
    let form = album.iter().find(|it| offer.request.params["species"] == it.id);
    widgets::rule(ui);
    ui.horizontal_top(|ui| {
        let shadow = form.map_or(Art::icon("wish"), |it| Art::Silhouette(it.look.clone()));
        widgets::picture(ui, &desk.gallery, &shadow, 64.0);
        ui.vertical(|ui| widgets::faint(ui, &offer.detail));
    });
    let obstacle = offer.obstacle.as_ref().map(|it| it.why.as_str());
    if Button::new(&offer.label)
        .primary()
        .hindered(obstacle)
        .width(ui.available_width())
        .clicked(ui)
    {
        desk.link.send(offer.request.clone());
    }
}

fn about(ui: &mut Ui, desk: &mut Desk, pet: &PetEntry) {
    ui.horizontal_top(|ui| {
        widgets::picture(ui, &desk.gallery, &Art::Creature(pet.look.clone()), 96.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.add_space(12.0);
            widgets::heading(ui, &pet.name);
            widgets::text(ui, &pet.species_name);
            pet.next_level.inspect(|_| {
                widgets::faint(
                    ui,
                    &pocketkin_language::text::capitalise(&render!(
                        "word-level",
                        level = pet.level
                    )),
                )
            });
        });
    });
    let status = desk.status.clone();
    if !pet.active {
        let place = status.resting.iter().position(|it| it.number == pet.number);
        if let Some(offer) =
            place.and_then(|index| desk.offers(Place::RestingPets).into_iter().nth(index))
        {
            desk.offer(ui, &offer, true);
        }
    }
    for offer in desk.offers(Place::ActivePet).iter().filter(|_| pet.active) {
        match offer.request.method {
            calls::Evolve::METHOD => evolution(ui, desk, offer),
            _ => desk.offer(ui, offer, false),
        }
    }
    let perks = status.pet.iter().filter(|_| pet.active).flat_map(|it| &it.perks);
    perks.chain(&pet.novelties).for_each(|line| widgets::faint(ui, &words::sentence(line)));
}

impl Household {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (Some(pets), Some(items)) = (desk.link.fetch(calls::ListPets::default()), desk.items())
        else {
            return;
        };
        let chosen = pets.iter().find(|pet| pet.number == self.chosen).or(pets.first());
        let [left, right] = widgets::beside(ui, super::SIDE);
        let shelves = |ui: &mut Ui| {
            if let Some(pet) =
                widgets::shelf(ui, &desk.gallery, "pets", &pets, |it| tile(it, chosen))
            {
                self.chosen = pet.number;
            }
            eggs(ui, desk, &items);
        };
        widgets::within(ui, left, |ui| widgets::sheet(ui, "household", shelves));
        let details = |ui: &mut Ui| match chosen {
            Some(pet) => about(ui, desk, pet),
            None => widgets::text(ui, &render!("window-no-active-pet")),
        };
        widgets::within(ui, right, |ui| widgets::sheet(ui, "pet", details));
    }
}
