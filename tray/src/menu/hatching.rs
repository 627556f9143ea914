//! The entries for when no game is going on: hatching a pet, or opening a save.

use super::Entry;
use crate::errand::Feedback;
use pocketkin_protocol::{Choice, Choices, Status, build, calls};

const NAMES_SUGGESTED: usize = 5;

/// In at most `room` rows, if that is three or more.
pub fn entries(status: &Status, choices: &Choices, room: usize) -> Vec<Entry> {
    let mut entries = vec![];
    if status.outcome.is_some() {
        entries.push(Entry::item("Play again", calls::Again::default(), Feedback::Always));
    }
    let others = choices.saves.iter().filter(|name| Some(*name) != status.save.as_ref());
    let open = |name: &String| {
        Entry::item(name, build!(calls::OpenSave { name: name.clone() }), Feedback::Refusal)
    };
    entries.extend(Entry::submenu("Open a save", others.map(open).collect()));
    let mut names = choices.names.iter().cycle();
    let hatch = |label: String, species: &Choice, name: &String| {
        let wish = build!(calls::NewGame { name: name.clone(), species: Some(species.id.clone()) });
        Entry::item(label, wish, Feedback::Always)
    };
    if entries.len() + 1 + choices.species.len() > room {
        let named = choices.species.iter().zip(names);
        let offers = named.map(|(it, name)| hatch(format!("{}, called {name}", it.name), it, name));
        entries.extend(Entry::submenu("Hatch a pet", offers.collect()));
        return entries;
    }
    entries.push(Entry::label("Hatch a pet:"));
    for species in &choices.species {
        let offers = names.by_ref().take(NAMES_SUGGESTED.min(choices.names.len()));
        let offers = offers.map(|name| hatch(format!("Call it {name}"), species, name));
        let inner = [Entry::label(&species.description)].into_iter().chain(offers).collect();
        entries.extend(Entry::submenu(&species.name, inner));
    }
    entries
}
