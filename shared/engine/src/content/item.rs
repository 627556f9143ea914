//! An item: a table in a pack's `items.toml`.

use crate::{
    content::{condition::Condition, furniture::Furnishing, habit::Announcement},
    state::points::Amounts,
};
use pocketkin_language::{Message, ToMessage, message, translated};
use pocketkin_protocol::{ItemKind, Memento, WornOn, build};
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
    /// The sprite that shows when it is worn, or stands in the home.
    pub picture: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// What the shop pays for one; by default a part of its price.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worth: Option<u32>,
    /// Until this holds, it is not in the shop.
    #[serde(skip)]
    pub(crate) opens: Option<Box<Condition>>,
    #[serde(skip)]
    pub(crate) furnishing: Option<Box<Furnishing>>,
    /// What the owner is told when a pet has found it by itself, if one can.
    #[serde(skip)]
    pub(crate) found: Option<Box<Announcement>>,
    #[serde(skip)]
    pub worn_on: WornOn,
    /// Whether it came with a species, and so is listed only for those who have a use for it.
    #[serde(skip)]
    pub for_species: bool,
    /// The species inside an egg, whose `name` is then that species'.
    #[serde(skip)]
    pub hatches: Option<String>,
    /// The plant that a seed becomes.
    #[serde(skip)]
    pub grows: Option<String>,
}

impl Item {
    /// Whether the owner has at most one, to keep.
    pub fn is_unique(&self) -> bool {
        matches!(self.kind, ItemKind::Furniture | ItemKind::Clothing | ItemKind::Keepsake)
    }

    pub fn shown_name(&self) -> String {
        self.to_message().to_string()
    }

    pub(crate) fn memento(&self) -> Memento {
        build!(Memento {
            id: self.id.clone(),
            name: self.shown_name(),
            picture: self.picture.clone().unwrap_or_else(|| super::picture_of("items", &self.id)),
            known: true,
            description: translated(&self.description),
        })
    }

    /// Whether it is eaten, played with or taken, and so used up.
    pub fn is_consumed(&self) -> bool {
        matches!(self.kind, ItemKind::Food | ItemKind::Treat | ItemKind::Toy | ItemKind::Medicine)
    }
}

impl ToMessage for Item {
    fn to_message(&self) -> Message {
        match &self.hatches {
            Some(species) => message!(
                "species-egg",
                species = Message::Species { species: species.clone(), name: self.name.clone() },
                item = self.id
            ),
            None => Message::Item { item: self.id.clone(), name: self.name.clone() },
        }
    }
}
