//! The words of the tooltip, and of the pop-ups.

use pocketkin_client::wording::{further_warnings, headline, quoted};
use pocketkin_language::render;
use pocketkin_protocol::{Event, EventKind, Reply, Status};

/// A title is one line, which a desktop cuts short.
const LONGEST_TITLE: usize = 48;

pub struct Words {
    pub title: String,
    pub body: String,
}

pub fn tooltip(status: &Status) -> String {
    let mut lines = vec![headline(status)];
    lines.extend(further_warnings(status).map(|warning| warning.text.clone()));
    lines.extend(pocketkin_client::back_at(status).map(|time| render!("headline-back-at", time)));
    lines.join("\n")
}

/// The event's text is the title if it fits. The body is the rest of it, the pet's words and `more`.
fn words(event: &Event, status: &Status, more: impl Iterator<Item = String>) -> Words {
    let name = || status.pet.as_ref().map_or("Pocketkin", |pet| &pet.name);
    let (title, rest) = match &event.title {
        Some(title) => (title.as_str(), event.body.as_deref().unwrap_or(&event.text)),
        None if (1..=LONGEST_TITLE).contains(&event.text.chars().count()) => (&*event.text, ""),
        None => (name(), &*event.text),
    };
    let speech = event.speech.iter().map(|words| quoted(words));
    let lines = [rest.trim().to_owned()].into_iter().chain(speech).chain(more);
    let mut body = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    if body.is_empty() {
        body = wish(status).unwrap_or_else(|| render!("word-sentence", words = headline(status)));
    }
    Words { title: title.to_owned(), body }
}

fn wish(status: &Status) -> Option<String> {
    status.pet.as_ref()?.wish.as_ref().map(|wish| render!("word-sentence", words = wish.text))
}

pub fn notice(event: &Event, status: &Status) -> Words {
    let is_the_story =
        event.notice.as_ref().is_some_and(|notice| notice.about == Some(EventKind::Returned));
    let wild = status.wild.iter().filter(|_| is_the_story);
    words(event, status, wild.map(|_| render!("tray-how-to-tame")))
}

/// What the pet said, whatever else came of it, and what to do next.
pub fn answer(reply: &Reply) -> Words {
    let Reply { event, also, status, .. } = reply;
    let coins = event.coins.map(|by| coins(by, status));
    let also = also.iter().map(|event| event.text.clone());
    words(event, status, coins.into_iter().chain(also).chain(next_step(reply)))
}

/// The same for a bubble, where the pet's own words are enough for plain care.
pub fn aloud(Reply { event, also, status, .. }: &Reply) -> String {
    let is_plain =
        event.kind == EventKind::Action && event.result.is_none() && event.coins.is_none();
    let mut lines = match &event.speech {
        Some(speech) if is_plain => vec![speech.clone()],
        speech => [event.text.clone()].into_iter().chain(speech.as_deref().map(quoted)).collect(),
    };
    lines.extend(event.coins.map(|by| coins(by, status)));
    lines.extend(also.iter().map(|event| event.text.clone()));
    lines
        .extend(status.round.iter().filter(|_| event.result.is_some()).map(|it| it.prompt.clone()));
    lines.retain(|line| !line.is_empty());
    if lines.is_empty() { headline(status) } else { lines.join("\n") }
}

fn coins(by: i64, status: &Status) -> String {
    render!("tray-coins", by = format!("{by:+}"), now = status.coins)
}

fn next_step(Reply { event, status, .. }: &Reply) -> Option<String> {
    let Some(pet) = &status.pet else { return Some(render!("tray-hatch-one")) };
    match &status.round {
        Some(round) if event.result.is_some() => Some(round.prompt.clone()),
        _ if event.kind == EventKind::Hatched => {
            status.instructions.clone().or_else(|| Some(crate::platform::panel().gestures()))
        }
        _ => wish(status)
            .or_else(|| status.is_at_ease().then(|| render!("headline-at-ease", name = pet.name))),
    }
}
