//! A species' named coats: a file in a pack's `coats/`. The art reads their colours from it too.

use super::Words;
use pocketkin_language::{Message, ToMessage, message};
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

impl NamedCoat {
    /// The rare colour is not the one that the coat is named for.
    pub fn name_on(&self, is_rare: bool) -> Message {
        if is_rare { message!("pet-rare-coat") } else { self.name.to_message() }
    }
}
