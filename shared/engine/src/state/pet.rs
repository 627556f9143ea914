//! One pet's state.

use crate::{
    Points, Species,
    mechanics::{growth::Raising, sleep::Rest},
    refusals::invalid,
    state::{is_default, points::Amounts, timers::Timers},
};
use jiff::civil::Date;
use pocketkin_language::{Message, message, text};
use pocketkin_notation::Span;
use pocketkin_protocol::{Gender, Refusal, Stage, Stat, Whereabouts, WornOn};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub const LONGEST_NAME: usize = 40;
pub const AVERAGE_STRENGTH: u8 = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pet {
    pub name: String,
    pub species: String,
    pub stats: Amounts,
    pub age: Points,
    pub strength: u8,
    pub discipline: u8,
    pub gender: Gender,
    /// A look that it wears in place of its own.
    pub(crate) skin: Option<String>,
    /// The number of its kind in the program that it came from, to give back on export.
    pub foreign_kind: Option<u32>,
    pub(crate) stage: Stage,
    pub(crate) raising: Raising,
    pub(crate) wearing: Option<String>,
    /// Its clothes, which stay in the bag, for any pet to wear.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) outfit: BTreeMap<WornOn, String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rare: bool,
    /// On until the owner switches it off. It counts only for a species that can feed itself.
    pub(crate) autofeed: bool,
    pub(crate) whereabouts: Whereabouts,
    /// Losses since the last reckoning.
    pub(crate) losses: u32,
    pub(crate) level: u32,
    pub(crate) experience: u64,
    pub(crate) birthday: Date,
    /// How much of its age passed unseen, and so can be taken back if the clock was wrong.
    pub(crate) aged_away: Span,
    pub(crate) rest: Rest,
    /// The stats whose warning has begun.
    pub(crate) needs: BTreeSet<Stat>,
    pub(crate) speech: Option<Message>,
    pub(crate) timers: Timers,
}

/// What is wrong with a pet, or with a name for one.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadPet {
    #[error("{}", message!("pet-bad-strength"))]
    StrengthOrDiscipline,
    #[error("{}", message!("pet-bad-age"))]
    Age,
    #[error("{}", message!("pet-name-has-controls"))]
    NameHasControls,
    #[error("{}", message!("pet-name-length", most = LONGEST_NAME, length = _0))]
    NameLength(usize),
}

impl Pet {
    /// Its stats are filled in by its first turn.
    pub(crate) fn new(
        name: &str,
        species: &Species,
        strength: Option<u8>,
        birthday: Date,
    ) -> Result<Self, Refusal> {
        let pet = Self {
            name: name.trim().to_owned(),
            species: species.id.clone(),
            stats: Amounts::new(),
            age: Points::ZERO,
            strength: strength.unwrap_or(AVERAGE_STRENGTH),
            discipline: 0,
            gender: Gender::default(),
            skin: None,
            foreign_kind: None,
            stage: Stage::Baby,
            raising: Raising::default(),
            wearing: None,
            outfit: BTreeMap::new(),
            rare: false,
            autofeed: true,
            whereabouts: Whereabouts::Home,
            losses: 0,
            level: 1,
            experience: 0,
            birthday,
            aged_away: Span::ZERO,
            rest: Rest::Awake,
            needs: BTreeSet::new(),
            speech: None,
            timers: Timers::default(),
        };
        pet.check().map_err(invalid)?;
        Ok(pet)
    }

    pub(crate) fn check(&self) -> Result<(), BadPet> {
        if self.strength > 10 || self.discipline > 10 {
            return Err(BadPet::StrengthOrDiscipline);
        }
        if self.age < Points::ZERO {
            return Err(BadPet::Age);
        }
        Self::check_name(&self.name)
    }

    pub fn check_name(name: &str) -> Result<(), BadPet> {
        let length = name.trim().chars().count();
        if name.chars().any(text::is_control) {
            Err(BadPet::NameHasControls)
        } else if !(1..=LONGEST_NAME).contains(&length) {
            Err(BadPet::NameLength(length))
        } else {
            Ok(())
        }
    }

    pub fn stat(&self, stat: Stat) -> Points {
        self.stats.get(&stat).copied().unwrap_or_default()
    }
}
