//! What every client needs: starting, reaching and following the daemon, and what the owner can do
//! now. Internal to Pocketkin.

pub mod autostart;
mod cache;
mod compact;
#[cfg(target_os = "linux")]
pub mod desktop_entry;
pub mod follow;
pub mod forwarded;
mod gauge;
pub mod going;
pub mod installation;
pub mod launch;
pub mod link;
mod login;
pub mod offers;
pub mod old_hooks;
mod platform;
mod request;
pub mod terminal;
mod time;
pub mod trays;
pub mod windows;
pub mod wording;
pub mod work;

pub use compact::CompactView;
pub use gauge::cells_filled;
pub use request::{NoResult, Request};
pub use time::{Days, LocalTime, back_at};
