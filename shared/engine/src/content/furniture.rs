//! A set of furniture: a file in a pack's `furniture/`. Its pieces become items.

use crate::{Item, content::condition::Condition};
use pocketkin_protocol::{ItemKind, Mount, Pastime};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    name: String,
    #[serde(default)]
    opens: Condition,
    pieces: BTreeMap<String, Written>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: String,
    #[serde(default)]
    description: String,
    price: Option<u32>,
    #[serde(default)]
    goes: Mount,
    r#use: Option<Pastime>,
    seat: Option<[i16; 2]>,
    glow: Option<[i16; 2]>,
    #[serde(default)]
    slots: Vec<[i16; 2]>,
    #[serde(default)]
    outdoors: bool,
    size: Option<[u8; 2]>,
    #[serde(default)]
    plots: u8,
}

/// What an item has for being furniture. Points are in the pixels of its picture.
#[derive(Debug, Clone, Default)]
pub struct Furnishing {
    pub set: String,
    pub goes: Mount,
    pub pastime: Option<Pastime>,
    pub seat: Option<[i16; 2]>,
    pub glow: Option<[i16; 2]>,
    /// Where keepsakes stand.
    pub slots: Vec<[i16; 2]>,
    /// For an area, whether it is under the sky.
    pub outdoors: bool,
    /// Of its picture.
    pub size: Option<[u8; 2]>,
    /// How many it adds to the garden.
    pub plots: u8,
}

impl Set {
    pub fn into_items(self) -> impl Iterator<Item = (String, Item)> {
        self.pieces.into_iter().map(move |(id, piece)| {
            let Written {
                name,
                description,
                price,
                goes,
                r#use,
                seat,
                glow,
                slots,
                outdoors,
                size,
                plots,
            } = piece;
            let set = pocketkin_language::text::plain(&self.name);
            let furnishing =
                Furnishing { set, goes, pastime: r#use, seat, glow, slots, outdoors, size, plots };
            let item = Item {
                name,
                description,
                price,
                kind: ItemKind::Furniture,
                opens: (!self.opens.is_empty()).then(|| self.opens.clone().into()),
                furnishing: Some(furnishing.into()),
                ..Item::default()
            };
            (id, item)
        })
    }
}

impl Item {
    /// None unless it is furniture.
    pub fn goes(&self) -> Option<Mount> {
        self.furnishing.as_ref().map(|it| it.goes)
    }
}
