//! An installation on disk: folders, locks, settings, packs and safe writes. Internal to Pocketkin.

mod builtin;
pub mod claim;
pub mod diary;
pub mod files;
mod folders;

pub mod instance;
pub mod languages;
pub mod last_reports;
pub mod logbook;
pub mod memo;
pub mod packs;
mod platform;
pub mod plugins;
mod renaming;
pub mod settings;
pub mod staging;

pub use files::FileError;
pub use folders::{DIR_VARIABLE, Home, MACHINE, NoHome, unsynced_folder};
#[cfg(windows)]
pub use platform::user_of;
pub use settings::Settings;

/// The release of all three programs.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn machine_name() -> String {
    pocketkin_language::text::plain(&gethostname::gethostname().to_string_lossy())
}
