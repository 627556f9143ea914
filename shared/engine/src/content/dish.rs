//! A recipe for the kitchen: a table in a pack's `recipes.toml`. What it makes becomes an item.

use crate::{Item, content::Words, state::points::Amounts};
use pocketkin_language::{Message, message};
use pocketkin_notation::Span;
use pocketkin_protocol::ItemKind;
use serde::Deserialize;
use std::collections::BTreeSet;

/// How many things fit in the pot.
pub const MOST_PARTS: usize = 3;

#[derive(Debug, Clone)]
pub struct Dish {
    /// Also that of its item.
    pub id: String,
    /// One of each, in the order of their ids.
    pub(crate) needs: Vec<String>,
    pub(crate) takes: Span,
    /// Whether the owner knows it from the start.
    pub(crate) known: bool,
    pub(crate) hint: Words,
    /// The species that love it, and the visitors who do.
    pub(crate) pleases: Vec<String>,
    pub(crate) visitors: Vec<String>,
    pub(crate) lines: Vec<Words>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenDish {
    name: String,
    #[serde(default)]
    description: String,
    #[serde(default)]
    hint: Words,
    needs: Needs,
    takes: Span,
    #[serde(default)]
    known: bool,
    kind: ItemKind,
    #[serde(default)]
    changes: Amounts,
    #[serde(default)]
    cures: bool,
    worth: Option<u32>,
    #[serde(default)]
    pleases: Vec<String>,
    #[serde(default)]
    visitors: Vec<String>,
    #[serde(default)]
    lines: Vec<Words>,
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<String>")]
struct Needs(Vec<String>);

impl TryFrom<Vec<String>> for Needs {
    type Error = Message;

    fn try_from(needs: Vec<String>) -> Result<Self, Message> {
        let are_different = BTreeSet::from_iter(&needs).len() == needs.len();
        if !are_different || !(2..=MOST_PARTS).contains(&needs.len()) {
            return Err(message!("kitchen-parts", most = MOST_PARTS));
        }
        Ok(Self(needs))
    }
}

impl WrittenDish {
    pub fn unpack(self, id: String) -> (Dish, Item) {
        let Self { name, description, kind, changes, cures, worth, .. } = self;
        let Self { hint, needs: Needs(needs), takes, known, pleases, visitors, lines, .. } = self;
        (
            Dish { id, needs, takes, known, hint, pleases, visitors, lines },
            Item { name, description, kind, changes, cures, worth, ..Item::default() },
        )
    }
}
