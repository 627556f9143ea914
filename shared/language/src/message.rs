//! Something to tell a person, in a form that can be kept, compared and rendered later.

use crate::ToMessage;
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap, fmt};

/// Saves and diaries hold these, so an id that has been released keeps its meaning and its arguments.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Message {
    /// Words that are the same in every language: a pet's name, a program's words, or format 1's prose.
    Literal(String),
    Number(serde_json::Number),
    Id {
        id: Cow<'static, str>,
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        args: BTreeMap<Cow<'static, str>, Message>,
    },
    /// A pack's or a plugin's line as it was written, with what fills its `{blanks}`.
    Line {
        line: String,
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        args: BTreeMap<Cow<'static, str>, Message>,
    },
    /// An item, by its id. Its name is kept too, since its pack may be removed.
    Item {
        item: String,
        name: String,
    },
    /// A species, likewise.
    Species {
        species: String,
        name: String,
    },
    List {
        joint: Joint,
        parts: Vec<Message>,
    },
}

/// What stands between the parts of a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Joint {
    And,
    Or,
    Commas,
    Clauses,
    Sentences,
}

impl Default for Message {
    fn default() -> Self {
        Self::Literal(String::new())
    }
}

impl Message {
    /// Use [`message!`](crate::message), which the tests can find.
    pub fn new(id: fmt::Arguments) -> Self {
        let id = id.as_str().map_or_else(|| id.to_string().into(), Cow::from);
        debug_assert!(crate::catalogue::has(&id), "the message `{id}` has no English text");
        Self::Id { id, args: BTreeMap::new() }
    }

    pub fn line(line: &str) -> Self {
        if line.is_empty() {
            Self::default()
        } else {
            Self::Line { line: line.into(), args: BTreeMap::new() }
        }
    }

    /// A program's words as a line. If they fit one of `lines`, it is that one with its blanks filled.
    pub fn recognise(words: &str, lines: &[String]) -> Self {
        let fit = |line: &String| {
            let values = crate::text::unfill(line, words)?.into_iter();
            let args = values.map(|(key, value)| (key.to_owned().into(), value.to_message()));
            Some(Self::Line { line: line.clone(), args: args.collect() })
        };
        lines.iter().find_map(fit).unwrap_or_else(|| words.to_message())
    }

    pub fn with(mut self, name: &'static str, value: &(impl ToMessage + ?Sized)) -> Self {
        match &mut self {
            Self::Line { line, .. } if !line.contains(&format!("{{{name}}}")) => {}
            Self::Id { args, .. } | Self::Line { args, .. } => {
                args.insert(name.into(), value.to_message());
            }
            _ => {}
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Literal(words) if words.is_empty())
    }

    /// Empty parts are left out.
    fn list(joint: Joint, parts: impl IntoIterator<Item: ToMessage>) -> Self {
        let parts = parts.into_iter().map(|part| part.to_message());
        let mut parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        if parts.len() < 2 { parts.pop().unwrap_or_default() } else { Self::List { joint, parts } }
    }

    /// "a, b and c".
    pub fn and(parts: impl IntoIterator<Item: ToMessage>) -> Self {
        Self::list(Joint::And, parts)
    }

    /// "a, b or c".
    pub fn or(parts: impl IntoIterator<Item: ToMessage>) -> Self {
        Self::list(Joint::Or, parts)
    }

    /// "a, b, c".
    pub fn commas(parts: impl IntoIterator<Item: ToMessage>) -> Self {
        Self::list(Joint::Commas, parts)
    }

    /// "a; b; c".
    pub fn clauses(parts: impl IntoIterator<Item: ToMessage>) -> Self {
        Self::list(Joint::Clauses, parts)
    }

    /// One whole sentence after another.
    pub fn sentences(parts: impl IntoIterator<Item: ToMessage>) -> Self {
        Self::list(Joint::Sentences, parts)
    }

    /// Puts another sentence after this one.
    pub fn add_sentence(&mut self, next: Self) {
        *self = Self::sentences([std::mem::take(self), next]);
    }
}
