//! Other programs' files, to and from ours. Internal to Pocketkin.

mod bundle;
pub mod hercules;

pub use bundle::{Bundle, read_file};
