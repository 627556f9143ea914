//! The lines of a pack's `clothes.toml` and `keepsakes.toml`. They become items.

use crate::{
    Item,
    content::{condition::Condition, habit::Announcement},
};
use pocketkin_protocol::{ItemKind, WornOn};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clothing {
    name: String,
    #[serde(default)]
    description: String,
    on: WornOn,
    price: Option<u32>,
    opens: Option<Box<Condition>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keepsake {
    name: String,
    #[serde(default)]
    description: String,
    /// With this, a pet may find it by itself.
    found: Option<Box<Announcement>>,
}

impl From<Clothing> for Item {
    fn from(Clothing { name, description, on, price, opens }: Clothing) -> Self {
        let kind = ItemKind::Clothing;
        Self { name, description, price, opens, worn_on: on, kind, ..Self::default() }
    }
}

impl From<Keepsake> for Item {
    fn from(Keepsake { name, description, found }: Keepsake) -> Self {
        Self { name, description, found, kind: ItemKind::Keepsake, ..Self::default() }
    }
}
