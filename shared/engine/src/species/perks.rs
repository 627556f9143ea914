//! What a species does for its owner on an outing, by bond.

use pocketkin_notation::text::plain;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Holds from this bond until the next perk's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Perk {
    pub bond: u32,
    pub bonuses: Vec<Bonus>,
    pub skills: Vec<Skill>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Trait {
    /// The owner strikes harder.
    Power,
    /// The owner is struck less hard.
    Guard,
    /// The owner lasts longer.
    Vigour,
    /// More coins and loot.
    Luck,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub name: String,
    pub amount: i32,
    /// Without one, it has no meaning here.
    pub gives: Option<Trait>,
    /// How much of the amount makes one point of the trait; 1 by default.
    pub per: Option<u16>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Skill {
    Carry {
        items: u32,
    },
    /// Rates are in percent; the extra one counts in full at full bond.
    Strike {
        name: String,
        damage: u32,
        hits: u32,
        rate: u32,
        bond_rate: u32,
    },
    /// When the owner's health falls below a percentage.
    Heal {
        name: String,
        amount: u32,
        below: u32,
    },
    Cure {
        name: String,
    },
    /// For so many seconds on, then so many off.
    Boost {
        bonus: Bonus,
        on: u32,
        off: u32,
    },
}

impl Bonus {
    /// A bonus too small for a whole point still gives one.
    pub fn points(&self, of: Trait) -> i64 {
        let points = self.amount.unsigned_abs().div_ceil(self.per.unwrap_or(1).max(1).into());
        if self.gives == Some(of) { i64::from(self.amount.signum()) * i64::from(points) } else { 0 }
    }
}

impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let note = if self.gives.is_none() { " (no meaning here)" } else { "" };
        write!(f, "{} {:+}{note}", plain(&self.name), self.amount)
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Carry { items } => write!(f, "carries {items} more finds"),
            Self::Strike { name, .. } => write!(f, "strikes with {}", plain(name)),
            Self::Heal { name, .. } => write!(f, "heals with {}", plain(name)),
            Self::Cure { name } => write!(f, "cures {}", plain(name)),
            Self::Boost { bonus, .. } => write!(f, "gives {bonus} for a while"),
        }
    }
}

impl Perk {
    pub fn lines(&self, with_skills: bool) -> Vec<String> {
        let skills = self.skills.iter().filter(|_| with_skills).map(Skill::to_string);
        self.bonuses.iter().map(Bonus::to_string).chain(skills).collect()
    }
}
