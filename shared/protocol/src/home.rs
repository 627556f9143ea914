//! The home that the owner furnishes, and those who are in it.

use crate::{lenient, vocabulary::*};
use serde::{Deserialize, Serialize};

/// How a pet looks.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Figure {
    /// The id of its pictures.
    pub look: String,
    /// How far it has grown.
    #[serde(deserialize_with = "lenient::value")]
    pub stage: Stage,
    /// Whether it has the rare colour.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rare: bool,
    /// The id of its accessory's picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accessory: Option<String>,
    /// Its clothes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub outfit: Vec<Garment>,
    /// Its coat, unless it is as its look was drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coat: Option<crate::Coat>,
}

/// A piece of clothing that is being worn.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Garment {
    /// The item's id.
    pub item: String,
    /// Its name.
    pub name: String,
    /// The id of its picture.
    pub picture: String,
    /// Where it is worn.
    #[serde(deserialize_with = "lenient::value")]
    pub on: WornOn,
}

/// The home.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Room {
    /// The room itself, and then the further areas that have been bought.
    pub areas: Vec<Area>,
    /// The furniture that is in the bag.
    pub stored: Vec<Piece>,
}

/// One part of the home: 224 pixels across and 120 down, with the floor from 80.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Area {
    /// `room`, or the id of the item that added it.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The id of its picture, unless it is made of a wallpaper and a flooring.
    pub backdrop: Option<String>,
    /// Whether it is under the sky.
    pub outdoors: bool,
    /// The season now.
    #[serde(deserialize_with = "lenient::value")]
    pub season: Season,
    /// The light now.
    #[serde(deserialize_with = "lenient::value")]
    pub light: Light,
    /// The id of the picture that a festival has hung in it.
    pub garland: Option<String>,
    /// Its furniture, from back to front.
    pub pieces: Vec<Piece>,
    /// The pets that are in it.
    pub occupants: Vec<Occupant>,
    /// The visitor who is waiting in it.
    pub visitor: Option<Caller>,
}

/// A piece of furniture. Points within it are counted from the top left of its picture.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Piece {
    /// The item's id.
    pub item: String,
    /// Its name.
    pub name: String,
    /// The id of its picture.
    pub picture: String,
    /// Where it goes.
    #[serde(deserialize_with = "lenient::value")]
    pub goes: Mount,
    /// Where the middle of its bottom edge is.
    pub at: [i16; 2],
    /// Whether it is mirrored.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub flipped: bool,
    /// Where a pet that uses it has its feet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<[i16; 2]>,
    /// Where its light is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub glow: Option<[i16; 2]>,
    /// The keepsakes on it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holds: Vec<Shelved>,
    /// A line about it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// What a pet does with it.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "lenient::value")]
    pub pastime: Option<Pastime>,
    /// Whether it is out on the desktop too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub out: bool,
}

/// A keepsake on a piece of furniture.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Shelved {
    /// The id of its picture.
    pub picture: String,
    /// Where it stands.
    pub at: [i16; 2],
}

/// A pet in the home.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Occupant {
    /// Its id.
    pub id: String,
    /// How it behaves, if the rule set has a household.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<crate::Character>,
    /// Its name.
    pub name: String,
    /// How it looks.
    pub figure: Figure,
    /// Whether it is the active pet.
    pub active: bool,
    /// The id of the piece of furniture that it is using.
    pub uses: Option<String>,
    /// What it is doing.
    #[serde(deserialize_with = "lenient::value")]
    pub doing: Option<Pastime>,
    /// Where its feet are, or where the piece that it uses is.
    pub at: [i16; 2],
}

/// A visitor who has called, and waits to be greeted.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Caller {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The id of its picture.
    pub picture: String,
}
