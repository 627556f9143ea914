//! What the daemon and the tray do as processes: their flags, their log and their heap. Internal to
//! Pocketkin.

pub mod arguments;
mod console;
pub mod heap;
pub mod logging;
