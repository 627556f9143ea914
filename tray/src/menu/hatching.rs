//! The entries for when no game is going on: hatching a pet, or opening a save.

use super::Entry;
use pocketkin_client::offers::{Facts, Group, Offer, Section};
use pocketkin_language::render;
use pocketkin_programs::windows::Page;

/// In at most `room` rows, if that is three or more.
pub fn entries(facts: Facts, room: usize) -> Vec<Entry> {
    let mut entries = Entry::all(facts, Section::Ending);
    entries.extend(Entry::list(
        &render!("menu-open-a-save"),
        Entry::all(facts, Section::Saves),
        Page::Settings,
    ));

    let offers = facts.offers(Section::NewPet);
    let by_species: Vec<_> = offers.chunk_by(|a, b| a.group == b.group).collect();
    if entries.len() + 1 + by_species.len() > room {
        let firsts = by_species
            .iter()
            .map(|names| Offer { label: names[0].detail.clone(), ..names[0].clone() }.into());
        entries.extend(Entry::list(&render!("menu-hatch"), firsts.collect(), Page::Welcome));
        return entries;
    }

    entries.push(Entry::label(&render!("menu-hatch-heading")));
    for names in by_species {
        let Some(Group::Species { name, description }) = &names[0].group else { continue };
        let inner =
            [Entry::label(description)].into_iter().chain(names.iter().cloned().map(Entry::from));
        entries.extend(Entry::submenu(name, inner.collect()));
    }
    entries
}
