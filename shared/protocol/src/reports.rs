//! Answers to calls that only look.

use serde::{Deserialize, Serialize};

/// The daemon's versions.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Greeting {
    /// The protocol's number.
    pub protocol: u32,
    /// The release.
    pub version: String,
}

/// One save on disk.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SaveEntry {
    /// Its name.
    pub name: String,
    /// Whether it is the open one.
    pub open: bool,
    /// Whether it was deleted. It can still be restored.
    pub deleted: bool,
    /// The name of its active pet.
    pub pet: Option<String>,
    /// The id of that pet's species.
    pub species: Option<String>,
    /// The id of its rule set.
    pub rules: Option<String>,
    /// When it was last written, in seconds since 1970.
    pub saved_at: Option<i64>,
    /// Why it cannot be read.
    pub trouble: Option<String>,
}

/// What a new game can be made of.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Choices {
    /// The species to offer for a first pet.
    pub species: Vec<Choice>,
    /// The rule sets, the default first.
    pub rules: Vec<Choice>,
    /// Names to suggest.
    pub names: Vec<String>,
}

/// A species or a rule set.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Choice {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// A sentence or two about it.
    pub description: String,
    /// The id of its pictures, if it has any.
    pub look: Option<String>,
}
