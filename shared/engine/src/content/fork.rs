//! Forks in a story: a file in a pack's `forks/`.

use crate::{
    Item,
    content::{Words, condition::Condition, effect::Effect, place::unknown_blank},
};
use pocketkin_language::message;
use pocketkin_notation::{Fault, TomlFile};
use serde::Deserialize;
use std::collections::BTreeMap;

const MOST_CHOICES: usize = 4;
const MOST_LINES: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForkFile {
    /// Items that come with them.
    #[serde(default)]
    pub items: BTreeMap<String, Item>,
    pub forks: BTreeMap<String, Fork>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fork {
    #[serde(skip)]
    pub id: String,
    pub title: Words,
    pub(crate) text: Words,
    /// With none it can happen anywhere, and is asked only once.
    pub(crate) place: Option<String>,
    pub(crate) when: Option<Box<Condition>>,
    /// The id of another fork, whose picture it has.
    pub(crate) picture: Option<String>,
    pub(crate) choices: Vec<Choice>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: Words,
    /// Items that it uses up.
    #[serde(default)]
    pub takes: Vec<String>,
    pub lines: Vec<Words>,
    pub gives: Option<Box<Effect>>,
}

impl ForkFile {
    pub(crate) fn parse(file: &TomlFile) -> Result<Self, Fault> {
        let written: Self = file.parse()?;
        for (name, Fork { text, choices, .. }) in &written.forks {
            let fault = |why| Err(file.fault(&format!("forks.{name}"), why));
            // A question that nobody could answer would hold up all the others.
            let can_be_answered = choices.iter().any(|choice| choice.takes.is_empty());
            let are_told = choices.iter().all(|it| (1..=MOST_LINES).contains(&it.lines.len()));
            if !(2..=MOST_CHOICES).contains(&choices.len()) || !can_be_answered || !are_told {
                return fault(message!("fork-choices", most = MOST_CHOICES, lines = MOST_LINES));
            }

            let mut lines = choices.iter().flat_map(|choice| &choice.lines).chain([text]);
            if let Some(blank) = lines.find_map(|line| unknown_blank(line, &["name"])) {
                return fault(message!("place-unknown-blank", blank));
            }
        }
        Ok(written)
    }
}

impl Fork {
    pub fn picture(&self) -> String {
        super::picture_of("forks", self.picture.as_ref().unwrap_or(&self.id))
    }
}
