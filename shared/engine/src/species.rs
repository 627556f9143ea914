//! A species: a file in a pack's `species/`.

use pocketkin_protocol::{Stage, Upbringing};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub description: String,
    /// Whether it is offered for a first pet.
    #[serde(default)]
    pub starter: bool,
    pub look: String,
    pub baby_look: Option<String>,
    /// The adult's look, by how it was raised.
    #[serde(default)]
    pub forms: std::collections::BTreeMap<Upbringing, String>,
    pub voice: Option<String>,
}

impl Species {
    pub fn look(&self, stage: Stage, upbringing: Upbringing) -> &str {
        if stage == Stage::Adult { self.forms.get(&upbringing) } else { self.baby_look.as_ref() }
            .unwrap_or(&self.look)
    }

    pub(crate) fn voices(&self) -> impl Iterator<Item = &str> {
        self.voice.as_deref().into_iter().chain(["common"])
    }
}
