//! Outings, the owner's pets, and the album.

use super::Screen;
use crate::{
    commands::collect::OWN_NUMBERS,
    show,
    view::{app::App, page::*},
};
use pocketkin_art::Subject;
use pocketkin_notation::text::{count, list};
use pocketkin_protocol::{ItemKind, Mood, PetEntry, SpeciesEntry, Wild, build, calls};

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
    let items = app.fetch(calls::GetShop::default());
    let hatch =
        items.iter().filter(|item| item.kind == ItemKind::Egg && item.owned > 0).map(|egg| {
            let call = build!(calls::Hatch { egg: Some(egg.id.clone()) });
            Row {
                picture: Some(Subject::egg()),
                detail: "It becomes your active pet, and this one rests.".into(),
                ..Row::new(format!("Hatch the {}", egg.name), "", Some(Intent::finish(call)))
            }
        });
    let lacking = |wild: &Wild| items.iter().find(|item| item.id == wild.lure && item.owned == 0);
    let tame = app.status.wild.iter().map(|wild| Row {
        picture: Some(Subject::new(&wild.look, Mood::Content)),
        detail: format!(
            "Taming the wild {} takes one {}, and works {:.0}% of the time.",
            wild.name, wild.lure_name, wild.chance
        ),
        ..match lacking(wild).and_then(|lure| lure.price) {
            Some(price) => Row::new(
                format!("Buy {}", wild.lure_name),
                count(price, "coin"),
                Some(Intent::call(build!(calls::Buy { item: wild.lure.clone() }))),
            ),
            None => Row::new(
                format!("Tame the wild {}", wild.name),
                "",
                Some(Intent::call(calls::Tame::default())),
            ),
        }
    });
    let go = [25, 5, 15, 50].map(|minutes: u16| {
        Row::new(
            format!("Go out for {minutes} minutes"),
            "",
            Some(Intent::finish(build!(calls::Outing { seconds: Some(f64::from(minutes * 60)) }))),
        )
    });
    let intro = "Go out together while you focus. You come back with loot and a story.";
    Page::new("Outing", intro, tame.chain(hatch).chain(go).collect()).pictured()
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
            .then(|| Intent::finish(build!(calls::SwitchPet { name: pet.number.to_string() }))),
        ..Row::new(&pet.name, if pet.active { "with you" } else { "resting" }, None)
    };
    let mut rows: Vec<_> = app.fetch(calls::ListPets::default()).into_iter().map(row).collect();
    if let Some(pet) = app.status.pet.as_ref().filter(|_| app.status.outcome.is_none()) {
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
        rows.extend(pet.wearing_name.iter().map(|worn| {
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
