//! The menu, as plain data.
//!
//! GNOME unfolds a submenu in place, in whatever height the menu leaves free, and shows nothing of
//! a second level. So there are at most 12 rows, and a submenu holds no other.

mod adventure;
mod hatching;
mod pastimes;
mod pet;

use crate::errand::{Errand, Feedback};
use pocketkin_client::offers::{Effect, Offer};
use pocketkin_protocol::{Choices, Status, build, calls};

const MOST_ROWS: usize = 12;
const MOST_IN_A_SUBMENU: usize = 40;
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
        Self::Label(shortened(text))
    }

    /// None if it would be empty. What does not fit is left to the live view.
    fn submenu(label: &str, mut entries: Vec<Self>) -> Option<Self> {
        if entries.len() > MOST_IN_A_SUBMENU {
            entries.truncate(MOST_IN_A_SUBMENU - 1);
            entries.push(Self::Item("See the rest in a terminal".into(), Errand::OpenView));
        }
        (!entries.is_empty()).then(|| Self::Submenu(shortened(label), entries))
    }

    /// Stands for what it does, so that a click on a menu that has since changed does no harm.
    pub fn id(&self) -> String {
        match self {
            Self::Item(_, errand) | Self::Check(_, _, errand) => format!("{errand:?}"),
            _ => String::new(),
        }
    }
}

impl From<Offer> for Entry {
    fn from(offer: Offer) -> Self {
        let Offer { label, purpose, note, is_on, request, effect, obstacle, .. } =
            offer.next_step();
        let note = obstacle.map(|it| it.why).or(note).map(|note| format!("({note})"));
        let label =
            [Some(label), purpose, note].into_iter().flatten().collect::<Vec<_>>().join(" ");
        let feedback = if effect == Effect::News { Feedback::Always } else { Feedback::Refusal };
        match is_on {
            Some(on) => Self::Check(label, on, Errand::Call(request, feedback)),
            None => Self::Item(label, Errand::Call(request, feedback)),
        }
    }
}

fn shortened(text: &str) -> String {
    let cut = text.chars().count() > LONGEST_LABEL;
    text.chars().take(LONGEST_LABEL).chain(cut.then_some('…')).collect()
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
    let head = match &status.pet {
        Some(pet) => pet::heading(status, pet),
        None => {
            let warnings = status.warnings.iter().map(|warning| Entry::label(&warning.text));
            Entry::submenu("⚠ Something is wrong", warnings.collect())
        }
    };
    let mut rest = pastimes::entries(status, items);
    rest.extend(adventure::entries(status, items));
    let foot = [
        Entry::submenu("Options", options(status, autostart)),
        Some(Entry::item("Boss mode", calls::Boss::default(), Feedback::Refusal)),
        Some(Entry::Item("Quit".into(), Errand::Quit)),
    ];
    let room = MOST_ROWS.saturating_sub(usize::from(head.is_some()) + rest.len() + foot.len());
    let first = match &status.pet {
        Some(pet) if status.outcome.is_none() => pet::care(status, pet, room),
        _ if status.save.is_some() && status.outcome.is_none() => vec![],
        _ => hatching::entries(status, choices, room),
    };
    let mut entries: Vec<_> = head.into_iter().chain(first).chain(rest).collect();
    if entries.len() + foot.len() < MOST_ROWS {
        entries.push(Entry::Separator);
    }
    entries.extend(foot.into_iter().flatten());
    entries
}

fn options(status: &Status, autostart: bool) -> Vec<Entry> {
    let mut entries = vec![Entry::Item("Open in a terminal".into(), Errand::OpenView)];
    if status.pet.is_some() {
        let errand = match status.paused {
            true => Errand::call(calls::Resume::default(), Feedback::Refusal),
            false => Errand::call(calls::Pause::default(), Feedback::Refusal),
        };
        entries.push(Entry::Check("Pause".into(), status.paused, errand));
    }
    let muted = !status.preferences.sound;
    let unmute =
        build!(calls::SetSetting { key: "sound.enabled".into(), value: muted.to_string() });
    entries.push(Entry::Check("Mute".into(), muted, Errand::call(unmute, Feedback::Refusal)));
    entries.push(Entry::Check("Start at login".into(), autostart, Errand::Autostart(!autostart)));
    entries.extend((!status.menu.is_empty()).then_some(Entry::Separator));
    entries.extend(status.menu.iter().map(|it| {
        let choose = build!(calls::ChooseMenu { plugin: it.plugin.clone(), id: it.id.clone() });
        Entry::item(&it.label, choose, Feedback::Refusal)
    }));
    entries
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, from_value, json};

    fn menu(status: Value, items: Value) -> serde_json::Result<Vec<Entry>> {
        Ok(online(
            &from_value(status)?,
            &Stock { items: from_value(items)?, ..Stock::default() },
            false,
        ))
    }

    fn under<'a>(menu: &'a [Entry], start: &str) -> &'a [Entry] {
        let inner = menu.iter().find_map(|entry| match entry {
            Entry::Submenu(label, inner) if label.starts_with(start) => Some(inner),
            _ => None,
        });
        inner.map_or(&[], |inner| inner)
    }

    #[test]
    fn a_missing_lure_is_offered_for_sale_with_what_it_is_for() -> serde_json::Result<()> {
        let wild = json!({"name": "Wisp", "lure": "jar", "lure_name": "Jam jar"});
        let status = json!({"pet": {}, "outings": true, "wild": wild});
        let menu = menu(status, json!([{"id": "jar", "price": 15}]))?;
        let buy = Errand::call(build!(calls::Buy { item: "jar".into() }), Feedback::Always);
        let label = "Buy Jam jar to tame it (15 coins)";
        assert_eq!(under(&menu, "Outings")[0], Entry::Item(label.into(), buy));
        Ok(())
    }

    #[test]
    fn a_long_list_is_cut_and_a_click_on_an_entry_that_has_gone_does_nothing()
    -> serde_json::Result<()> {
        let resting: Vec<_> =
            (0..500).map(|number| json!({"name": "Bo", "number": number})).collect();
        let crowded = menu(json!({"pet": {}, "resting": resting}), json!([]))?;
        let pets = under(&crowded, "Pets");
        assert_eq!(pets.len(), 40);
        assert_eq!(find(&crowded, &pets[39].id()), Some(&Errand::OpenView));
        assert!(find(&crowded, &pets[7].id()).is_some());
        assert_eq!(find(&menu(json!({"pet": {}}), json!([]))?, &pets[7].id()), None);
        Ok(())
    }
}
