//! Messages, and their rendering. Internal to Pocketkin.
//!
//! Code holds no sentence. It makes a [`Message`], which is an id with arguments, and Fluent renders
//! that from `shared/builtin/languages`. An id's first word names its file. A pack's own lines have
//! no ids, and are translated by their wording.

mod arguments;
mod built_in;
mod catalogue;
mod fingerprint;
mod fluent_file;
mod language;
mod message;
mod reading;
mod rendering;
pub mod text;
mod translation;

pub use arguments::ToMessage;
pub use built_in::{BUILT_IN, BuiltIn};
pub use catalogue::{has as has_a_message, ids_starting_with};
pub use fluent_file::{BadFluent, FluentFile};
pub use language::{ENGLISH, Language, speak};
pub use message::{Joint, Message};
pub use translation::{Translation, built_in_messages, english_files};

/// Makes a [`Message`]. The id is a format string, so that a word can pick one of a family.
///
/// ```
/// use pocketkin_language::message;
/// let stat = pocketkin_protocol::Stat::Fullness;
/// assert_eq!(message!("narrator-need-{stat}", name = "Mochi").to_string(), "Mochi is hungry");
/// ```
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new(format_args!($id))
            $(.with(stringify!($name), &$crate::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A [`message!`] as text, for words that are shown at once and not kept.
#[macro_export]
macro_rules! render {
    ($($message:tt)+) => { $crate::message!($($message)+).to_string() };
}

/// A pack's name or line, with no blanks to fill, in the language that this process speaks.
pub fn translated(original: &str) -> String {
    Message::line(original).to_string()
}
