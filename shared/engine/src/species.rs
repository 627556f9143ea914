//! A species: a file in a pack's `species/`.

use pocketkin_protocol::Stage;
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
    pub voice: Option<String>,
}

impl Species {
    pub fn look(&self, stage: Stage) -> &str {
        self.baby_look.as_ref().filter(|_| stage != Stage::Adult).unwrap_or(&self.look)
    }

    pub(crate) fn voices(&self) -> impl Iterator<Item = &str> {
        self.voice.as_deref().into_iter().chain(["common"])
    }
}
