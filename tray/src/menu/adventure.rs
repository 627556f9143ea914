//! The entries for outings, taming, evolving and the other pets.

use super::Entry;
use pocketkin_client::offers::{Facts, Section};
use pocketkin_language::render;
use pocketkin_programs::windows::Page;

pub fn entries(facts: Facts) -> Vec<Entry> {
    let mut going = facts.offers(Section::Outings);
    // A menu has no row selected at first, so the usual length need not lead.
    going.sort_by_key(|offer| offer.request.params["seconds"].as_f64().map(|it| it as u64));
    let mut entries: Vec<_> = going.into_iter().map(Entry::from).collect();
    if facts.status.pet.as_ref().is_none_or(|pet| pet.back_at.is_none()) {
        let label = match &facts.status.wild {
            Some(wild) => render!("menu-outings-with-a-wild", wild = wild.name),
            None => render!("menu-outings"),
        };
        entries = Vec::from_iter(Entry::list(&label, entries, Page::Outings));
    }
    let family = [Section::EggIdea, Section::ActivePet, Section::RestingPets, Section::Desktop]
        .into_iter()
        .flat_map(|section| facts.offers(section))
        .filter(|offer| offer.obstacle.is_none())
        .map(Entry::from);
    entries.extend(Entry::list(&render!("menu-pets"), family.collect(), Page::Pets));
    entries
}
