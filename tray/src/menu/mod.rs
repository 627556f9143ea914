//! The menu, as plain data.
//!
//! GNOME unfolds a submenu in place, in whatever height the menu leaves free, and shows nothing of
//! a second level. So there are at most 12 rows, and a submenu holds no other.

mod adventure;
mod everyday;
mod hatching;
mod pastimes;
mod pet;

pub use everyday::{Choice, PetMenu, on_the_desktop};

use crate::errand::{Errand, Feedback};
use pocketkin_client::offers::{Effect, Facts, Offer, Section, options};
use pocketkin_language::{Message, render};
use pocketkin_programs::windows::{Page, Wish};
use pocketkin_protocol::{
    Choices, DesktopPet, Status,
    calls::{self, Call},
};

const MOST_ROWS: usize = 12;
const MOST_IN_A_SUBMENU: usize = 16;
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
    fn all(facts: Facts, section: Section) -> Vec<Self> {
        facts.offers(section).into_iter().map(Self::from).collect()
    }

    fn window() -> Self {
        Self::Item(render!("menu-window"), Errand::OpenWindow(Wish::Raise))
    }

    fn label(text: &str) -> Self {
        Self::Label(shortened(text))
    }

    /// None if it would be empty.
    fn submenu(label: &str, entries: Vec<Self>) -> Option<Self> {
        Self::list(label, entries, Page::Home)
    }

    /// Likewise. What does not fit is left to this page of the window.
    fn list(label: &str, mut entries: Vec<Self>, page: Page) -> Option<Self> {
        if entries.len() > MOST_IN_A_SUBMENU {
            entries.truncate(MOST_IN_A_SUBMENU - 1);
            entries.push(Self::Item(render!("menu-the-rest"), Errand::show(page)));
        }
        (!entries.is_empty()).then(|| Self::Submenu(shortened(label), entries))
    }

    /// Stands for what it does, so that a click on a menu that has since changed does no harm.
    pub fn id(&self) -> String {
        self.errand().map(|errand| format!("{errand:?}")).unwrap_or_default()
    }

    pub fn errand(&self) -> Option<&Errand> {
        match self {
            Self::Item(_, errand) | Self::Check(_, _, errand) => Some(errand),
            _ => None,
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Label(text) | Self::Item(text, _) | Self::Check(text, ..) => text,
            Self::Submenu(text, _) => text,
            Self::Separator => "",
        }
    }
}

impl From<Offer> for Entry {
    fn from(offer: Offer) -> Self {
        let Offer { label, purpose, note, is_on, request, effect, obstacle, warning, .. } =
            offer.next_step();
        // A menu cannot ask first, and the window can.
        if warning.is_some() {
            return Self::Item(format!("{label}…"), Errand::show(Page::Pets));
        }

        let label = Message::sentences([Some(label), purpose]).to_string();
        let label = match obstacle.map(|it| it.why).or(note) {
            Some(note) => render!("offer-with-note", label, note),
            None => label,
        };
        // Care is answered by the pet's own words, and a hatching is announced.
        let is_told = effect == Effect::News
            || [calls::Act::METHOD, calls::Hatch::METHOD].contains(&request.method);
        let feedback = if is_told { Feedback::Always } else { Feedback::Refusal };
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
        _ => entry.errand().filter(|_| entry.id() == id),
    })
}

pub fn offline(why: &str) -> Vec<Entry> {
    vec![
        Entry::label(why),
        Entry::Item(render!("menu-start"), Errand::StartDaemon),
        Entry::Separator,
        Entry::Item(render!("menu-quit"), Errand::Quit),
    ]
}

/// What the menu needs beyond the status. It is fetched when the status shows that it is stale.
#[derive(Default)]
pub struct Stock {
    pub choices: Choices,
    pub items: Vec<pocketkin_protocol::Item>,
}

pub fn online(status: &Status, Stock { choices, items }: &Stock, autostart: bool) -> Vec<Entry> {
    let facts = Facts { items, choices: Some(choices), ..Facts::of(status) };
    let head = match &status.pet {
        Some(pet) => pet::heading(status, pet),
        None => {
            let warnings = status.warnings.iter().map(|warning| Entry::label(warning.reason()));
            Entry::submenu(&render!("menu-trouble"), warnings.collect())
        }
    };
    let mut rest = pastimes::entries(facts);
    rest.extend(adventure::entries(facts));
    let foot = [
        Some(Entry::window()),
        Entry::submenu(&render!("menu-options"), switches(facts, autostart)),
        Some(options::boss(status).into()),
        Some(Entry::Item(render!("menu-quit"), Errand::Quit)),
    ];
    let room = MOST_ROWS.saturating_sub(usize::from(head.is_some()) + rest.len() + foot.len());
    let first = match &status.pet {
        Some(pet) if status.outcome.is_none() => pet::care(facts, pet, room),
        _ if status.save.is_some() && status.outcome.is_none() => vec![],
        _ => hatching::entries(facts, room),
    };
    let mut entries: Vec<_> = head.into_iter().chain(first).chain(rest).collect();
    if entries.len() + foot.len() < MOST_ROWS {
        entries.push(Entry::Separator);
    }
    entries.extend(foot.into_iter().flatten());
    entries
}

fn switches(facts: Facts, autostart: bool) -> Vec<Entry> {
    let mut entries = vec![Entry::Item(render!("menu-terminal"), Errand::OpenView)];
    entries.extend(Entry::all(facts, Section::Options));
    entries.push(options::on_the_desktop(facts.status).into());
    if facts.status.preferences.desktop_pet != DesktopPet::Off {
        entries.push(options::stay_put(facts.status).into());
        entries.push(options::click_through(facts.status).into());
    }
    entries.push(Entry::Check(render!("menu-autostart"), autostart, Errand::Autostart(!autostart)));
    let of_plugins = Entry::all(facts, Section::Plugins);
    entries.extend((!of_plugins.is_empty()).then_some(Entry::Separator));
    entries.extend(of_plugins);
    entries
}

#[cfg(test)]
mod tests {
    use super::*;
    use pocketkin_protocol::build;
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
        for (coins, note) in [(15, "15 coins"), (5, "You need 10 more coins.")] {
            let status = json!({"pet": {}, "outings": true, "wild": wild, "coins": coins});
            let menu = menu(status, json!([{"id": "jar", "price": 15}]))?;
            let buy = Errand::call(build!(calls::Buy { item: "jar".into() }), Feedback::Always);
            let label = format!("Buy Jam jar to tame it ({note})");
            assert_eq!(under(&menu, "Outings")[0], Entry::Item(label, buy));
        }
        Ok(())
    }

    #[test]
    fn a_long_list_is_cut_and_a_click_on_an_entry_that_has_gone_does_nothing()
    -> serde_json::Result<()> {
        let resting: Vec<_> =
            (0..500).map(|number| json!({"name": "Bo", "number": number})).collect();
        let crowded = menu(json!({"pet": {}, "resting": resting}), json!([]))?;
        let pets = under(&crowded, "Pets");
        assert_eq!(pets.len(), 16);
        assert_eq!(find(&crowded, &pets[15].id()), Some(&Errand::show(Page::Pets)));
        assert!(find(&crowded, &pets[7].id()).is_some());
        assert_eq!(find(&menu(json!({"pet": {}}), json!([]))?, &pets[7].id()), None);
        Ok(())
    }
}
