//! Saves on disk.
//!
//! A save is `saves/NAME.json`, which any machine may write. So that nothing depends on which of
//! them a sync tool lets win, each also writes its version into the game's [folder](game_folder),
//! and a machine plays the join of all that it can find.

pub mod backups;
pub mod catalogue;
pub mod diary;
mod error;
mod game_folder;
pub mod history;
mod open_save;
mod strays;
pub mod upgrade;

pub use error::SaveError;
pub use open_save::{Now, OpenSave, WentBack};

use pocketkin_engine::MachineId;
use pocketkin_home::Home;
use pocketkin_protocol::{ErrorCode, Refusal};

pub fn failed(why: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::STORAGE, why)
}

fn this_machine(home: &Home) -> MachineId {
    home.writer().parse().unwrap_or_default()
}

/// For a write whose failure loses nothing, and so refuses nothing.
fn log_any(outcome: Result<(), impl std::fmt::Display>) {
    if let Err(error) = outcome {
        log::warn!("{error}");
    }
}
