//! An item: a table in a pack's `items.toml`.

use crate::state::points::Amounts;
use pocketkin_language::{Message, ToMessage};
use pocketkin_protocol::ItemKind;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    pub kind: ItemKind,
    /// Without a price it is not for sale.
    pub price: Option<u32>,
    #[serde(default)]
    pub changes: Amounts,
    #[serde(default)]
    pub cures: bool,
    /// The sprite that shows when it is worn.
    pub picture: Option<String>,
    /// Whether it came with a species, and so is listed only for those who have a use for it.
    #[serde(skip)]
    pub for_species: bool,
    /// The species inside an egg.
    #[serde(skip)]
    pub hatches: Option<String>,
}

impl Item {
    /// Whether it is eaten, played with or taken, and so used up.
    pub fn is_consumed(&self) -> bool {
        matches!(self.kind, ItemKind::Food | ItemKind::Treat | ItemKind::Toy | ItemKind::Medicine)
    }
}

impl ToMessage for Item {
    fn to_message(&self) -> Message {
        Message::Item { item: self.id.clone(), name: self.name.clone() }
    }
}
