//! Pocketkin's programs on this machine: where they are, starting them now or at login, and the
//! marker files that they leave for each other. Internal to Pocketkin.

pub mod autostart;
#[cfg(target_os = "linux")]
pub mod desktop_entry;
pub mod going;
pub mod installation;
pub mod launch;
pub mod lettering;
mod login;
pub mod old_hooks;
mod platform;
pub mod terminal;
pub mod trays;
pub mod windows;
