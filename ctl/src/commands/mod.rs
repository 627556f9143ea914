//! The commands, a file for each family.

pub mod autostart;
pub mod care;
pub mod cheat;
pub mod collect;
pub mod config;
pub mod daemon;
pub mod doctor;
pub mod explain;
pub mod export;
pub mod import;
pub mod manuals;
pub mod new;
pub mod pack;
pub mod paths;
pub mod play;
pub mod plugin;
pub mod rules;
pub mod saves;
pub mod shop;
pub mod simulate;
pub mod skin;
pub mod status;
pub mod uncheat;
pub mod window;
pub mod work;
