//! What the owner is asked, and what they might do next.

use crate::{Caller, Destination, Figure, Wanted, lenient, words::words};
use serde::{Deserialize, Serialize};

/// A fork in a story. It waits until `choose` answers it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Question {
    /// Its id.
    pub id: String,
    /// A few words to head it.
    pub title: String,
    /// What has happened, and what is asked.
    pub text: String,
    /// The id of its picture.
    pub picture: String,
    /// Where it happened, if that matters.
    pub place: Option<Destination>,
    /// The answers. The first is number 1.
    pub choices: Vec<Answer>,
}

/// One answer to a question.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Answer {
    /// A few words for a button.
    pub text: String,
    /// What it uses up.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub takes: Vec<Wanted>,
    /// Whether it was given when the question last came.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub tried: bool,
}

/// A visitor whom the owner has met.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Friend {
    /// Who it is.
    pub visitor: Caller,
    /// How well they know the owner. Presents and granted requests add to it.
    pub hearts: u32,
    /// The hearts at which they next confide something, unless they have told it all.
    pub next_confidence: Option<u32>,
    /// What they have asked for.
    pub request: Option<Wanted>,
    /// Whether they would take a present. They take one for each call.
    pub takes_a_present: bool,
    /// The names of the dishes that they have been found to love.
    pub loves: Vec<String>,
}

/// Who has come to a birthday party.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Party {
    /// The owner's other pets.
    pub pets: Vec<Figure>,
    /// The visitors who know the owner best.
    pub visitors: Vec<Caller>,
}

/// One thing that the owner might do next.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Suggestion {
    /// What kind of thing.
    #[serde(deserialize_with = "lenient::value")]
    pub kind: SuggestionKind,
    /// A sentence for a person.
    pub text: String,
    /// The id of the place or the visitor that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub about: Option<String>,
}

words! {
    /// What a suggestion is to do.
    SuggestionKind {
        Outing = "outing",
        Question = "question",
        Garden = "garden",
        Kitchen = "kitchen",
        Give = "give",
        Fishing = "fishing",
        Dash = "dash",

    }
}
