//! The menu, as plain data.

mod adventure;
mod native;
mod pastimes;
mod pet;

pub use native::Native;

use crate::errand::{Errand, Feedback};
use pocketkin_protocol::{Choices, Status, build, calls};

const NAMES_SUGGESTED: usize = 5;
const LONGEST_LABEL: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub enum Entry {
    Label(String),
    Item(String, Errand),
    Check(String, bool, Errand),
    Submenu(String, Vec<Entry>),
    Separator,
}

impl Entry {
    fn item(label: impl Into<String>, call: impl calls::Call, feedback: Feedback) -> Self {
        Self::Item(label.into(), Errand::call(call, feedback))
    }

    fn label(text: &str) -> Self {
        let cut = text.chars().count() > LONGEST_LABEL;
        Self::Label(text.chars().take(LONGEST_LABEL).chain(cut.then_some('…')).collect())
    }

    /// Stands for what it does, so that a click on a menu that has since changed does no harm.
    fn id(&self) -> String {
        match self {
            Self::Item(_, errand) | Self::Check(_, _, errand) => format!("{errand:?}"),
            _ => String::new(),
        }
    }
}

pub fn find<'a>(entries: &'a [Entry], id: &str) -> Option<&'a Errand> {
    entries.iter().find_map(|entry| match entry {
        Entry::Submenu(_, inner) => find(inner, id),
        Entry::Item(_, errand) | Entry::Check(_, _, errand) if entry.id() == id => Some(errand),
        _ => None,
    })
}

pub fn offline(why: &str) -> Vec<Entry> {
    vec![
        Entry::label(why),
        Entry::Item("Start it".into(), Errand::StartDaemon),
        Entry::Separator,
        Entry::Item("Quit".into(), Errand::Quit),
    ]
}

/// What the menu needs beyond the status. It is fetched when the status shows that it is stale.
#[derive(Default)]
pub struct Stock {
    pub choices: Choices,
    pub items: Vec<pocketkin_protocol::Item>,
}

pub fn online(status: &Status, Stock { choices, items }: &Stock, autostart: bool) -> Vec<Entry> {
    let mut entries = match &status.pet {
        Some(pet) => pet::entries(status, pet),
        None => status.warnings.iter().map(|warning| Entry::label(&warning.text)).collect(),
    };
    if status.outcome.is_some() {
        entries.push(Entry::item("Play again", calls::Again::default(), Feedback::Always));
    }
    entries.extend(pastimes::entries(status, items));
    entries.extend(adventure::entries(status));
    let chosen = |it: &pocketkin_protocol::MenuEntry| {
        Entry::item(
            &it.label,
            build!(calls::ChooseMenu { plugin: it.plugin.clone(), id: it.id.clone() }),
            Feedback::Refusal,
        )
    };
    entries.extend(
        (!status.menu.is_empty())
            .then(|| Entry::Submenu("Plugins".into(), status.menu.iter().map(chosen).collect())),
    );
    if status.save.is_none() || status.outcome.is_some() {
        let open = |name: &String| {
            Entry::item(name, build!(calls::OpenSave { name: name.clone() }), Feedback::Refusal)
        };
        let saves: Vec<_> = choices
            .saves
            .iter()
            .filter(|name| Some(*name) != status.save.as_ref())
            .map(open)
            .collect();
        entries.extend((!saves.is_empty()).then(|| Entry::Submenu("Open a save".into(), saves)));
        entries.push(Entry::label("Hatch a pet:"));
        entries.extend(hatchery(choices));
    }
    entries.extend([Entry::Separator, Entry::Item("Open in a terminal".into(), Errand::OpenView)]);
    let mut options = vec![];
    if status.pet.is_some() {
        let errand = match status.paused {
            true => Errand::call(calls::Resume::default(), Feedback::Refusal),
            false => Errand::call(calls::Pause::default(), Feedback::Refusal),
        };
        options.push(Entry::Check("Pause".into(), status.paused, errand));
    }
    let muted = !status.preferences.sound;
    let unmute =
        build!(calls::SetSetting { key: "sound.enabled".into(), value: muted.to_string() });
    options.push(Entry::Check("Mute".into(), muted, Errand::call(unmute, Feedback::Refusal)));
    options.push(Entry::Check("Start at login".into(), autostart, Errand::Autostart(!autostart)));
    // With a pet, the menu is long enough to need the room.
    entries.extend(if status.pet.is_some() {
        vec![Entry::Submenu("Options".into(), options)]
    } else {
        options
    });
    entries.extend([
        Entry::item("Boss mode", calls::Boss::default(), Feedback::Refusal),
        Entry::Item("Quit".into(), Errand::Quit),
    ]);
    entries
}

/// A submenu for each species, with some names to choose from.
fn hatchery(choices: &Choices) -> Vec<Entry> {
    let mut names = choices.names.iter().cycle();
    let submenus = choices.species.iter().map(|species| {
        let hatch = |name: &String| {
            let wish =
                build!(calls::NewGame { name: name.clone(), species: Some(species.id.clone()) });
            Entry::item(format!("Call it {name}"), wish, Feedback::Always)
        };
        let offers = names.by_ref().take(NAMES_SUGGESTED.min(choices.names.len())).map(hatch);
        Entry::Submenu(
            species.name.clone(),
            [Entry::label(&species.description)].into_iter().chain(offers).collect(),
        )
    });
    submenus.collect()
}
