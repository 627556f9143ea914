//! The entries for outings, taming, evolving and the other pets.

use super::Entry;
use pocketkin_client::offers::{family, outings};
use pocketkin_protocol::{Item, Status};

pub fn entries(status: &Status, shop: &[Item]) -> Vec<Entry> {
    let mut going = outings::go_out(status);
    // A menu has no row selected at first, so the usual length need not lead.
    going.sort_by_key(|offer| offer.request.params["seconds"].as_f64().map(|it| it as u64));
    let label = status.wild.as_ref().map(|wild| format!("Outings (a wild {} is here)", wild.name));
    let going = outings::tame(status, shop).into_iter().chain(going).map(Entry::from).collect();
    let resting = status.resting.iter().map(|pet| family::switch_to(&pet.name, pet.number));
    let family = family::for_the_active_pet(status).into_iter().chain(resting).map(Entry::from);
    let entries = [
        outings::come_home(status).map(Entry::from),
        Entry::submenu(label.as_deref().unwrap_or("Go on an outing"), going),
        Entry::submenu("Pets", family.collect()),
    ];
    entries.into_iter().flatten().collect()
}
