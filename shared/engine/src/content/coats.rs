//! A species' named coats: a file in a pack's `coats/`. The art reads their colours from it too.

use super::Words;
use pocketkin_protocol::Eyes;
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Coats {
    /// The first is how the species was drawn.
    pub coats: Vec<NamedCoat>,
}

#[derive(Debug, Clone, Deserialize)]
pub struct NamedCoat {
    pub id: String,
    pub name: Words,
    /// A pet has one of these.
    #[serde(default)]
    pub eyes: Vec<Eyes>,
}
