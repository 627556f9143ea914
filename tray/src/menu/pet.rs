//! The part of the menu that shows the pet and cares for it.

use super::Entry;
use crate::errand::{Errand, Feedback};
use pocketkin_client::back_at;
use pocketkin_notation::text::{capitalise, cells_filled};
use pocketkin_protocol::{Care, Mood, Offer, Pet, Stat, Status, build, calls};

const DOTS: usize = 8;
const STRICTEST: u8 = 10;

/// How the pet is, which opens on its warnings and stats.
pub fn heading(status: &Status, pet: &Pet) -> Option<Entry> {
    let headline = status.headline();
    let others = status.warnings.iter().filter(|warning| warning.text != headline);
    let mut inner: Vec<_> = others.map(|it| Entry::label(&format!("⚠ {}", it.text))).collect();
    let sign = if inner.is_empty() { "" } else { "⚠ " };
    match &status.epitaph {
        Some(epitaph) => inner.extend(lines(epitaph)),
        None => inner.extend(pet.stats.iter().map(|(stat, value)| gauge(pet, *stat, *value))),
    }
    let mark = if status.cheated { " (cheated)" } else { "" };
    Entry::submenu(&format!("{sign}{headline}{mark}"), inner)
}

/// A text that is too long for one row, over several.
fn lines(text: &str) -> Vec<Entry> {
    textwrap::wrap(text, 44).iter().take(6).map(|line| Entry::label(line)).collect()
}

/// In at most `room` rows, if that is two or more. What the pet wishes for is never in the submenu.
pub fn care(status: &Status, pet: &Pet, room: usize) -> Vec<Entry> {
    if pet.back_at.is_some() {
        return Vec::from_iter(back_at(status).map(|time| Entry::Label(format!("Back at {time}"))));
    }
    // Of sleep and wake, only the one that makes sense.
    let pointless = if pet.mood == Mood::Asleep { Care::Sleep } else { Care::Wake };
    let mut offers: Vec<_> = status.actions.iter().filter(|it| it.action != pointless).collect();
    let wished = pet.wish.as_ref().and_then(|wish| wish.action);
    let first = [Some(Care::Feed), wished, Some(Care::Cuddle)];
    offers.sort_by_key(|it| {
        first.iter().position(|care| *care == Some(it.action)).unwrap_or(first.len())
    });
    let mut entries: Vec<_> = offers.into_iter().map(offer).collect();
    let all_fit = entries.len() <= room && !status.discipline;
    let mut more = entries.split_off(entries.len().min(room.saturating_sub((!all_fit).into())));
    if status.discipline {
        more.extend(discipline(pet.discipline));
    }
    entries.extend(Entry::submenu("More care", more));
    entries
}

fn discipline(now: u8) -> impl Iterator<Item = Entry> {
    let steps = [("Be stricter", now.checked_add(1)), ("Be gentler", now.checked_sub(1))];
    steps.into_iter().filter_map(move |(label, level)| {
        let level = level.filter(|level| *level <= STRICTEST)?;
        let label = format!("{label} (discipline {now} of {STRICTEST})");
        Some(Entry::item(label, build!(calls::Discipline { level }), Feedback::Refusal))
    })
}

/// The bar comes first, since menus use fonts in which words do not line up.
fn gauge(pet: &Pet, stat: Stat, value: f64) -> Entry {
    let full = cells_filled(value, pet.gauges.get(&stat).map_or(100.0, |gauge| gauge.max), DOTS);
    let bar = "●".repeat(full) + &"○".repeat(DOTS - full);
    Entry::Label(format!("{bar}  {} {}", capitalise(stat.as_str()), value.floor()))
}

/// Care that would be refused can still be chosen, and then says why in full.
fn offer(offer: &Offer) -> Entry {
    let obstacle = offer.obstacle.as_ref().map(|why| format!(" ({why})")).unwrap_or_default();
    Entry::Item(capitalise(offer.action.as_str()) + &obstacle, Errand::care(offer.action))
}
