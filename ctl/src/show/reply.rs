//! What an action did.

use super::ink::{self, paint};
use pocketkin_protocol::{Change, Event, EventKind, Pet, Reply, Status};

/// A number with at most one decimal, or two if it is tiny.
pub fn number(value: f64) -> String {
    let scale = if value.abs() < 0.95 { 100.0 } else { 10.0 };
    ((value * scale).round() / scale + 0.0).to_string()
}

pub const TRICKS: [&str; 5] = ["sit", "jump", "spin", "wave", "roll"];

pub fn tricks(tricks: &[u8]) -> String {
    let name = |trick: &u8| {
        format!("{trick} {}", TRICKS[usize::from(trick.saturating_sub(1)) % TRICKS.len()])
    };
    tricks.iter().map(name).collect::<Vec<_>>().join(", ")
}

/// Each with where it stands now, if `pet` is given.
fn changes(Event { changes, coins, .. }: &Event, status: &Status, pet: Option<&Pet>) -> String {
    let one = |change: &Change| {
        let (style, sign) = if change.by > 0.0 { (ink::GOOD, "+") } else { (ink::WANT, "") };
        let now = pet.and_then(|pet| pet.stats.get(&change.stat));
        let now =
            now.map(|now| paint(ink::FAINT, format!(" ({})", number(*now)))).unwrap_or_default();
        format!("{} {}{now}", change.stat, paint(style, format!("{sign}{}", number(change.by))))
    };
    let coins = coins.map(|coins| {
        let style = if coins > 0 { ink::GOOD } else { ink::WANT };
        format!(
            "coins {}{}",
            paint(style, format!("{coins:+}")),
            paint(ink::FAINT, format!(" ({})", status.coins))
        )
    });
    coins.into_iter().chain(changes.iter().map(one)).collect::<Vec<_>>().join(", ")
}

fn quoted(speech: &Option<String>) -> String {
    speech.as_ref().map(|words| paint(ink::SPEECH, format!("“{words}”"))).unwrap_or_default()
}

fn joined(parts: impl IntoIterator<Item = String>, joint: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(joint)
}

pub fn event_line(event: &Event, status: &Status) -> String {
    joined(
        [event.text.clone(), quoted(&event.speech), changes(event, status, status.pet.as_ref())],
        "  ",
    )
}

pub fn reply(reply: &Reply) -> String {
    let Reply { event, also, status, .. } = reply;
    let summary =
        status.summary.clone().filter(|_| event.kind == EventKind::Changed).unwrap_or_default();
    let first = joined([event.text.clone(), quoted(&event.speech)], " ");
    // After a rebirth, the stats are no longer those that this event left.
    let is_reborn = also.iter().any(|later| later.kind == EventKind::Reborn);
    let moved = changes(event, status, status.pet.as_ref().filter(|_| !is_reborn));
    let moved = if moved.is_empty() { moved } else { format!("  {moved}") };
    let rest = also.iter().map(|event| event_line(event, status));
    let prompt =
        status.round.iter().filter(|_| event.result.is_some()).map(|round| round.prompt.clone());
    let way_on = status
        .outcome
        .filter(|_| !also.is_empty())
        .map(|_| "`pocketkin again` starts afresh.".to_owned());
    let instructions = status.instructions.clone().filter(|_| event.kind == EventKind::Hatched);
    let foot = way_on.into_iter().chain(instructions).chain(prompt).chain([paint(
        ink::STRONG,
        tricks(if event.result.is_some() { &event.tricks } else { &[] }),
    )]);
    joined([first, moved, summary].into_iter().chain(rest).chain(foot), "\n")
}
