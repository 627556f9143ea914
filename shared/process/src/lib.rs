//! What our programs do as processes: their flags, their log and their heap; and what they can see of
//! other processes. Internal to Pocketkin.

pub mod arguments;
mod console;
pub mod heap;
pub mod logging;
mod others;

pub use others::{Process, TerminalUse};
