//! The owner's other pets, which rest unchanged, and the species that the owner knows.

use crate::{Pet, state::timers::GameTime};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Household {
    pub resting: Vec<Resting>,
    /// The ids of the species that have been met, and of those that have been owned.
    pub met: BTreeSet<String>,
    pub kept: BTreeSet<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resting {
    pub since: GameTime,
    pub pet: Pet,
}

impl Household {
    pub fn resting(&self) -> impl Iterator<Item = &Pet> {
        self.resting.iter().map(|resting| &resting.pet)
    }
}
