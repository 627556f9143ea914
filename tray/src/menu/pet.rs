//! The part of the menu that shows the pet and cares for it.

use super::Entry;
use pocketkin_client::{
    back_at, cells_filled,
    offers::{Facts, Offer, Section},
    wording::{further_warnings, headline, stat_label},
    work,
};
use pocketkin_language::render;
use pocketkin_protocol::{Pet, Stat, Status};

const DOTS: usize = 8;
const MOST_JOBS: usize = 3;

/// How the pet is, which opens on its warnings and stats.
pub fn heading(status: &Status, pet: &Pet) -> Option<Entry> {
    let headline = headline(status);
    let others = further_warnings(status);
    let mut inner: Vec<_> = others.map(|it| Entry::label(&format!("⚠ {}", it.reason()))).collect();
    let sign = if inner.is_empty() { "" } else { "⚠ " };
    inner.extend(status.work.iter().take(MOST_JOBS).map(|job| Entry::label(&work::phrase(job))));
    inner.extend(work::the_rest(status, MOST_JOBS).map(Entry::Label));
    inner.extend(status.lines.iter().take(MOST_JOBS).map(|line| Entry::label(&line.text)));
    match &status.epitaph {
        Some(epitaph) => inner.extend(lines(epitaph)),
        None => inner.extend(pet.stats.iter().map(|(stat, value)| gauge(pet, *stat, *value))),
    }
    let headline = if status.cheated { render!("menu-cheated", headline) } else { headline };
    let job = work::on_the_sign(status)
        .map(|job| format!(" · {}", work::phrase(job)))
        .unwrap_or_default();
    Entry::submenu(&format!("{sign}{headline}{job}"), inner)
}

/// A text that is too long for one row, over several.
fn lines(text: &str) -> Vec<Entry> {
    pocketkin_language::text::wrap(text, 44).iter().take(6).map(|line| Entry::label(line)).collect()
}

/// In at most `room` rows, if that is two or more. What the pet wishes for is never in the submenu.
pub fn care(facts: Facts, pet: &Pet, room: usize) -> Vec<Entry> {
    if pet.back_at.is_some() {
        return Vec::from_iter(
            back_at(facts.status).map(|time| Entry::Label(render!("headline-back-at", time))),
        );
    }
    let mut entries = Entry::all(facts, Section::Care);
    let discipline = discipline(facts);
    let all_fit = entries.len() <= room && discipline.is_empty();
    let mut more = entries.split_off(entries.len().min(room.saturating_sub((!all_fit).into())));
    more.extend(discipline);
    entries.extend(Entry::submenu(&render!("menu-more-care"), more));
    entries
}

/// The levels on either side of the present one.
fn discipline(facts: Facts) -> Vec<Entry> {
    let levels = facts.offers(Section::Discipline);
    let Some(now) = levels.iter().position(|level| level.is_on == Some(true)) else {
        return vec![];
    };
    let steps = [
        (render!("menu-stricter"), now.checked_add(1)),
        (render!("menu-gentler"), now.checked_sub(1)),
    ];
    let step = |(label, level): (String, Option<usize>)| {
        Some(
            Offer {
                label,
                note: levels[now].note.clone(),
                is_on: None,
                ..levels.get(level?)?.clone()
            }
            .into(),
        )
    };
    steps.into_iter().filter_map(step).collect()
}

/// The bar comes first, since menus use fonts in which words do not line up.
fn gauge(pet: &Pet, stat: Stat, value: f64) -> Entry {
    let full = cells_filled(value, pet.gauges.get(&stat).map_or(100.0, |gauge| gauge.max), DOTS);
    let bar = "●".repeat(full) + &"○".repeat(DOTS - full);
    Entry::Label(format!("{bar}  {} {}", stat_label(stat), value.floor()))
}
