//! What differs between desktops: the event loop, pop-ups, and do-not-disturb.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
pub use linux::*;

#[cfg(not(target_os = "linux"))]
mod windowed;
#[cfg(not(target_os = "linux"))]
pub use windowed::*;

/// A session that ends sends these to its programs.
#[cfg(unix)]
fn watch_signals(post: crate::message::Post) {
    use signal_hook::{
        consts::{SIGHUP, SIGTERM},
        iterator::Signals,
    };
    if let Ok(mut signals) = Signals::new([SIGTERM, SIGHUP]) {
        crate::message::spawn("signals", move || {
            signals.forever().for_each(|_| post(crate::message::Message::LoggedOut));
        });
    }
}
