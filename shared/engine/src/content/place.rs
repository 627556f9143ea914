//! A place: a file in a pack's `places/`.

use crate::{
    Item,
    content::{Words, condition::Condition, effect::Effect, voice::Voice},
};
use pocketkin_language::{message, text};
use pocketkin_notation::{Fault, Span, TomlFile};
use pocketkin_protocol::{Destination, Light, Season, build};
use serde::Deserialize;
use std::collections::BTreeMap;

pub const LONGEST_OUTING: Span = Span::hours(8);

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
    /// Whether the creatures that no place lists live here. A pack's place cannot claim them.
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

pub(super) fn unknown_blank(line: &str, known: &[&str]) -> Option<String> {
    let mut unknown = None;
    text::fill(line, |key| {
        unknown = unknown.take().or((!known.contains(&key)).then(|| format!("{{{key}}}")));
        None
    });
    unknown
}

impl Place {
    pub(crate) fn parse(id: String, file: &TomlFile) -> Result<Self, Fault> {
        let mut place = Self { id, ..file.parse()? };
        place.strays &= !place.id.contains(':');
        let most = LONGEST_OUTING;
        if place.takes > most {
            return Err(file.fault("takes", message!("outing-length", most)));
        }

        let is_bad = |it: &Chapter| !(1..=MOST_LINES_IN_A_CHAPTER).contains(&it.lines.len());
        if let Some(index) = place.chapters.iter().position(is_bad) {
            let why = message!("place-chapter-length", most = MOST_LINES_IN_A_CHAPTER);
            return Err(file.fault(&format!("chapters.{index}.lines"), why));
        }

        let times =
            Season::ALL.iter().map(|it| it.as_str()).chain(Light::ALL.iter().map(|it| it.as_str()));
        let times: Vec<_> = ["any"].into_iter().chain(times).collect();
        for (kind, time, mut lines) in place.lines.entries() {
            let fault = |why| Err(file.fault(&format!("lines.{kind}.{time}"), why));
            let blanks = if kind == "sighting" { &["name", "wild"][..] } else { &["name"] };
            if !KINDS_OF_LINE.contains(&kind) {
                return fault(message!(
                    "place-unknown-lines",
                    kind,
                    known = KINDS_OF_LINE.join(", ")
                ));
            } else if !times.contains(&time) {
                return fault(message!(
                    "place-unknown-lines",
                    kind = time,
                    known = times.join(", ")
                ));
            } else if let Some(blank) = lines.find_map(|line| unknown_blank(line, blanks)) {
                return fault(message!("place-unknown-blank", blank));
            }
        }

        for (index, chapter) in place.chapters.iter().enumerate() {
            if let Some(blank) =
                chapter.lines.iter().find_map(|line| unknown_blank(line, &["name"]))
            {
                return Err(file.fault(
                    &format!("chapters.{index}.lines"),
                    message!("place-unknown-blank", blank),
                ));
            }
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
