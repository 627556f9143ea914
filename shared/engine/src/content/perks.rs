//! What a species does for its owner on an outing, by bond.

use pocketkin_language::{Message, ToMessage, message};
use serde::{Deserialize, Serialize};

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

impl ToMessage for Bonus {
    fn to_message(&self) -> Message {
        let name = Message::line(&self.name);
        let amount = format!("{:+}", self.amount);
        match self.gives {
            Some(_) => message!("perk-bonus", name, amount),
            None => message!("perk-idle-bonus", name, amount),
        }
    }
}

impl ToMessage for Skill {
    fn to_message(&self) -> Message {
        match self {
            Self::Carry { items } => message!("perk-carry", count = items),
            Self::Strike { name, .. } => message!("perk-strike", skill = Message::line(name)),
            Self::Heal { name, .. } => message!("perk-heal", skill = Message::line(name)),
            Self::Cure { name } => message!("perk-cure", ailment = Message::line(name)),
            Self::Boost { bonus, .. } => message!("perk-boost", bonus),
        }
    }
}

impl Bonus {
    /// What it does, without its numbers.
    fn in_plain_words(&self) -> Option<Message> {
        let gives = self.gives?;
        let kind = match gives {
            Trait::Power => "power",
            Trait::Guard => "guard",
            Trait::Vigour => "vigour",
            Trait::Luck => "luck",
        };
        let how = match self.points(gives) {
            ..=0 => return Some(self.to_message()),
            1..=2 => "a-little",
            3..=4 => "more",
            _ => "a-lot",
        };
        Some(message!("perk-does-{kind}", how = message!("perk-how-{how}")))
    }
}

impl Perk {
    /// As [`Self::lines`], in words that a child would follow.
    pub fn plain_lines(&self, with_skills: bool) -> Vec<String> {
        let plainly = |skill: &Skill| match skill {
            Skill::Boost { bonus, .. } => {
                Some(message!("perk-now-and-then", what = bonus.in_plain_words()?))
            }
            _ => Some(skill.to_message()),
        };
        let skills = self.skills.iter().filter(|_| with_skills).filter_map(plainly);
        let bonuses = self.bonuses.iter().filter_map(Bonus::in_plain_words);
        bonuses.chain(skills).map(|line| line.to_string()).collect()
    }

    pub fn lines(&self, with_skills: bool) -> Vec<String> {
        let skills = self.skills.iter().filter(|_| with_skills).map(Skill::to_message);
        self.bonuses
            .iter()
            .map(Bonus::to_message)
            .chain(skills)
            .map(|line| line.to_string())
            .collect()
    }
}
