//! Messages, and their rendering. Internal to Pocketkin.
//!
//! Code holds no sentence. It makes a [`Message`], which is an id with arguments, and Fluent renders
//! that from `shared/builtin/messages/en`. An id's first word names its file.

mod arguments;
mod catalogue;
mod message;
mod reading;
mod rendering;
pub mod text;

pub use arguments::ToMessage;
pub use catalogue::ids_starting_with;
pub use message::{Joint, Message};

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
