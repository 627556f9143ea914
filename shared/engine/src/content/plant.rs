//! A plant: a table in a pack's `plants.toml`. Its crop, its seed and its oddities become items.

use crate::{
    Item,
    content::{Words, belongings::Keepsake, picture_of},
    state::points::Amounts,
};
use pocketkin_notation::Span;
use pocketkin_protocol::{ItemKind, Season};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Clone)]
pub struct Plant {
    /// Also that of its crop.
    pub id: String,
    pub(crate) takes: Span,
    pub(crate) crop: u8,
    /// In this one it yields one more.
    pub(crate) season: Option<Season>,
    /// The places where outings find its seed. With none, the shop has it from the start.
    pub(crate) found_at: Vec<String>,
    pub(crate) lines: Lines,
    /// The ids of the keepsakes that a harvest may turn up.
    pub(crate) oddities: Vec<String>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lines {
    pub growing: Vec<Words>,
    pub harvest: Vec<Words>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenPlant {
    name: String,
    #[serde(default)]
    description: String,
    takes: Span,
    crop: std::num::NonZeroU8,
    season: Option<Season>,
    #[serde(default)]
    found_at: Vec<String>,
    worth: Option<u32>,
    #[serde(default)]
    changes: Amounts,
    seed: Seed,
    #[serde(default)]
    lines: Lines,
    #[serde(default)]
    oddities: BTreeMap<String, Keepsake>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Seed {
    name: String,
    price: Option<u32>,
}

impl WrittenPlant {
    /// `name` is its table's, and `id` the same in full. The items have their short names.
    pub fn unpack(self, name: &str, id: String) -> (Plant, Vec<(String, Item)>) {
        let Self { description, takes, season, found_at, worth, changes, seed, lines, .. } = self;
        let kind = if changes.is_empty() { ItemKind::Material } else { ItemKind::Food };
        let crop = Item { name: self.name, description, kind, worth, changes, ..Item::default() };
        let seed = Item {
            name: seed.name,
            kind: ItemKind::Seed,
            price: seed.price,
            grows: Some(id.clone()),
            ..Item::default()
        };

        let oddities = self.oddities.keys().cloned().collect();
        let mut items = vec![(name.to_owned(), crop), (format!("{name}-seed"), seed)];
        items.extend(self.oddities.into_iter().map(|(name, keepsake)| (name, keepsake.into())));
        (Plant { id, takes, crop: self.crop.get(), season, found_at, lines, oddities }, items)
    }
}

impl Plant {
    /// The id of that item.
    pub fn seed(&self) -> String {
        format!("{}-seed", self.id)
    }

    pub fn picture(&self) -> String {
        picture_of("plants", &self.id)
    }
}
