//! The garden and the kitchen.

use serde::{Deserialize, Serialize};

/// How the garden and the kitchen stand.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Making {
    /// How many plots have a crop to harvest.
    pub ripe: u32,
    /// What is on the stove. Each goes into the bag when it is done.
    pub pots: Vec<Batch>,
}

/// Something that is growing, or cooking.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Batch {
    /// The id of the item that it will be.
    pub item: String,
    /// That item's name.
    pub name: String,
    /// The id of its picture. A plant's has a frame for each stage, and the last is the ripe one.
    pub picture: String,
    /// A sentence about a plant as it grows.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub remark: String,
    /// When it is ready, in seconds since 1970.
    pub ready_at: i64,
    /// How long it takes in all, in seconds.
    pub takes: u64,
}

/// A place for one plant.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Plot {
    /// From 1.
    pub number: u32,
    /// What grows there.
    pub plant: Option<Batch>,
    /// Whether that can be harvested. It stays so for as long as it is left.
    pub ripe: bool,
}

/// Something that a recipe takes, or that a visitor has asked for.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Wanted {
    /// The item's id.
    pub item: String,
    /// Its name.
    pub name: String,
    /// How many.
    pub count: u32,
    /// How many are in the bag.
    pub owned: u32,
}

/// A recipe. One that is not known has only a riddle.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct RecipeEntry {
    /// Its id, which is also that of the item that it makes.
    pub id: String,
    /// Whether it has been discovered.
    pub known: bool,
    /// Its name, if it is known.
    pub name: String,
    /// The id of its picture.
    pub picture: String,
    /// A sentence about it, or else its riddle.
    pub description: String,
    /// How many things go into it.
    pub parts: usize,
    /// Which those are, if it is known.
    pub needs: Vec<Wanted>,
    /// Whether they are all in the bag.
    pub at_hand: bool,
    /// If not, a sentence that says where to look for one of them.
    pub clue: Option<String>,
    /// How long it takes, in seconds.
    pub takes: u64,
    /// The names of the species and the visitors that have been found to love it.
    pub loved_by: Vec<String>,
}
