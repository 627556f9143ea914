//! The diary: JSON Lines beside the save. Trouble with it never refuses anything.

use pocketkin_engine::Happening;
use pocketkin_home::{Home, logbook::Logbook};
use pocketkin_protocol::{DiaryEntry, EventKind, build};

/// For each of its two files: together, years of everyday care.
const LARGEST: u64 = 1 << 20;

pub fn book(home: &Home, save: &str) -> Logbook {
    Logbook::new(home.diary(save), LARGEST)
}

pub fn write(home: &Home, save: &str, happenings: &[Happening]) {
    use EventKind::*;
    for Happening { at, event } in happenings {
        if event.text.is_empty() || matches!(event.kind, Changed | Notice | Move | Slept | Woke) {
            continue;
        }
        let stop = if event.text.ends_with(['.', '!', '?', ')']) { "" } else { "." };
        let stop = match (&event.plugin, &event.guest) {
            (Some(plugin), _) => format!("{stop} (By the plugin {plugin}.)"),
            (None, Some(guest)) => format!("{stop} (By {guest}, a guest.)"),
            (None, None) => stop.to_owned(),
        };
        let entry = build!(DiaryEntry {
            at: at.as_second(),
            kind: event.kind,
            text: format!("{}{stop}", event.text)
        });
        if let Err(error) =
            book(home, save).append(&serde_json::to_string(&entry).unwrap_or_default())
        {
            log::warn!("could not write the diary of `{save}`: {error}");
        }
    }
}

/// The last entries, oldest first. A torn line is skipped.
pub fn read<T: serde::de::DeserializeOwned>(book: &Logbook, limit: usize) -> Vec<T> {
    let text = book.read();
    let mut entries: Vec<_> =
        text.lines().rev().filter_map(|line| serde_json::from_str(line).ok()).take(limit).collect();
    entries.reverse();
    entries
}

/// An hourly note of the stats, for the diary's chart.
pub fn history(home: &Home, save: &str) -> Logbook {
    Logbook::new(home.saves().join(format!("{save}.history.jsonl")), 32 << 10)
}

pub fn sample(home: &Home, save: &str, game: &pocketkin_engine::Game, now: jiff::Timestamp) {
    let stats = game.pet.stats.iter().map(|(stat, value)| (*stat, value.as_f64())).collect();
    let sample = build!(pocketkin_protocol::Sample { at: now.as_second(), stats });
    let _ = history(home, save).append(&serde_json::to_string(&sample).unwrap_or_default());
}
