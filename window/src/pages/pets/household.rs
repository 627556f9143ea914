//! The owner's pets and eggs, and what can be done for the chosen pet.

use crate::{
    dialog::Dialog,
    gallery::Art,
    shared::Shared,
    widgets::{self, Button, Tile},
    words,
};
use eframe::egui::Ui;
use pocketkin_acting::Act;
use pocketkin_client::{
    offers::family,
    offers::{Facts, Offer, Picture, Section},
};
use pocketkin_language::render;
use pocketkin_protocol::{
    Figure, Item, PetEntry,
    calls::{self, Call},
};

#[derive(Default)]
pub struct Household {
    /// The chosen pet's id.
    chosen: String,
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

/// A form that is not ready, or is to be a surprise, is only a shadow.
fn evolution(ui: &mut Ui, shared: &mut Shared, offer: &Offer) {
    let status = shared.status.clone();
    let mut ways = status.pet.iter().flat_map(|pet| pet.evolutions.iter().chain(&pet.forms));
    let Some(way) = ways.find(|way| offer.request.params["species"] == way.species) else { return };

    widgets::rule(ui);
    ui.horizontal(|ui| {
        let (art, side) = match &offer.picture {
            Some(Picture::Figure(figure)) => (Art::Figure(Figure::clone(figure)), 64.0),
            _ => (Art::Silhouette(way.figure.look.clone()), 32.0),
        };
        widgets::picture(ui, &shared.gallery, &art, side);
        widgets::text(ui, &if way.secret { render!("window-a-riddle") } else { way.name.clone() });
    });
    widgets::faint(ui, &offer.detail);
    let obstacle = offer.obstacle.as_ref().map(|it| it.why.as_str());
    if Button::new(&offer.label)
        .primary()
        .hindered(obstacle)
        .width(ui.available_width())
        .clicked(ui)
    {
        shared.take(offer);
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
            widgets::faint(ui, &pet.coat_name);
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

    if status.household && status.outcome.is_none() {
        if !pet.active {
            shared.offer(ui, &family::cuddle(&pet.id, &pet.name), false);
        }
        shared.offer(ui, &family::on_the_desktop(&pet.id, &pet.name, pet.out), false);
    }
    if Button::new(&render!("window-save-a-card")).clicked(ui) {
        save_a_card(shared, pet);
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

fn save_a_card(shared: &mut Shared, pet: &PetEntry) {
    let name = pocketkin_notation::names::slug(&pet.name).unwrap_or("card".into());
    let picker = rfd::FileDialog::new().set_file_name(format!("{name}.png"));
    let id = pet.id.clone();
    shared.chore(move |owner| match picker.save_file() {
        Some(file) => Ok(pocketkin_exchange::card::save(owner, Some(id), &file)?.into()),
        None => Ok(render!("window-nowhere-picked").into()),
    });
}

pub fn egg_idea(ui: &mut Ui, shared: &mut Shared) {
    let answers = shared.offers(Section::EggIdea);
    let Some(first) = answers.first() else { return };
    widgets::text(ui, &first.detail);
    ui.horizontal_wrapped(|ui| {
        for (index, answer) in answers.iter().enumerate() {
            shared.offer(ui, answer, index == 0);
        }
    });
    widgets::rule(ui);
}

/// What it is like, in our voice. The active pet also asks its owner's name.
fn nature(ui: &mut Ui, shared: &mut Shared, pet: &PetEntry) {
    for paragraph in &pet.about {
        widgets::text(ui, paragraph);
    }
    if !pet.active || pet.about.is_empty() {
        return;
    }

    let known = shared.status.calls_you.clone();
    let words = match &known {
        Some(owner) => render!("window-your-name-is", owner),
        None => render!("window-your-name", name = pet.name),
    };
    let label = if known.is_some() {
        render!("window-change-your-name")
    } else {
        render!("window-introduce")
    };
    if widgets::row(ui, |ui| widgets::faint(ui, &words), |ui| Button::new(&label).clicked(ui)) {
        shared.dialogs.push_back(Dialog::introduce(&known.unwrap_or_default()));
    }
}

/// Its habits and tricks, and then its keepsakes, the newest first.
fn ways(ui: &mut Ui, shared: &mut Shared, pet: &PetEntry) {
    if !pet.habits.is_empty() {
        widgets::heading(ui, &render!("window-its-ways", name = pet.name));
    }
    for habit in pet.habits.iter().rev() {
        let label = render!("window-watch");
        let name = render!("window-value", name = label, value = habit.text);
        let can_watch = pet.active && shared.is_at_home();
        let watch = |ui: &mut Ui| can_watch && Button::new(&label).named(name).clicked(ui);
        if widgets::row(ui, |ui| widgets::text(ui, &habit.text), watch) {
            shared.go(pocketkin_programs::windows::Page::Home);
            shared.troupe.play([Act::habit(&habit.animation)]);
        }
    }

    if pet.novelties.len() > pet.habits.len() {
        widgets::heading(ui, &render!("window-its-keepsakes"));
    }
    for line in pet.novelties.iter().rev() {
        if pet.habits.iter().all(|habit| habit.text != *line) {
            widgets::faint(ui, line);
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

        let chosen = pets.iter().find(|pet| pet.id == self.chosen).or(pets.first());
        let [left, right] = widgets::beside(ui, super::SIDE);
        let grids = |ui: &mut Ui| {
            egg_idea(ui, shared);
            if let Some(guest) = pocketkin_client::wording::guest(&shared.status) {
                widgets::text(ui, &guest);
            }
            if let Some(pet) =
                widgets::grid(ui, &shared.gallery, "pets", &pets, |it| tile(it, chosen))
            {
                self.chosen.clone_from(&pet.id);
            }
            eggs(ui, shared, &items);
            if let Some(pet) = &chosen {
                nature(ui, shared, pet);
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
