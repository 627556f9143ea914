//! What makes one pet unlike another, and the pets who share its home.

use crate::{Figure, lenient, words::words};
use serde::{Deserialize, Serialize};

words! {
    /// The colour of a pet's eyes.
    Eyes {
        Dark = "dark",
        Amber = "amber",
        Green = "green",
        Blue = "blue",
    }
}

/// A pet's colours, markings and build. It keeps them as it grows and evolves.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Coat {
    /// The id of its named coat, such as `ginger`.
    pub id: String,
    /// The id of the species that has that coat.
    pub of: String,
    /// A bit for each small marking, and in the high byte a seed for where patches lie.
    pub markings: u16,
    /// The colour of its eyes.
    #[serde(deserialize_with = "lenient::value")]
    pub eyes: Eyes,
    /// From -2, which is slight, to 2, which is sturdy.
    pub build: i8,
}

/// One of a species' named coats.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct CoatEntry {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// How a hatchling looks in it.
    pub figure: Figure,
}

words! {
    /// One end of an axis of temperament.
    Streak {
        Bold = "bold",
        Shy = "shy",
        Busy = "busy",
        Lazy = "lazy",
        Cuddly = "cuddly",
        Aloof = "aloof",
    }
}

/// What a pet is like. Each axis is from -100 to 100.
#[derive(Debug, Clone, Default, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Temperament {
    /// Below 0 it is shy.
    pub bold: i8,
    /// Below 0 it is lazy.
    pub busy: i8,
    /// Below 0 it is aloof.
    pub cuddly: i8,
}

impl Temperament {
    /// How far it leans towards a streak. Below 0, it leans away.
    pub fn towards(self, streak: Streak) -> i16 {
        match streak {
            Streak::Bold => self.bold.into(),
            Streak::Shy => -i16::from(self.bold),
            Streak::Busy => self.busy.into(),
            Streak::Lazy => -i16::from(self.busy),
            Streak::Cuddly => self.cuddly.into(),
            Streak::Aloof => -i16::from(self.cuddly),
        }
    }

    /// Whether it leans far enough that way for that to show.
    pub fn is(self, streak: Streak) -> bool {
        self.towards(streak) >= 35
    }

    /// The streaks that show, the strongest first.
    pub fn streaks(self) -> Vec<Streak> {
        let mut streaks: Vec<_> = Streak::ALL.iter().copied().filter(|it| self.is(*it)).collect();
        streaks.sort_by_key(|streak| -self.towards(*streak));
        streaks
    }
}

/// All that decides how a pet behaves among the others.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Character {
    /// What it is like.
    pub temperament: Temperament,
    /// The animations of its habits and tricks.
    pub habits: Vec<String>,
    /// The ids of its friends.
    pub friends: Vec<String>,
    /// The ids of its rivals.
    pub rivals: Vec<String>,
}

/// A pet that is out on the desktop, and is not the active one.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Housemate {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// How it looks.
    pub figure: Figure,
    /// How it behaves.
    pub character: Character,
    /// Whether it is somebody else's, and has come on a calling card.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub visiting: bool,
}

/// What goes on a pet's calling card.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct CallingCard {
    /// The pet's name.
    pub name: String,
    /// A few words on its coat and its species.
    pub caption: String,
    /// A few words on its temperament.
    pub motto: String,
    /// How it looks.
    pub figure: Figure,
    /// The text of the card's QR code, which `card.receive` takes.
    pub stamp: String,
}
