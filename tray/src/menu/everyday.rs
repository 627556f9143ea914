//! The entries of the pet's own menu, on the desktop: one level, and what is wanted every day.

use super::Entry;
use crate::errand::Errand;
use pocketkin_client::{
    offers::{Known, Offer, Picture, Place, options},
    wording::headline,
};
use pocketkin_language::render;
use pocketkin_protocol::{
    Care, DesktopPet, Whereabouts,
    calls::{self, Call},
};

pub fn everyday(known: Known) -> Vec<Entry> {
    let status = known.status;
    let mut entries = vec![Entry::label(&headline(status))];
    if status.paused {
        entries.extend(options::pause(status).map(Entry::from));
    } else if status.pet.as_ref().is_some_and(|pet| pet.whereabouts == Whereabouts::Home) {
        // Each keeps its row, so that the hand can learn them.
        let mut care = known.offers(Place::Care);
        care.sort_by_key(|it| match it.picture {
            Some(Picture::Care(care)) => Care::ALL.iter().position(|it| *it == care),
            _ => None,
        });
        let entry =
            |it: Offer| if it.obstacle.is_none() { it.into() } else { Entry::Label(it.label) };
        entries.extend(care.into_iter().map(entry));
    }
    entries.extend(Entry::all(known, Place::Visitor));
    entries.extend(Entry::all(known, Place::Ending));
    let can_play = known.can_give(Care::Play);
    if can_play && status.outcome.is_none() && status.preferences.desktop_pet == DesktopPet::Roam {
        entries.push(Entry::Item(render!("menu-ball"), Errand::ThrowBall));
    }
    // Of the lengths of an outing, only the usual one.
    let mut outings = known.offers(Place::Outings);
    outings.retain(|offer| !is_about_the_wild(offer) && !status.paused);
    outings.dedup_by(|a, b| [a, b].iter().all(|it| it.request.method == calls::Outing::METHOD));
    entries.extend(outings.into_iter().take(4).map(Entry::from));
    entries.extend([
        Entry::Separator,
        Entry::window(),
        options::stay_put(status).into(),
        Entry::Item(render!("menu-put-away"), Errand::PutAway),
    ]);
    entries
}

fn is_about_the_wild(offer: &Offer) -> bool {
    matches!(offer.picture, Some(Picture::Creature(_)))
}

/// The entries for the wild creature, if one is here.
pub fn taming(known: Known) -> Vec<Entry> {
    let heading =
        known.status.wild.iter().map(|it| Entry::label(&render!("menu-wild", wild = it.name)));
    let offers = known.offers(Place::Outings).into_iter().filter(is_about_the_wild);
    heading.chain(offers.map(Entry::from)).collect()
}
