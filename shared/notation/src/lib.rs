//! Text, TOML, durations and names, as people write them. Internal to Pocketkin.

mod fault;
mod hours;
pub mod names;
mod span;
pub mod text;
mod toml_file;
mod toml_slips;

pub use fault::Fault;
pub use hours::Hours;
pub use span::Span;
pub use toml_file::TomlFile;
