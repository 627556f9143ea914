//! A line that a pack has written.

use pocketkin_language::{Message, ToMessage, message, text};
use serde::Deserialize;

/// In characters. Some lines are kept in the save, which must stay small.
const LONGEST: usize = 500;

/// Plain text, with no control character in it.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Words(Box<str>);

impl TryFrom<String> for Words {
    type Error = Message;

    fn try_from(words: String) -> Result<Self, Message> {
        if words.chars().count() > LONGEST {
            return Err(message!("pack-line-too-long", most = LONGEST));
        }
        Ok(Self(text::plain(&words).into()))
    }
}

impl std::ops::Deref for Words {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl ToMessage for Words {
    fn to_message(&self) -> Message {
        Message::line(self)
    }
}

/// In the language that is spoken.
impl std::fmt::Display for Words {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.to_message().fmt(f)
    }
}
