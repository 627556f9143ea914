//! The entries for outings, taming, evolving and the other pets.

use super::Entry;
use pocketkin_client::offers::{Known, Place};
use pocketkin_language::render;
use pocketkin_programs::windows::Page;

pub fn entries(known: Known) -> Vec<Entry> {
    let mut going = known.offers(Place::Outings);
    // A menu has no row selected at first, so the usual length need not lead.
    going.sort_by_key(|offer| offer.request.params["seconds"].as_f64().map(|it| it as u64));
    let mut entries: Vec<_> = going.into_iter().map(Entry::from).collect();
    if known.status.pet.as_ref().is_none_or(|pet| pet.back_at.is_none()) {
        let label = match &known.status.wild {
            Some(wild) => render!("menu-outings-with-a-wild", wild = wild.name),
            None => render!("menu-outings"),
        };
        entries = Vec::from_iter(Entry::list(&label, entries, Page::Outings));
    }
    let family = [Place::ActivePet, Place::RestingPets]
        .into_iter()
        .flat_map(|place| known.offers(place))
        .filter(|offer| offer.obstacle.is_none())
        .map(Entry::from);
    entries.extend(Entry::list(&render!("menu-pets"), family.collect(), Page::Pets));
    entries
}
