//! A place: a file in a pack's `places/`.

use crate::{
    Item,
    content::{Words, condition::Condition, effect::Effect, voice::Voice},
};
use pocketkin_language::message;
use pocketkin_notation::{Fault, Span, TomlFile};
use pocketkin_protocol::{Destination, build};
use serde::Deserialize;
use std::collections::BTreeMap;

pub const KINDS_OF_LINE: [&str; 5] = ["opening", "moment", "sighting", "ending", "postcard"];
const MOST_LINES_IN_A_CHAPTER: usize = 8;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    #[serde(skip)]
    pub id: String,
    pub name: Words,
    #[serde(default)]
    pub(crate) description: Words,
    /// Stands for the description while it is closed.
    #[serde(default)]
    pub(crate) hint: Words,
    #[serde(default)]
    pub(crate) opens: Condition,
    /// The shortest outing that gets there.
    #[serde(default)]
    pub(crate) takes: Span,
    pub(crate) spot: Option<[i16; 2]>,
    #[serde(default)]
    pub(crate) creatures: Vec<String>,
    /// Whether the creatures that no place lists live here.
    #[serde(default)]
    pub(crate) strays: bool,
    #[serde(default)]
    pub(crate) loot: Vec<String>,
    #[serde(default)]
    pub(crate) lines: Voice,
    #[serde(default)]
    pub(crate) chapters: Vec<Chapter>,
    /// Items that come with it. The pack takes them over as it is read.
    #[serde(default)]
    pub(crate) items: BTreeMap<String, Item>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: Words,
    pub lines: Vec<Words>,
    /// The story waits here until this holds.
    pub when: Option<Box<Condition>>,
    pub gives: Option<Box<Effect>>,
}

impl Place {
    pub(crate) fn parse(id: String, file: &TomlFile) -> Result<Self, Fault> {
        let place = Self { id, ..file.parse()? };
        let most = crate::mechanics::outings::LONGEST;
        if place.takes > most {
            return Err(file.fault("takes", message!("outing-length", most)));
        }
        let is_bad = |it: &Chapter| !(1..=MOST_LINES_IN_A_CHAPTER).contains(&it.lines.len());
        if let Some(index) = place.chapters.iter().position(is_bad) {
            let why = message!("place-chapter-length", most = MOST_LINES_IN_A_CHAPTER);
            return Err(file.fault(&format!("chapters.{index}.lines"), why));
        }
        if let Some(kind) = place.lines.occasions().find(|it| !KINDS_OF_LINE.contains(it)) {
            let why = message!("place-unknown-lines", kind, known = KINDS_OF_LINE.join(", "));
            return Err(file.fault(&format!("lines.{kind}"), why));
        }
        Ok(place)
    }

    pub fn picture(&self) -> String {
        super::picture_of("places", &self.id)
    }

    pub(crate) fn destination(&self) -> Destination {
        build!(Destination {
            id: self.id.clone(),
            name: self.name.to_string(),
            picture: self.picture()
        })
    }
}
