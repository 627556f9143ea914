//! A kind of fish: a table in a pack's `fish.toml`.

use crate::content::{Words, condition::Condition};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fish {
    #[serde(skip)]
    pub id: String,
    pub name: Words,
    #[serde(default)]
    pub(crate) description: Words,
    /// The places where it lives.
    pub(crate) waters: Vec<String>,
    pub(crate) depth: Depth,
    /// The least and the most, in centimetres.
    pub(crate) length: [u16; 2],
    pub(crate) when: Option<Box<Condition>>,
    /// Whether it is first seen only as a rarity.
    #[serde(default)]
    pub(crate) rare: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Depth {
    Shallow,
    Middle,
    Deep,
}

impl Fish {
    pub fn picture(&self) -> String {
        super::picture_of("fish", &self.id)
    }
}
