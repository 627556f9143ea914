//! The entries for outings, taming, evolving and the other pets.

use super::Entry;
use crate::errand::{Errand, Feedback};

use pocketkin_protocol::{Status, build, calls};

const OUTING_MINUTES: [u32; 4] = [5, 15, 25, 50];

pub fn entries(status: &Status) -> Vec<Entry> {
    let (mut entries, mut family) = (vec![], vec![]);
    if let Some(pet) = status.pet.as_ref().filter(|_| status.outcome.is_none()) {
        if pet.back_at.is_some() {
            entries.push(Entry::item(
                "Come home early",
                calls::EndOuting::default(),
                Feedback::Always,
            ));
        } else if status.outings {
            let go = |minutes| {
                Entry::item(
                    format!("{minutes} minutes"),
                    build!(calls::Outing { seconds: Some(f64::from(minutes * 60)) }),
                    Feedback::Refusal,
                )
            };
            entries.push(Entry::Submenu("Go on an outing".into(), OUTING_MINUTES.map(go).into()));
        }
        entries.extend(status.wild.iter().map(|wild| {
            Entry::item(
                format!("Tame the wild {} ({}, {:.0}%)", wild.name, wild.lure_name, wild.chance),
                calls::Tame::default(),
                Feedback::Always,
            )
        }));
        family.extend(pet.evolutions.iter().map(|way| {
            let needs = if way.missing.is_empty() { "" } else { " (not yet)" };
            Entry::item(
                format!("Evolve into {}{needs}", way.name),
                build!(calls::Evolve { species: Some(way.species.clone()) }),
                Feedback::Always,
            )
        }));
        family.extend(pet.wearing_name.iter().map(|worn| {
            Entry::item(format!("Take off: {worn}"), calls::Wear::default(), Feedback::Refusal)
        }));
        family.extend(pet.autofeed.map(|on| {
            Entry::Check(
                "Feeds itself".into(),
                on,
                Errand::call(build!(calls::AutoFeed { on: !on }), Feedback::Refusal),
            )
        }));
    }
    family.extend(status.resting.iter().map(|pet| {
        Entry::item(
            format!("Switch to {}", pet.name),
            build!(calls::SwitchPet { name: pet.number.to_string() }),
            Feedback::Refusal,
        )
    }));
    entries.extend((!family.is_empty()).then(|| Entry::Submenu("Pets".into(), family)));
    entries
}
