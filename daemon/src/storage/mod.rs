//! Saves on disk.

pub mod backups;
pub mod catalogue;
pub mod diary;
mod open_save;

pub use open_save::OpenSave;

use pocketkin_protocol::{ErrorCode, Refusal};

pub fn failed(why: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::STORAGE, why)
}
