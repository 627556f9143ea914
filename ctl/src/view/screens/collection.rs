//! Outings, the owner's pets, and the album.

use crate::{
    show,
    view::{app::App, page::*},
};
use pocketkin_art::Subject;
use pocketkin_notation::text::list;
use pocketkin_protocol::{Mood, PetEntry, SpeciesEntry, build, calls};

pub fn outing(app: &App) -> Page {
    if let Some(back) = app.status.pet.as_ref().and_then(|pet| pet.back_at) {
        let intro = format!(
            "You are out until {}. Nothing will interrupt.",
            show::local_time(back, "%H:%M")
        );
        return Page::new(
            "Outing",
            intro,
            vec![Row::new("Come home early", "", Some(Intent::call(calls::EndOuting::default())))],
        )
        .pictured();
    }
    let tame = app.status.wild.iter().map(|wild| Row {
        picture: Some(Subject::new(&wild.look, Mood::Content)),
        detail: format!("It takes one {}, and works {:.0}% of the time.", wild.lure, wild.chance),
        ..Row::new(
            format!("Tame the wild {}", wild.name),
            "",
            Some(Intent::call(calls::Tame::default())),
        )
    });
    let go = [25, 5, 15, 50].map(|minutes: u16| {
        Row::new(
            format!("Go out for {minutes} minutes"),
            "",
            Some(Intent::finish(build!(calls::Outing { seconds: Some(f64::from(minutes * 60)) }))),
        )
    });
    let intro = "Go out together while you focus. You come back with loot and a story.";
    Page::new("Outing", intro, tame.chain(go).collect()).pictured()
}

pub fn pets(app: &App) -> Page {
    let row = |pet: PetEntry| Row {
        picture: (!pet.active).then(|| Subject::new(&pet.look, Mood::Asleep)),
        detail: format!(
            "{}, level {}.\n{}",
            pet.species_name,
            pet.level,
            pet.novelties.last().cloned().unwrap_or_default()
        ),
        intent: (!pet.active)
            .then(|| Intent::finish(build!(calls::SwitchPet { name: pet.number.to_string() }))),
        ..Row::new(&pet.name, if pet.active { "with you" } else { "resting" }, None)
    };
    let mut rows: Vec<_> = app.fetch(calls::ListPets::default()).into_iter().map(row).collect();
    if let Some(pet) = &app.status.pet {
        rows.extend(pet.evolutions.iter().map(|way| Row {
            detail: if way.missing.is_empty() {
                "Ready!".into()
            } else {
                format!("It needs {}.", list(&way.missing, "and"))
            },
            ..Row::new(
                format!("Evolve into {}", way.name),
                "",
                Some(Intent::call(build!(calls::Evolve { species: Some(way.species.clone()) }))),
            )
        }));
        rows.extend(pet.wearing.iter().map(|worn| {
            Row::new(format!("Take off: {worn}"), "", Some(Intent::call(calls::Wear::default())))
        }));
        rows.extend(pet.autofeed.map(|on| {
            Row::new(
                "Feeds itself",
                if on { "on" } else { "off" },
                Some(Intent::call(build!(calls::AutoFeed { on: !on }))),
            )
        }));
    }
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
            None,
        )
    };
    Page::new("Album", intro, album.into_iter().map(row).collect()).pictured()
}
