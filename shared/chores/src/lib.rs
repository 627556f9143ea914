//! The work on an installation's files that both the command line and the window do: importing,
//! exporting, skins, plugins, coding agents and the doctor. Internal to Pocketkin.

pub mod agents;
pub mod doctor;
pub mod export;
mod failure;
pub mod intake;
mod next_step;
pub mod offline;
mod owner;
pub mod pictures;
pub mod plugins;
mod rules_file;
pub mod settings;
pub mod skins;
pub mod translations;

pub use failure::{Failure, Outcome};
pub use next_step::NextStep;
pub use owner::Owner;
pub use pocketkin_engine::LONGEST_NAME;
pub use rules_file::RulesFile;
