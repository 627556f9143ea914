//! The words of the tooltip, and of the pop-ups.

use pocketkin_client::{
    wording::{further_warnings, headline, quoted},
    work,
};
use pocketkin_language::{render, text};
use pocketkin_protocol::{Event, EventKind, Reply, Status};

/// A title is one line, which a desktop cuts short.
const LONGEST_TITLE: usize = 48;

/// A pop-up's body has at most so many lines, of about so many columns.
const MOST_LINES: usize = 3;
const COLUMNS: usize = 46;

pub struct Words {
    pub title: String,
    pub body: String,
}

/// As much of `text` as fits a pop-up, in whole sentences if it can be, and then `last`.
pub fn brief(text: &str, last: Option<String>) -> String {
    let rows = |text: &str| {
        text::wrap(text.trim_end(), COLUMNS)
            .iter()
            .map(|row| text::width(row).div_ceil(COLUMNS).max(1))
            .sum::<usize>()
    };

    let room = MOST_LINES - usize::from(last.is_some());
    let mut kept = String::new();
    // The pet's words are not cut in two.
    let pieces = text.split_inclusive('\n').flat_map(|line| {
        match line.chars().next() == quoted("").chars().next() {
            true => vec![line],
            false => text::sentences(line).collect(),
        }
    });

    for piece in pieces {
        if rows(&format!("{kept}{piece}")) > room {
            break;
        }
        kept += piece;
    }

    if kept.is_empty() && !text.is_empty() {
        // Rows are joined as they stood, since not every script has a space between words.
        let mut end = 0;
        for row in text::wrap(text, COLUMNS - 1).iter().take(room) {
            end += text[end..].find(row.as_str()).map_or(0, |at| at + row.len());
        }
        kept = text[..end].chars().take(room * COLUMNS - 1).chain(['…']).collect();
    }
    [Some(kept.trim_end().to_owned()), last].into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub fn tooltip(status: &Status) -> String {
    let mut lines = vec![headline(status)];
    lines.extend(further_warnings(status).map(|warning| warning.reason().to_owned()));
    lines.extend(pocketkin_client::back_at(status).map(|time| render!("headline-back-at", time)));
    lines.extend(status.visitor.iter().map(|it| render!("visitor-waits", visitor = it.name)));
    lines.extend(
        [work::summary(status), work::lines(status)].into_iter().filter(|it| !it.is_empty()),
    );
    lines.extend(pocketkin_client::wording::tally(status));
    lines.join("\n")
}

/// The event's text is the title if it fits. The body is the rest of it, the pet's words and `more`.
fn words(event: &Event, status: &Status, more: impl Iterator<Item = String>) -> Words {
    let name = || status.pet.as_ref().map_or("Pocketkin", |pet| &pet.name);
    let (title, rest) = match &event.title {
        Some(title) => (title.as_str(), event.body.as_deref().unwrap_or(&event.text)),
        None if (1..=LONGEST_TITLE).contains(&text::width(&event.text)) => (&*event.text, ""),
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

pub fn is_a_story(event: &Event) -> bool {
    event.kind == EventKind::Returned
        || event.notice.as_ref().is_some_and(|notice| notice.about == Some(EventKind::Returned))
}

pub fn notice(event: &Event, status: &Status) -> Words {
    let mut words = words(event, status, std::iter::empty());
    if let Some(wild) = status.wild.as_ref().filter(|_| is_a_story(event)) {
        words.body = brief(&words.body, Some(render!("tray-wild-is-here", wild = wild.name)));
    }
    words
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
    if status.pet.is_none() {
        return Some(render!("tray-hatch-one"));
    }
    match &status.round {
        Some(round) if event.result.is_some() => Some(round.prompt.clone()),
        _ if event.kind == EventKind::Hatched => {
            status.instructions.clone().or_else(|| Some(crate::platform::panel().gestures()))
        }
        _ => wish(status),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_keeps_its_first_sentences_within_three_lines() {
        let story = "Mochi is back with 12 coins. ".repeat(9);
        assert_eq!(brief(&story, None), "Mochi is back with 12 coins. ".repeat(4).trim());
        assert!(brief(&story, Some("Look!".into())).ends_with("coins.\nLook!"));
        let endless = brief(&"and on ".repeat(99), None);
        assert!(endless.ends_with('…') && text::wrap(&endless, COLUMNS).len() == MOST_LINES);
        assert_eq!(brief("One.\nTwo.", None), "One.\nTwo.");
    }
}
