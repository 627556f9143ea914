//! An installation on disk: folders, settings, packs, safe writes, autostart and launching.
//! Internal to Pocketkin.

pub mod arguments;
pub mod autostart;
mod builtin;
pub mod claim;
#[cfg(target_os = "linux")]
pub mod desktop_entry;
pub mod files;
mod folders;
pub mod follow;
pub mod heap;
pub mod instance;
pub mod launch;
pub mod logbook;
pub mod memo;
pub mod packs;
mod platform;
pub mod plugins;
pub mod settings;
pub mod staging;
pub mod terminal;
pub mod trays;

pub use files::FileError;
pub use folders::Home;
#[cfg(windows)]
pub use platform::user_of;
pub use settings::Settings;

/// The release of all three programs.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn machine_name() -> String {
    pocketkin_notation::text::plain(&gethostname::gethostname().to_string_lossy())
}

/// A moment, given in seconds since 1970, by this machine's clock.
pub fn local_time(seconds: i64, format: &str) -> String {
    let moment = jiff::Timestamp::from_second(seconds).unwrap_or_default();
    moment.to_zoned(jiff::tz::TimeZone::system()).strftime(format).to_string()
}
