//! Talk to a [Pocketkin](crate) pet.
//!
//! The daemon speaks JSON-RPC 2.0, one object a line. Each method is a type in [`calls`]; with the
//! `client` feature, `Client` sends them over the local socket.
//!
//! Every type may gain fields and variants in a later release. Make one with [`build!`], and give
//! each `match` a wildcard arm. A word that this version does not know is left out of a list or a
//! map, and elsewhere reads as `None` or as its type's first value.

#![warn(missing_docs)]
#![recursion_limit = "1024"]

pub mod calls;
mod choices;
#[cfg(feature = "client")]
mod client;
mod contests;
mod error;
mod event;
mod home;
mod individuals;
mod lenient;
#[cfg(feature = "client")]
mod link;
mod making;
mod places;
mod plugins;
mod reports;
mod scrapbook;
mod status;
mod vocabulary;
mod words;
mod work;

pub use choices::*;
#[cfg(feature = "client")]
pub use client::{Client, ClientError};
pub use contests::*;
pub use error::{ErrorCode, Refusal, Remedy};
pub use event::*;
pub use home::*;
pub use individuals::*;
pub use making::*;
pub use places::*;
pub use plugins::*;
pub use reports::*;
pub use scrapbook::*;
pub use status::*;
pub use vocabulary::*;
pub use words::UnknownWord;
pub use work::*;

/// The protocol's own number. It changes only if old clients could no longer be served.
pub const PROTOCOL: u32 = 1;

/// The longest line that the daemon reads, in bytes.
pub const LONGEST_LINE: usize = 1 << 20;

/// Makes one of this crate's structs from the fields that you name; the rest take their defaults.
///
/// ```
/// use pocketkin_protocol::{Care, build, calls::Act};
/// let wash = build!(Act { action: Care::Wash });
/// assert_eq!(wash.item, None);
/// ```
#[macro_export]
macro_rules! build {
    ($type:path { $($field:ident $(: $value:expr)?),* $(,)? }) => {{
        let mut built = <$type>::default();
        $(built.$field = $crate::build!(@value $field $($value)?);)*
        built
    }};
    (@value $field:ident) => { $field };
    (@value $field:ident $value:expr) => { $value };
}
