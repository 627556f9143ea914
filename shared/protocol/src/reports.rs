//! Answers to calls that only look.

use crate::{Change, EventKind, ItemKind, Outcome, Stat, lenient};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The daemon's versions.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Greeting {
    /// The protocol's number.
    pub protocol: u32,
    /// The release.
    pub version: String,
    /// The language of every text, such as `en`, `es` or `zh-CN`.
    pub language: String,
    /// Whether the caller is a guest. A daemon that is too old to know guests leaves this out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
}

/// One save on disk.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// That species' name, if it is installed.
    pub species_name: Option<String>,
    /// The id of its rule set.
    pub rules: Option<String>,
    /// That rule set's name, if it is installed.
    pub rules_name: Option<String>,
    /// When it was last written, in seconds since 1970.
    pub saved_at: Option<i64>,
    /// How its game ended, if it has.
    #[serde(deserialize_with = "lenient::value")]
    pub outcome: Option<Outcome>,
    /// Why it cannot be read.
    pub trouble: Option<String>,
}

/// A good backup of a save.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Backup {
    /// Its name, for `saves.restore`.
    pub name: String,
    /// When its game was last brought up to date, in seconds since 1970.
    pub saved_at: i64,
}

/// What a new game can be made of.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Choices {
    /// The species to offer for a first pet.
    pub species: Vec<Choice>,
    /// The rule sets, the default first.
    pub rules: Vec<Choice>,
    /// Names to suggest.
    pub names: Vec<String>,
    /// The saves that could be opened instead.
    pub saves: Vec<String>,
}

/// A species or a rule set.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Choice {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// A sentence or two about it.
    pub description: String,
    /// For a rule set, the id of its usual species.
    pub species: Option<String>,
    /// For a rule set, how to play, if it says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instructions: Option<String>,
    /// The id of its pictures, if it has any.
    pub look: Option<String>,
}

/// An item in the shop or the bag.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Item {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// What it is for.
    #[serde(deserialize_with = "lenient::value")]
    pub kind: ItemKind,
    /// Its price, if the shop sells it.
    pub price: Option<u64>,
    /// How many are in the bag.
    pub owned: u32,
    /// What it does to the rule set's stats.
    #[serde(deserialize_with = "lenient::entries")]
    pub changes: BTreeMap<Stat, f64>,
    /// What else it does, in a few words.
    pub note: String,
    /// Whether the active pet can do nothing with it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub useless: bool,
    /// Whether some recipe takes it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ingredient: bool,
    /// The id of the picture that shows when it is worn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// For an egg, the id of the species inside.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hatches: Option<String>,
    /// A line about it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// What the shop pays for one, if it buys it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worth: Option<u64>,
    /// Its price in other weeks, if it is one of this week's offers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub usual_price: Option<u64>,
    /// What would bring it into the shop.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<String>,
    /// For furniture, the name of its set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<String>,
    /// For clothing, where it is worn.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "lenient::value")]
    pub worn_on: Option<crate::WornOn>,
}

/// What has moved the stats lately.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Explanation {
    /// When the count began, in seconds since 1970.
    pub since: i64,
    /// The sum for each stat and cause, largest first.
    #[serde(deserialize_with = "lenient::items")]
    pub changes: Vec<Change>,
}

/// Something that will happen if the pet gets no care.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Prediction {
    /// When, in seconds since 1970.
    pub at: i64,
    /// How many seconds from now.
    pub seconds: f64,
    /// The stat that it concerns.
    #[serde(deserialize_with = "lenient::value")]
    pub stat: Option<Stat>,
    /// A sentence for a person.
    pub text: String,
}

/// A line of the diary.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DiaryEntry {
    /// When, in seconds since 1970.
    pub at: i64,
    /// What kind of thing happened.
    #[serde(deserialize_with = "lenient::value")]
    pub kind: EventKind,
    /// A sentence.
    pub text: String,
    /// The id of the pet that it is about. An entry from before pets had ids has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pet: Option<String>,
}

/// A place in the hall of fame.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Record {
    /// The pet's name.
    pub pet: String,
    /// The owner's name.
    pub owner: String,
    /// The id of the rule set.
    pub rules: String,
    /// The age that it reached, in `age_unit`s.
    pub age: f64,
    /// The rule set's unit of age.
    pub age_unit: String,
    /// The level that it reached.
    pub level: u32,
    /// How its game ended, if it has.
    #[serde(deserialize_with = "lenient::value")]
    pub outcome: Option<Outcome>,
    /// Whether its save is marked. Such records rank below the honest ones.
    pub cheated: bool,
}

/// One of the owner's pets.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct PetEntry {
    /// Its id, which never changes, and by which it can be named.
    pub id: String,
    /// Its place in the list, from 1, by which it can also be named.
    pub number: usize,
    /// Its name.
    pub name: String,
    /// The id of its species.
    pub species: String,
    /// That species' name.
    pub species_name: String,
    /// The id of its pictures.
    pub look: String,
    /// Its level.
    pub level: u32,
    /// The experience that brings its next level, if the rule set has levels.
    pub next_level: Option<u64>,
    /// Its bond, or 0 if the rule set has none.
    pub bond: f64,
    /// The stats that the rule set uses.
    #[serde(deserialize_with = "lenient::entries")]
    pub stats: BTreeMap<Stat, f64>,
    /// Whether it is the active one.
    pub active: bool,
    /// Its habits, tricks and keepsakes, as sentences.
    pub novelties: Vec<String>,
    /// How it looks, with its skin and its clothes.
    pub figure: crate::Figure,
    /// Those of its novelties that are animations.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub habits: Vec<Habit>,
    /// Its coat.
    pub coat: crate::Coat,
    /// That coat's name, if its species has any.
    pub coat_name: String,
    /// What it is like.
    pub temperament: crate::Temperament,
    /// The ids of its parents. One may be a pet that came on a calling card.
    pub parents: Vec<String>,
    /// Their names, in the same order.
    pub parent_names: Vec<String>,
    /// The ids of its friends.
    pub friends: Vec<String>,
    /// The ids of its rivals.
    pub rivals: Vec<String>,
    /// Whether it is out on the desktop.
    pub out: bool,
    /// Its temperament, tastes, friends and family, as sentences.
    pub about: Vec<String>,
    /// The id of an egg in the bag, if it is a parent of whoever is inside.
    pub egg: Option<String>,
}

/// A habit or a trick.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Habit {
    /// A sentence.
    pub text: String,
    /// The animation that shows it.
    pub animation: String,
    /// Where its sentence is among the pet's `novelties`, from 0.
    pub index: usize,
}

/// A page of the album.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct SpeciesEntry {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The id of its pictures.
    pub look: String,
    /// Whether one has been met.
    pub met: bool,
    /// Whether one is, or was, the owner's.
    pub owned: bool,
    /// Whether it is to be a surprise. A list then does not show its name.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    /// A sentence about it.
    pub description: String,
    /// How to come by one.
    pub hint: String,
    /// What its record means in play.
    pub facts: Vec<Fact>,
}

/// A line on a page of the album.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Fact {
    /// A word or two on what it is about.
    pub label: String,
    /// The rest.
    pub text: String,
}

/// The stats at one moment.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Sample {
    /// The id of the pet.
    #[serde(default)]
    pub pet: String,
    /// When, in seconds since 1970.
    pub at: i64,
    /// Their values.
    #[serde(deserialize_with = "lenient::entries")]
    pub stats: BTreeMap<Stat, f64>,
}
