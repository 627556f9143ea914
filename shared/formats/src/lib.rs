//! Other programs' files, to and from ours. Internal to Pocketkin.

mod bundle;
pub mod civ2;
pub mod codex;
pub mod cypet;
pub mod hercules;
mod pictures;

pub use bundle::{Bundle, read_file};
