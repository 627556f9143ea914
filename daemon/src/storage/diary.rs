//! The diary: JSON Lines beside the save. Trouble with it never refuses anything.

use EventKind::*;
use pocketkin_engine::{Actor, Happening};
use pocketkin_home::{Home, logbook::Logbook};
use pocketkin_language::{
    Message, message,
    text::{ends_a_sentence, plain},
};
use pocketkin_protocol::{DiaryEntry, EventKind, build};
use serde::{Deserialize, Serialize};

/// For each of its two files: together, years of everyday care.
const LARGEST: u64 = 1 << 20;

pub fn book(home: &Home, save: &str) -> Logbook {
    Logbook::new(home.diary(save), LARGEST)
}

/// A line of the file. In format 1, `text` is prose, and says who did it.
#[derive(Serialize, Deserialize)]
struct Entry {
    at: i64,
    kind: String,
    text: Message,
    /// The program that did it, if the owner did not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by: Option<Message>,
}

pub fn write(home: &Home, save: &str, happenings: &[Happening]) {
    for Happening { at, event } in happenings {
        let text = event.sentences();
        if text.is_empty() || matches!(event.kind, Changed | Notice | Move | Slept | Woke) {
            continue;
        }
        let by = match &event.actor {
            Actor::Owner => None,
            Actor::Plugin(name) => Some(message!("diary-by-plugin", name)),
            Actor::Guest(name) => Some(message!("diary-by-guest", name)),
        };
        let entry = Entry { at: at.as_second(), kind: event.kind.to_string(), text, by };
        if let Err(error) =
            book(home, save).append(&serde_json::to_string(&entry).unwrap_or_default())
        {
            log::warn!("could not write the diary of `{save}`: {error}");
        }
    }
}

/// The last entries in words, oldest first.
pub fn entries(home: &Home, save: &str, limit: usize) -> Vec<DiaryEntry> {
    let render = |Entry { at, kind, text, by }| {
        let is_whole = {
            let words = text.to_string();
            ends_a_sentence(&words) || words.ends_with([')', '）'])
        };
        let text = if is_whole { text } else { message!("word-sentence", words = text) };
        // The diary may have come with someone else's save.
        let text = plain(&Message::sentences([Some(text), by]).to_string());
        build!(DiaryEntry { at, kind: kind.parse().unwrap_or_default(), text })
    };
    read(&book(home, save), limit).into_iter().map(render).collect()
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
    let Some(pet) = &game.pet else { return };
    let stats = pet.stats.iter().map(|(stat, value)| (*stat, value.as_f64())).collect();
    let sample = build!(pocketkin_protocol::Sample { at: now.as_second(), stats });
    let _ = history(home, save).append(&serde_json::to_string(&sample).unwrap_or_default());
}
