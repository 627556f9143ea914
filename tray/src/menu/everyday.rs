//! The entries of the pet's own menu, on the desktop: one level, and what is wanted every day.

use super::Entry;
use crate::errand::Errand;
use pocketkin_client::{
    offers::{Known, Place, options},
    wording::headline,
};
use pocketkin_language::render;
use pocketkin_protocol::{
    Care, DesktopPet,
    calls::{self, Call},
};

pub fn everyday(known: Known) -> Vec<Entry> {
    let status = known.status;
    let mut entries = vec![Entry::label(&headline(status))];
    let care = known.offers(Place::Care).into_iter().filter(|offer| offer.obstacle.is_none());
    entries.extend(care.map(Entry::from));
    let can_play = status.actions.iter().any(|it| it.action == Care::Play && it.obstacle.is_none());
    if can_play && status.outcome.is_none() && status.preferences.desktop_pet == DesktopPet::Roam {
        entries.push(Entry::Item(render!("menu-ball"), Errand::ThrowBall));
    }
    // Of the lengths of an outing, only the usual one.
    let mut outings = known.offers(Place::Outings);
    outings.dedup_by(|a, b| [a, b].iter().all(|it| it.request.method == calls::Outing::METHOD));
    entries.extend(outings.into_iter().take(4).map(Entry::from));
    entries.extend([
        Entry::Separator,
        Entry::Item(render!("menu-terminal"), Errand::OpenView),
        options::stay_put(status).into(),
        Entry::Item(render!("menu-put-away"), Errand::PutAway),
    ]);
    entries
}
