//! What every client needs: talking with the daemon, and what the owner can do now. Internal to
//! Pocketkin.

mod cache;
mod compact;
pub mod family_tree;
pub mod follow;
pub mod forwarded;
mod gauge;
pub mod link;
pub mod offers;
mod request;
mod time;
pub mod wording;
pub mod work;

pub use compact::CompactView;
pub use gauge::cells_filled;
pub use request::{NoResult, Request};
pub use time::{Days, LocalTime, back_at};
