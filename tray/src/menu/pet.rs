//! The part of the menu that shows the pet and cares for it.

use super::Entry;
use crate::errand::{Errand, Feedback};
use pocketkin_notation::text::capitalise;
use pocketkin_protocol::{Care, Mood, Offer, Pet, Stat, Status};
use pocketkin_protocol::{build, calls};

const DOTS: usize = 8;

pub fn entries(status: &Status, pet: &Pet) -> Vec<Entry> {
    let mark = if status.cheated { " (cheated)" } else { "" };
    let mut entries = vec![Entry::label(&format!("{}{mark}", status.headline()))];
    let others = status.warnings.iter().filter(|warning| warning.text != status.headline());
    entries.extend(others.map(|warning| Entry::label(&format!("⚠ {}", warning.text))));
    if let Some(epitaph) = &status.epitaph {
        entries.extend([Entry::label(epitaph), Entry::Separator]);
        return entries;
    }
    // Those that no care mends at once go in a submenu, so that the menu fits a small screen.
    let (slow, quick): (Vec<_>, Vec<_>) = pet.stats.iter().partition(|(stat, _)| {
        matches!(stat, Stat::Behaviour | Stat::Weight | Stat::Bond) && pet.stats.len() > 6
    });
    entries.extend(quick.into_iter().map(|(stat, value)| gauge(pet, *stat, *value)));
    entries.push(Entry::Separator);
    if let Some(back) = pet.back_at {
        entries
            .push(Entry::Label(format!("Back at {}", pocketkin_home::local_time(back, "%H:%M"))));
        return entries;
    }
    // Of sleep and wake, only the one that makes sense.
    let pointless = if pet.mood == Mood::Asleep { Care::Sleep } else { Care::Wake };
    let offers = status.actions.iter().filter(|offer| offer.action != pointless);
    let (rare, everyday): (Vec<_>, Vec<_>) =
        offers.partition(|offer| matches!(offer.action, Care::Vaccinate | Care::Perform));
    entries.extend(everyday.into_iter().map(care));
    let mut more: Vec<_> =
        slow.into_iter().map(|(stat, value)| gauge(pet, *stat, *value)).collect();
    more.extend(rare.into_iter().map(care));
    if status.discipline {
        let level = |level| {
            let errand = Errand::call(build!(calls::Discipline { level }), Feedback::Refusal);
            Entry::Check(level.to_string(), level == pet.discipline, errand)
        };
        more.push(Entry::Submenu("Discipline".into(), (0..=10).map(level).collect()));
    }
    entries.extend((!more.is_empty()).then(|| Entry::Submenu("More care".into(), more)));
    entries
}

/// The bar comes first, since menus use fonts in which words do not line up.
fn gauge(pet: &Pet, stat: Stat, value: f64) -> Entry {
    let max = pet.gauges.get(&stat).map_or(100.0, |gauge| gauge.max);
    let full = ((value / max * DOTS as f64).ceil() as usize).min(DOTS);
    let bar = "●".repeat(full) + &"○".repeat(DOTS - full);
    Entry::Label(format!("{bar}  {} {}", capitalise(stat.as_str()), value.floor()))
}

/// Care that would be refused can still be chosen, and then says why in full.
fn care(offer: &Offer) -> Entry {
    let obstacle = offer.obstacle.as_ref().map(|why| format!(" ({why})")).unwrap_or_default();
    Entry::Item(capitalise(offer.action.as_str()) + &obstacle, Errand::care(offer.action))
}
