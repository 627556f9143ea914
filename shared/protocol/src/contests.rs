//! The games of skill.

use crate::{Destination, Memento, lenient, words::words};
use serde::{Deserialize, Serialize};

/// All that decides a round of a game of skill, besides the moves that are yet to come.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Course {
    /// Lays out the fish, or the obstacles.
    pub seed: u32,
    /// Whether it is the easy setting.
    pub easy: bool,
    /// Where it is played.
    pub place: Option<Destination>,
    /// What the pet brings to a dash.
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "lenient::items")]
    pub knacks: Vec<Knack>,
    /// The kind of each fish, in the order in which they are laid out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fish: Vec<Memento>,
    /// The moves that have been kept, as `play` takes them.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub moves: String,
    /// The sixtieth of a second up to which those go.
    pub until: u32,
}

words! {
    /// What a pet's build or temperament does for it in a dash.
    Knack {
        /// It runs faster, and so meets more to score on.
        Swift = "swift",
        /// It can jump once more in the air.
        Springy = "springy",
        /// It sinks slowly while the button is held.
        Floaty = "floaty",
        /// Its first bump costs it nothing.
        Sturdy = "sturdy",
        /// It gets through narrower gaps.
        Careful = "careful",
        /// It collects stars from further off.
        Winsome = "winsome",
        /// It runs slower.
        Unhurried = "unhurried",
        /// A bump costs it only half its run of successes.
        Poised = "poised",
    }
}

/// How well a game of skill has been played.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Standings {
    /// The best score.
    pub best: u32,
    /// The best score on the easy setting.
    pub best_easy: u32,
    /// The ribbons, known or not, from the lowest.
    pub ribbons: Vec<Memento>,
}

/// A place to fish.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Water {
    /// The place.
    pub place: Destination,
    /// Whether a kind that has never been caught is there now.
    pub stranger: bool,
    /// Its kinds of fish, known or not.
    pub fish: Vec<Memento>,
}
