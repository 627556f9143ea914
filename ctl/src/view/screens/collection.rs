//! Outings, the owner's pets, and the album.

use super::Screen;
use crate::{
    show,
    view::{app::App, page::*},
};
use pocketkin_art::Subject;
use pocketkin_client::{back_at, offers::Section, wording};
use pocketkin_language::{message, render};
use pocketkin_protocol::{EventKind, Mood, PetEntry, SpeciesEntry, build, calls};

pub fn outing(app: &App) -> Page {
    let intro = match back_at(&app.status) {
        Some(time) => wording::in_a_row([
            render!("view-out-until", time),
            render!("focus-left", left = wording::countdown(&app.status)),
        ]),
        None if app.status.pet.as_ref().is_some_and(|pet| pet.back_at.is_some()) => {
            render!("view-outing-paused")
        }
        None => wording::tally(&app.status).unwrap_or_else(|| render!("view-outing-intro")),
    };

    let offers = [Section::Outings, Section::Map].into_iter().flat_map(|it| app.offers(it));
    let mut rows: Vec<_> = offers.map(Row::from).collect();
    if let Some(tale) = &app.status.tale {
        let lines = app.status.story.as_ref().map_or(&[][..], |story| &story.lines);
        let story = Screen::Moment(EventKind::Returned, crate::show::in_lines(tale, lines));
        rows.push(Row::new(render!("view-read-the-story"), "", Some(Intent::Go(story))));
    }
    Page::new(render!("view-outing"), intro, rows).pictured()
}

pub fn pets(app: &App) -> Page {
    let mut switches = app.offers(Section::RestingPets).into_iter();
    let row = |pet: PetEntry| Row {
        picture: (!pet.active)
            .then(|| Shown::Creature(Subject::dressed(pet.figure.clone(), Mood::Asleep))),
        detail: format!(
            "{}\n{}",
            render!(
                "word-sentence",
                words = pet.species_name.clone()
                    + &pet
                        .next_level
                        .map(|_| render!("view-level", level = pet.level))
                        .unwrap_or_default()
            ),
            pet.about.first().or(pet.novelties.last()).cloned().unwrap_or_default()
        ),
        intent: if pet.active { None } else { switches.next().as_ref().map(Intent::from) },
        ..Row::new(
            &pet.name,
            if pet.active { render!("view-with-you") } else { render!("view-resting") },
            None,
        )
    };

    let mut rows: Vec<_> = app.fetch(calls::ListPets::default()).into_iter().map(row).collect();
    for section in [Section::EggIdea, Section::ActivePet, Section::Desktop] {
        rows.extend(app.offers(section).into_iter().map(Row::from));
    }
    Page::new(render!("view-pets"), "", rows).pictured()
}

pub fn album(app: &App) -> Page {
    let album = app.fetch(calls::GetAlbum::default());
    let intro = render!(
        "view-album-intro",
        met = album.iter().filter(|entry| entry.met).count(),
        all = album.len()
    );

    let row = |entry: SpeciesEntry| Row {
        picture: Some(Shown::Creature(if entry.met {
            Subject::new(&entry.look, Mood::Content)
        } else {
            Subject::egg()
        })),
        detail: if entry.met {
            wording::in_a_row([&entry.description, &entry.hint])
        } else {
            entry.hint.clone()
        },
        ..Row::new(
            if entry.secret { render!("album-secret") } else { entry.name.clone() },
            if entry.owned {
                render!("album-owned")
            } else if entry.met {
                render!("album-met")
            } else {
                String::new()
            },
            (!entry.secret).then(|| Intent::Go(Screen::Species(entry.id.clone()))),
        )
    };
    Page::new(render!("view-album"), intro, album.into_iter().map(row).collect()).pictured()
}

pub fn species(app: &App, id: &str) -> Page {
    let entry =
        app.fetch(build!(calls::GetAlbum { name: Some(id.into()) })).pop().unwrap_or_default();
    let rows = entry.facts.iter().flat_map(|fact| {
        let labels = [fact.label.as_str()].into_iter().chain(std::iter::repeat(""));
        labels.zip(show::wrap(&fact.text, 60)).map(|(label, line)| Row::new(label, line, None))
    });
    let intro = format!(
        "{}\n{}",
        wording::in_a_row([&entry.description, &entry.hint]),
        message!("album-own-numbers")
    );
    Page::new(&entry.name, intro.trim_start(), rows.collect())
}
