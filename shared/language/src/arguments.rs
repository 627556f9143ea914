//! What can be a message's argument.

use crate::Message;
use pocketkin_protocol::*;
use std::{
    borrow::Cow,
    path::{Path, PathBuf},
};

pub trait ToMessage {
    fn to_message(&self) -> Message;
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl<T: ToMessage + ?Sized> ToMessage for &T {
    fn to_message(&self) -> Message {
        T::to_message(self)
    }
}

impl<T: ToMessage> ToMessage for Option<T> {
    fn to_message(&self) -> Message {
        self.as_ref().map(T::to_message).unwrap_or_default()
    }
}

macro_rules! arguments {
    ($($($type:ty),+: |$value:ident| $message:expr;)+) => {$(
        arguments!(@each [$($type),+] $value $message);
    )+};
    (@each [$($type:ty),+] $value:ident $message:expr) => {$(
        impl ToMessage for $type {
            fn to_message(&self) -> Message {
                let $value = self;
                $message
            }
        }
    )+};
}

arguments! {
    str, String, Cow<'_, str>, char, std::io::Error, Refusal: |text| Message::Literal(text.to_string());
    Path, PathBuf: |path| Message::Literal(path.display().to_string());
    u8, u16, u32, u64, usize, i16, i32, i64: |number| Message::Number((*number).into());
    f64: |number| serde_json::Number::from_f64(*number).map(Message::Number).unwrap_or_default();

    // These are for a person to read. A word that they must type is passed as its `as_str`.
    Care: |care| crate::message!("word-care-{care}");
    Gender: |gender| crate::message!("word-gender-{gender}");
    ItemKind: |kind| crate::message!("word-kind-{kind}");
    Minigame: |game| crate::message!("word-game-{game}");
    Mood: |mood| crate::message!("word-mood-{mood}");
    Outcome: |outcome| crate::message!("word-outcome-{outcome}");
    PluginState: |state| crate::message!("word-plugin-{state}");
    Season: |season| crate::message!("word-season-{season}");
    Light: |light| crate::message!("word-light-{light}");
    Stage: |stage| crate::message!("word-stage-{stage}");
    Stat: |stat| crate::message!("word-stat-{stat}");
    Upbringing: |upbringing| crate::message!("word-upbringing-{upbringing}");
}

impl Message {
    /// A game's move, by the word that plays it: one of ours, or a hiding place that a rule set names.
    pub fn of_move(word: &str) -> Self {
        match crate::catalogue::has(&format!("move-{word}")) {
            true => crate::message!("move-{word}"),
            false => Self::line(word),
        }
    }
}
