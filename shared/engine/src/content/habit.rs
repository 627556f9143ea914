//! A habit or a trick: an entry in a pack's `habits.toml`. Its animation is `habits/NAME.toml`.

use super::Words;
use pocketkin_language::{Message, has_a_message, message, text::blanks};
use pocketkin_protocol::Streak;
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habit {
    /// What the owner is told when a pet takes it up.
    pub text: Announcement,
    /// A pet with this streak is likely to take it up, and one with the opposite streak never does.
    pub suits: Option<Streak>,
    /// If there are any, only these species and their further forms take it up.
    #[serde(default)]
    pub species: Vec<String>,
    /// Whether only rules with individuals have it.
    #[serde(default)]
    pub individual: bool,
}

/// A sentence about a pet, which is given the pet's `name`.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Written")]
pub struct Announcement(Message);

#[derive(Deserialize)]
#[serde(untagged, expecting = "a sentence in quotation marks")]
enum Written {
    Line(String),
    /// Ours are messages, since old diaries hold their ids.
    Message {
        message: String,
    },
}

impl TryFrom<Written> for Announcement {
    type Error = Message;

    fn try_from(written: Written) -> Result<Self, Message> {
        match written {
            Written::Line(line) => {
                if let Some(blank) = blanks(&line).into_iter().find(|it| *it != "name") {
                    return Err(message!("place-unknown-blank", blank = format!("{{{blank}}}")));
                }
                Ok(Self(Message::line(&Words::try_from(line)?)))
            }
            Written::Message { message: id } if has_a_message(&id) => {
                Ok(Self(Message::new(format_args!("{id}"))))
            }
            Written::Message { .. } => Err(message!("pack-not-a-sentence")),
        }
    }
}

impl Announcement {
    pub fn about(&self, name: &str) -> Message {
        self.0.clone().with("name", name)
    }
}
