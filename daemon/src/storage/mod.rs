//! Saves on disk.

mod arrival;
pub mod backups;
pub mod catalogue;
pub mod diary;
mod error;
mod open_save;

pub use error::SaveError;
pub use open_save::{OpenSave, new_run};

use pocketkin_protocol::{ErrorCode, Refusal};

pub fn failed(why: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::STORAGE, why)
}
