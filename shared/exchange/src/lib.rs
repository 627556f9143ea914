//! Bringing files in, and sending them out: saves, packs, skins, translations, plugins and pictures.
//! Internal to Pocketkin.

pub mod card;
pub mod export;
pub mod intake;
pub mod offline;
pub mod pictures;
pub mod plugins;
mod rules_file;
pub mod skins;
pub mod translations;

pub use pocketkin_engine::LONGEST_NAME;
pub use rules_file::RulesFile;
