//! The words of the tooltip, and of the pop-ups.

use pocketkin_protocol::{Event, EventKind, Reply, Status};

/// A title is one line, which a desktop cuts short.
const LONGEST_TITLE: usize = 48;

pub struct Words {
    pub title: String,
    pub body: String,
}

pub fn tooltip(status: &Status) -> String {
    let mut lines = vec![status.headline()];
    lines.extend(status.warnings.iter().map(|warning| warning.text.clone()));
    lines.dedup();
    lines.extend(pocketkin_client::back_at(status).map(|time| format!("Back at {time}")));
    lines.join("\n")
}

/// The event's text is the title if it fits. The body is the rest of it, the pet's words and `more`.
fn words(event: &Event, status: &Status, more: impl Iterator<Item = String>) -> Words {
    let name = || status.pet.as_ref().map_or("Pocketkin", |pet| &pet.name);
    let (title, rest) = match &event.title {
        Some(title) => (title.as_str(), event.text.strip_prefix(title).unwrap_or(&event.text)),
        None if (1..=LONGEST_TITLE).contains(&event.text.chars().count()) => (&*event.text, ""),
        None => (name(), &*event.text),
    };
    let speech = event.speech.iter().map(|words| format!("“{words}”"));
    let lines = [rest.trim().to_owned()].into_iter().chain(speech).chain(more);
    let mut body = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    if body.is_empty() {
        body = wish(status).unwrap_or_else(|| format!("{}.", status.headline()));
    }
    Words { title: title.to_owned(), body }
}

fn wish(status: &Status) -> Option<String> {
    status.pet.as_ref()?.wish.as_ref().map(|wish| format!("{}.", wish.text))
}

pub fn notice(event: &Event, status: &Status) -> Words {
    let is_the_story = status.tale.as_ref() == Some(&event.text);
    let wild = status.wild.iter().filter(|_| is_the_story);
    words(event, status, wild.map(|_| "You can tame it from the icon's menu.".into()))
}

/// What the pet said, whatever else came of it, and what to do next.
pub fn answer(reply: &Reply) -> Words {
    let Reply { event, also, status, .. } = reply;
    let coins = event.coins.map(|coins| format!("Coins {coins:+}, so you have {}.", status.coins));
    let also = also.iter().map(|event| event.text.clone());
    words(event, status, coins.into_iter().chain(also).chain(next_step(reply)))
}

fn next_step(Reply { event, status, .. }: &Reply) -> Option<String> {
    let Some(pet) = &status.pet else { return Some("Right-click the icon to hatch one.".into()) };
    match &status.round {
        Some(round) if event.result.is_some() => Some(round.prompt.clone()),
        _ if event.kind == EventKind::Hatched => {
            status.instructions.clone().or_else(|| Some(crate::platform::panel().gestures().into()))
        }
        _ => wish(status).or_else(|| {
            status.is_at_ease().then(|| format!("{} wants for nothing just now.", pet.name))
        }),
    }
}
