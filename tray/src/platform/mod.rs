//! What differs between desktops: the event loop, pop-ups, do-not-disturb, and the pet's screen.

mod fullscreen;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
pub use linux::*;

#[cfg(any(windows, test))]
mod quiet_on_windows;
#[cfg(not(target_os = "linux"))]
mod windowed;
#[cfg(not(target_os = "linux"))]
pub use windowed::*;

use pocketkin_programs::trays::{Backend, PetSupport};

/// For `doctor`. On macOS a screen needs the event loop, which does not run for that.
pub fn pet_support() -> PetSupport {
    if cfg!(target_os = "macos") {
        return PetSupport::Through(Backend::MacOs);
    }
    match open_screen().and_then(|mut screen| Ok((screen.backend(), screen.desktop()?))) {
        Ok((_, desktop)) if desktop.monitors.is_empty() => PetSupport::NoMonitor,
        Ok((backend, _)) => PetSupport::Through(backend),
        Err(why) => PetSupport::NoScreen(why.to_string()),
    }
}

/// A session that ends sends these to its programs.
#[cfg(unix)]
fn watch_signals(outbox: crate::message::Outbox) {
    use signal_hook::{
        consts::{SIGHUP, SIGTERM},
        iterator::Signals,
    };
    if let Ok(mut signals) = Signals::new([SIGTERM, SIGHUP]) {
        pocketkin_client::link::spawn("signals", move || {
            for _ in signals.forever() {
                outbox.send(crate::message::Message::LoggedOut);
            }
        });
    }
}
