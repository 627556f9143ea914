//! What an action did.

use super::ink::{self, paint};
use pocketkin_client::wording::{self, number, trick_name};
use pocketkin_language::{Message, ToMessage, render};
use pocketkin_protocol::{Change, Event, EventKind, Reply, Status};

pub fn tricks(tricks: &[u8]) -> String {
    let name = |trick: &u8| format!("{trick} {}", trick_name(*trick));
    Message::commas(tricks.iter().map(name)).to_string()
}

/// Each with where it left the stat, if that `still_holds`.
fn changes(Event { changes, coins, .. }: &Event, status: &Status, still_holds: bool) -> String {
    let one = |change: &Change| {
        let (style, sign) = if change.by > 0.0 { (ink::GOOD, "+") } else { (ink::WANT, "") };
        let now = change
            .value
            .filter(|_| still_holds)
            .map(|now| paint(ink::FAINT, format!(" ({})", number(now))))
            .unwrap_or_default();
        format!(
            "{} {}{now}",
            change.stat.to_message(),
            paint(style, format!("{sign}{}", number(change.by)))
        )
    };
    let coins = coins.map(|coins| {
        let style = if coins > 0 { ink::GOOD } else { ink::WANT };
        render!(
            "status-coins-moved",
            by = paint(style, format!("{coins:+}")),
            now = paint(ink::FAINT, format!(" ({})", status.coins))
        )
    });
    Message::commas(coins.into_iter().chain(changes.iter().map(one))).to_string()
}

fn quoted(speech: &Option<String>) -> String {
    speech.as_ref().map(|words| paint(ink::SPEECH, wording::quoted(words))).unwrap_or_default()
}

fn joined(parts: impl IntoIterator<Item = String>, joint: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(joint)
}

pub fn event_line(event: &Event, status: &Status) -> String {
    joined([event.text.clone(), quoted(&event.speech), changes(event, status, true)], "  ")
}

pub fn reply(reply: &Reply) -> String {
    let Reply { event, also, status, .. } = reply;
    let summary =
        status.summary.clone().filter(|_| event.kind == EventKind::Changed).unwrap_or_default();
    let first =
        wording::in_a_row([super::in_lines(&event.text, &event.story), quoted(&event.speech)]);
    let is_reborn = also.iter().any(|later| later.kind == EventKind::Reborn);
    let moved = changes(event, status, !is_reborn);
    let moved = if moved.is_empty() { moved } else { format!("  {moved}") };
    let rest = also.iter().map(|event| event_line(event, status));
    let prompt =
        status.round.iter().filter(|_| event.result.is_some()).map(|round| round.prompt.clone());
    let way_on = status.outcome.filter(|_| !also.is_empty()).map(|_| render!("status-play-again"));
    let instructions = status.instructions.clone().filter(|_| event.kind == EventKind::Hatched);
    let foot = way_on.into_iter().chain(instructions).chain(prompt).chain([paint(
        ink::STRONG,
        tricks(if event.result.is_some() { &event.tricks } else { &[] }),
    )]);
    joined([first, moved, summary].into_iter().chain(rest).chain(foot), "\n")
}
