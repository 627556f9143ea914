//! The commands, a file for each family.

pub mod autostart;
pub mod care;
pub mod cheat;
pub mod config;
pub mod daemon;
pub mod new;
pub mod paths;
pub mod saves;
pub mod status;
