//! Places, and what an outing to one brings.

use crate::{Figure, Memento, lenient, vocabulary::*};
use serde::{Deserialize, Serialize};

/// A place to go on an outing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct PlaceEntry {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Whether an outing can go there.
    pub open: bool,
    /// A sentence about it, or while it is closed a hint.
    pub description: String,
    /// What would open it.
    pub needs: Vec<String>,
    /// The id of its picture.
    pub picture: String,
    /// Where it is on the map, which is 224 pixels across and 120 down.
    pub spot: Option<[i16; 2]>,
    /// The seconds of the shortest outing that gets there.
    pub takes: u64,
    /// How many outings have got there.
    pub trips: u32,
    /// The names of the creatures that live there, of those that have been met.
    pub creatures: Vec<String>,
    /// The chapters of its story that have been told.
    pub chapters: Vec<Chapter>,
    /// How many chapters its story has.
    pub chapter_count: usize,
}

/// A part of a place's story.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Chapter {
    /// Its title.
    pub title: String,
    /// Its sentences.
    pub lines: Vec<String>,
}

/// Where an outing goes, or went.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Destination {
    /// The place's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The id of its picture.
    pub picture: String,
}

/// The story of an outing to a place.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Story {
    /// Where it went.
    pub place: Destination,
    /// Its number and title, if it is a chapter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heading: Option<String>,
    /// Its sentences, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<String>,
    /// The postcard that it sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub postcard: Option<Postcard>,
    /// The keepsake that it ended in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keepsake: Option<Memento>,
    /// The coins that it brought.
    pub coins: u64,
    /// Whether outings have paid all that they pay in a day.
    pub capped: bool,
}

/// The pet as it looked, in a place, a light and a season.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Postcard {
    /// Its place in the list, from 1.
    pub number: usize,
    /// Where it is from.
    pub place: Destination,
    /// When it was sent, such as `2030-01-07`.
    pub date: String,
    /// The season then.
    #[serde(deserialize_with = "lenient::value")]
    pub season: Season,
    /// The light then.
    #[serde(deserialize_with = "lenient::value")]
    pub light: Light,
    /// The pet's name then.
    pub from: String,
    /// How the pet looked.
    pub figure: Figure,
    /// What is written on it.
    pub words: String,
    /// The id of the picture that a festival has hung over it.
    pub garland: Option<String>,
}

/// This week's outings, as a focus timer. The week begins on Monday.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Focus {
    /// How many were long enough to count.
    pub sessions: u32,
    /// Their minutes, for each day.
    pub minutes: [u32; 7],
    /// When the suggested break ends, while it lasts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub break_until: Option<i64>,
}
