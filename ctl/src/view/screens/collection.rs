//! Outings, the owner's pets, and the album.

use super::Screen;
use crate::{
    commands::collect::OWN_NUMBERS,
    show,
    view::{app::App, page::*},
};
use pocketkin_art::Subject;
use pocketkin_client::{
    back_at,
    offers::{family, outings},
};
use pocketkin_protocol::{Mood, PetEntry, SpeciesEntry, build, calls};

pub fn outing(app: &App) -> Page {
    let status = &app.status;
    if let Some(come_home) = outings::come_home(status) {
        let intro = match back_at(status) {
            Some(time) => format!("You are out until {time}. Nothing will interrupt."),
            None => "The outing waits while the game is paused.".into(),
        };
        return Page::new("Outing", intro, vec![come_home.into()]).pictured();
    }
    let shop = app.fetch(calls::GetShop::default());
    let offers = (outings::tame(status, &shop).into_iter())
        .chain(outings::hatch(status, &shop))
        .chain(outings::go_out(status));
    let intro = "Go out together while you focus. You come back with loot and a story.";
    Page::new("Outing", intro, offers.map(Row::from).collect()).pictured()
}

pub fn pets(app: &App) -> Page {
    let row = |pet: PetEntry| Row {
        picture: (!pet.active).then(|| Subject::new(&pet.look, Mood::Asleep)),
        detail: format!(
            "{}{}.\n{}",
            pet.species_name,
            pet.next_level.map(|_| format!(", level {}", pet.level)).unwrap_or_default(),
            pet.novelties.last().cloned().unwrap_or_default()
        ),
        intent: (!pet.active)
            .then(|| Intent::finish(family::switch_to(&pet.name, pet.number).request)),
        ..Row::new(&pet.name, if pet.active { "with you" } else { "resting" }, None)
    };
    let mut rows: Vec<_> = app.fetch(calls::ListPets::default()).into_iter().map(row).collect();
    rows.extend(family::for_the_active_pet(&app.status).into_iter().map(Row::from));
    Page::new("Pets", "", rows).pictured()
}

pub fn album(app: &App) -> Page {
    let album = app.fetch(calls::GetAlbum::default());
    let intro =
        format!("{} met, of {}.", album.iter().filter(|entry| entry.met).count(), album.len());
    let row = |entry: SpeciesEntry| Row {
        picture: Some(if entry.met {
            Subject::new(&entry.look, Mood::Content)
        } else {
            Subject::egg()
        }),
        detail: if entry.met {
            format!("{} {}", entry.description, entry.hint)
        } else {
            entry.hint.clone()
        },
        ..Row::new(
            &entry.name,
            if entry.owned {
                "owned"
            } else if entry.met {
                "met"
            } else {
                ""
            },
            Some(Intent::Go(Screen::Species(entry.id.clone()))),
        )
    };
    Page::new("Album", intro, album.into_iter().map(row).collect()).pictured()
}

pub fn species(app: &App, id: &str) -> Page {
    let entry =
        app.fetch(build!(calls::GetAlbum { name: Some(id.into()) })).pop().unwrap_or_default();
    let rows = entry.facts.iter().flat_map(|fact| {
        let labels = [fact.label.as_str()].into_iter().chain(std::iter::repeat(""));
        labels.zip(show::wrap(&fact.text, 60)).map(|(label, line)| Row::new(label, line, None))
    });
    let intro = format!("{} {}\n{OWN_NUMBERS}", entry.description, entry.hint);
    Page::new(&entry.name, intro.trim_start(), rows.collect())
}
