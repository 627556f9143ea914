//! The calendar, and what the year has brought.

use crate::{lenient, vocabulary::*};
use serde::{Deserialize, Serialize};

/// Where the year and the day stand.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Almanac {
    /// The season.
    #[serde(deserialize_with = "lenient::value")]
    pub season: Season,
    /// The light.
    #[serde(deserialize_with = "lenient::value")]
    pub light: Light,
    /// The name of the festival that is on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub festival: Option<String>,
}

/// The keepsakes, the visitors and the festivals.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Scrapbook {
    /// Those that have been found.
    pub keepsakes: Vec<Memento>,
    /// All of them, known or not.
    pub visitors: Vec<Memento>,
    /// All of them, the next one first.
    pub festivals: Vec<Memento>,
    /// All of them, grown or not.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub plants: Vec<Memento>,
    /// All of them, caught or not.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fish: Vec<Memento>,
    /// The album: each month that has something to show, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub months: Vec<Month>,
}

/// A page of the album.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Month {
    /// Such as `2030-01`.
    pub id: String,
    /// In words.
    pub name: String,
    /// The number of a postcard that was sent in it.
    pub postcard: Option<usize>,
    /// What happened in it for the first time.
    pub firsts: Vec<Memento>,
}

/// Something to collect or to remember, such as a keepsake, a visitor or a fish.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Memento {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The id of its picture.
    pub picture: String,
    /// Whether it has been found, met or kept.
    pub known: bool,
    /// A sentence about it, or for a visitor who is not known a hint.
    pub description: String,
    /// A visitor's notes, or a festival's dates.
    pub notes: Vec<String>,
}
