//! Reads what people write: TOML, durations, hours and names. Internal to Pocketkin.

mod encoding;
mod fault;
mod hours;
pub mod names;
mod span;
pub mod translation;

mod toml_file;
mod toml_slips;

pub use encoding::decode;
pub use fault::Fault;
pub use hours::{Hours, NotHours};
pub use span::{NotADuration, Span};
pub use toml_file::TomlFile;
