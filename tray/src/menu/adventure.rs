//! The entries for outings, taming, evolving and the other pets.

use super::Entry;
use crate::errand::{Errand, Feedback};

use pocketkin_notation::text::count;
use pocketkin_protocol::{Item, Status, Wild, build, calls};

const OUTING_MINUTES: [u32; 4] = [5, 15, 25, 50];

/// Taming, or first buying the lure that it takes.
fn tame(status: &Status, wild: &Wild, items: &[Item]) -> Entry {
    let Wild { name, lure, lure_name, chance, .. } = wild;
    let price = items.iter().find(|item| item.id == *lure).and_then(|item| item.price);
    match price.filter(|_| !status.bag.contains_key(lure)) {
        Some(price) => Entry::item(
            format!("Buy {lure_name} to tame it – {}", count(price, "coin")),
            build!(calls::Buy { item: lure.clone() }),
            Feedback::Always,
        ),
        None => Entry::item(
            format!("Tame the wild {name} ({lure_name}, {chance:.0}%)"),
            calls::Tame::default(),
            Feedback::Always,
        ),
    }
}

fn outings(status: &Status, items: &[Item]) -> Option<Entry> {
    let go = |minutes: u32| {
        let outing = build!(calls::Outing { seconds: Some(f64::from(minutes * 60)) });
        let lead = if status.wild.is_some() { "Go out for " } else { "" };
        Entry::item(format!("{lead}{minutes} minutes"), outing, Feedback::Refusal)
    };
    let wild = status.wild.iter().map(|wild| tame(status, wild, items));
    let label = status.wild.as_ref().map(|wild| format!("Outings (a wild {} is here)", wild.name));
    let inner = wild.chain(OUTING_MINUTES.map(go)).collect();
    Entry::submenu(label.as_deref().unwrap_or("Go on an outing"), inner)
}

pub fn entries(status: &Status, items: &[Item]) -> Vec<Entry> {
    let (mut entries, mut family) = (vec![], vec![]);
    if let Some(pet) = status.pet.as_ref().filter(|_| status.outcome.is_none()) {
        if pet.back_at.is_some() {
            entries.push(Entry::item(
                "Come home early",
                calls::EndOuting::default(),
                Feedback::Always,
            ));
        } else if status.outings {
            entries.extend(outings(status, items));
        }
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
    entries.extend(Entry::submenu("Pets", family));
    entries
}
