//! The owner's other pets, what lies between them, and the species that the owner knows.

use crate::{
    Pet,
    mechanics::household::{
        family::Heir,
        playmate::Playmate,
        ties::{Pair, Tie},
    },
    merging::{merges, rules::*},
    state::is_default,
};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Household {
    /// In the order in which they went to rest.
    pub resting: Vec<Pet>,
    /// Those that have died, left, or turned into an egg. Each is kept whole, since the owner may
    /// turn out to have been caring for it on another machine.
    #[serde(skip_serializing_if = "is_default")]
    pub former: Vec<Pet>,
    /// Those that a restore or an edit has taken out of the game. They are kept for the same reason.
    #[serde(skip_serializing_if = "is_default")]
    pub unhatched: Vec<Pet>,
    /// The ids of the species that have been met, and of those that have been owned.
    pub met: BTreeSet<String>,
    pub kept: BTreeSet<String>,
    /// By the ids of the two pets.
    #[serde(skip_serializing_if = "is_default")]
    pub ties: BTreeMap<Pair, Tie>,
    /// The two friends who would like to look for an egg.
    #[serde(skip_serializing_if = "is_default")]
    pub egg_idea: Option<Pair>,
    #[serde(skip_serializing_if = "is_default")]
    pub last_egg_idea: Option<Date>,
    /// How many there have been. Machines that have the same idea on different days agree on this.
    #[serde(skip_serializing_if = "is_default")]
    pub egg_ideas: u32,
    /// Who is in those eggs of the bag that have parents.
    #[serde(skip_serializing_if = "is_default")]
    pub heirs: Vec<Heir>,
    #[serde(skip_serializing_if = "is_default")]
    pub playmate: Option<Playmate>,
    /// When a playmate last left an egg.
    #[serde(skip_serializing_if = "is_default")]
    pub last_card_egg: Option<Date>,
    /// What the pets call their owner.
    #[serde(skip_serializing_if = "is_default")]
    pub calls_you: Option<String>,
}

/// A list whose pets merge one by one, whichever list each is in. See [`super::merging`].
struct AmongAllPets;

impl Rule<Vec<Pet>> for AmongAllPets {}

merges!(Household {
    resting: AmongAllPets,
    former: AmongAllPets,
    unhatched: AmongAllPets,
    met: Union,
    kept: Union,
    ties: Each<Latest>,
    egg_idea: Latest,
    last_egg_idea: Latest,
    egg_ideas: Greatest,
    heirs: Union,
    playmate: Latest,
    last_card_egg: Latest,
    calls_you: Latest,
});

impl Household {
    pub fn resting(&self) -> impl Iterator<Item = &Pet> {
        self.resting.iter()
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Pet> {
        self.resting.iter_mut().chain(&mut self.former).chain(&mut self.unhatched)
    }

    /// Takes in the pet that was the active one.
    pub fn take_in(&mut self, mut pet: Pet) {
        let last = self.resting.iter().chain(&self.former).map(|other| other.rested).max();
        pet.rested = last.unwrap_or(0).saturating_add(1);
        if pet.is_gone {
            self.former.push(pet);
        } else {
            self.resting.push(pet);
        }
    }
}
