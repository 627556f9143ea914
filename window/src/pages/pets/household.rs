//! The owner's pets and eggs, and what can be done for the chosen pet.

use crate::{
    gallery::Art,
    shared::Shared,
    widgets::{self, Button, Tile},
    words,
};
use eframe::egui::Ui;
use pocketkin_acting::Act;
use pocketkin_client::offers::{Facts, Offer, Picture, Section};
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
        ..Tile::new(Art::Figure(pet.figure.clone()), &pet.name)
    }
}

fn eggs(ui: &mut Ui, shared: &mut Shared, items: &[Item]) {
    let with_its_item = |offer: Offer| {
        let item =
            items.iter().find(|item| offer.picture == Some(Picture::Egg(item.id.clone())))?;
        Some((offer, item))
    };
    let offers = Facts { items, ..Facts::of(&shared.status) }.offers(Section::Outings);
    let eggs: Vec<_> = offers.into_iter().filter_map(with_its_item).collect();
    let Some((first, _)) = eggs.first() else {
        let has_eggs_to_come = shared.status.outings && shared.status.resting.is_empty();
        if has_eggs_to_come {
            widgets::faint(ui, &render!("window-no-eggs"));
        }
        return;
    };
    widgets::heading(ui, &render!("window-kind-egg"));
    widgets::faint(ui, &render!("window-eggs-about", detail = first.detail));
    if let Some((offer, _)) = widgets::grid(ui, &shared.gallery, "eggs", &eggs, egg) {
        shared.link.send(offer.request.clone());
    }
}

fn egg<'a>((offer, item): &'a (Offer, &Item)) -> Tile<'a> {
    Tile {
        name: Some(offer.label.clone()),
        tag: (item.owned > 1).then(|| (None, format!("×{}", item.owned))),
        ..Tile::new(Art::item(item), &item.name)
    }
}

/// The new form stays a shadow until it has come.
fn evolution(ui: &mut Ui, shared: &mut Shared, offer: &Offer) {
    let album = shared.link.look_up(calls::GetAlbum::default()).unwrap_or_default();
    let form = album.iter().find(|it| offer.request.params["species"] == it.id);
    widgets::rule(ui);
    ui.horizontal(|ui| {
        let shadow = form.map_or(Art::icon("wish"), |it| Art::Silhouette(it.look.clone()));
        widgets::picture(ui, &shared.gallery, &shadow, 32.0);
        let facts = form.filter(|it| !it.secret).map(|it| it.name.clone());
        widgets::text(ui, &facts.unwrap_or_else(|| render!("window-a-riddle")));
    });
    widgets::faint(ui, &offer.detail);
    let obstacle = offer.obstacle.as_ref().map(|it| it.why.as_str());
    if Button::new(&offer.label)
        .primary()
        .hindered(obstacle)
        .width(ui.available_width())
        .clicked(ui)
    {
        shared.link.send(offer.request.clone());
    }
}

fn about(ui: &mut Ui, shared: &mut Shared, pet: &PetEntry) {
    ui.horizontal_top(|ui| {
        widgets::picture(ui, &shared.gallery, &Art::Figure(pet.figure.clone()), 96.0);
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

    let status = shared.status.clone();
    if !pet.active {
        let place = status.resting.iter().position(|it| it.number == pet.number);
        if let Some(offer) =
            place.and_then(|index| shared.offers(Section::RestingPets).into_iter().nth(index))
        {
            shared.offer(ui, &offer, true);
        }
    }

    for offer in shared.offers(Section::ActivePet).iter().filter(|_| pet.active) {
        match offer.request.method {
            calls::Evolve::METHOD => evolution(ui, shared, offer),
            _ => shared.offer(ui, offer, false),
        }
    }

    let perks = status.pet.iter().filter(|_| pet.active).flat_map(|it| &it.perks);
    for line in perks {
        widgets::faint(ui, &words::sentence(line));
    }
}

/// Its habits, tricks and keepsakes, the newest first.
fn ways(ui: &mut Ui, shared: &mut Shared, pet: &PetEntry) {
    if !pet.novelties.is_empty() {
        widgets::heading(ui, &render!("window-its-ways", name = pet.name));
    }
    for (index, line) in pet.novelties.iter().enumerate().rev() {
        let habit =
            pet.habits.iter().find(|it| it.index == index && pet.active && shared.is_at_home());
        let Some(habit) = habit else {
            widgets::faint(ui, line);
            continue;
        };
        let label = render!("window-watch");
        let name = render!("window-value", name = render!("window-watch"), value = line);
        if widgets::row(
            ui,
            |ui| widgets::faint(ui, line),
            |ui| Button::new(&label).named(name).clicked(ui),
        ) {
            shared.go(pocketkin_programs::windows::Page::Home);
            shared.troupe.play([Act::habit(&habit.animation)]);
        }
    }
}

impl Household {
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let (Some(pets), Some(items)) =
            (shared.link.fetch(calls::ListPets::default()), shared.items())
        else {
            return;
        };

        let chosen = pets.iter().find(|pet| pet.number == self.chosen).or(pets.first());
        let [left, right] = widgets::beside(ui, super::SIDE);
        let grids = |ui: &mut Ui| {
            if let Some(pet) =
                widgets::grid(ui, &shared.gallery, "pets", &pets, |it| tile(it, chosen))
            {
                self.chosen = pet.number;
            }
            eggs(ui, shared, &items);
            if let Some(pet) = &chosen {
                ways(ui, shared, pet);
            }
        };

        widgets::within(ui, left, |ui| widgets::sheet(ui, "household", grids));
        let details = |ui: &mut Ui| match chosen {
            Some(pet) => about(ui, shared, pet),
            None => widgets::text(ui, &render!("window-no-active-pet")),
        };
        widgets::within(ui, right, |ui| widgets::sheet(ui, "pet", details));
    }
}
