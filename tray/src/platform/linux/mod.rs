//! Linux: icon and pop-ups go over D-Bus, so a channel is all the event loop there is.

mod bus;
mod doorbell;
mod icon;
mod idle_on_gnome;
mod music;
mod panel;
mod popups;
mod quiet;
mod session;
mod wayland;
mod x11;

pub use icon::NativeIcon;
pub use popups::Popups;

use crate::{
    app::App,
    desktop::screen::{DisplayError, Screen},
    error::TrayError,
    message::Outbox,
};
use futures_lite::future::block_on;
use pocketkin_home::Home;
use pocketkin_programs::{
    desktop_entry,
    trays::{self, Panel, PopupSupport, Services},
};
use std::{sync::mpsc, time::Instant};

pub fn run(home: Home, opened_by_hand: bool) -> Result<(), TrayError> {
    pocketkin_process::heap::share_between_threads();
    pocketkin_process::heap::keep_no_large_blocks();
    introduce_to_plasma(&home);
    let (sender, messages) = mpsc::channel();
    let outbox = Outbox::new(move |message| drop(sender.send(message)));
    super::watch_signals(outbox.clone());
    session::watch(home.clone(), outbox.clone())?;
    let mut app = App::new(home, opened_by_hand, &outbox)?;
    loop {
        let message = match app.deadline() {
            Some(deadline) => {
                messages.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => messages.recv().ok(),
        };
        if message.is_some_and(|message| app.handle(message).is_break()) {
            // Dropping the icon would wait for a bus that may be gone. It goes with the process.
            std::mem::forget(app);
            return Ok(());
        }
        app.tick();
    }
}

/// Plasma keeps a missed pop-up in its history only for a program that has a desktop entry.
fn introduce_to_plasma(home: &Home) {
    let is_plasma = std::env::var("XDG_CURRENT_DESKTOP").is_ok_and(|names| names.contains("KDE"));
    let program = std::env::current_exe().unwrap_or_default();
    if let Some(program) = program.to_str().filter(|path| is_plasma && !path.is_empty())
        && let Err(why) = desktop_entry::provide(home, program)
    {
        log::warn!("no desktop entry: {why}");
    }
}

/// GNOME has no layer-shell, so there the pet goes through XWayland.
pub fn open_screen() -> Result<Box<dyn Screen>, DisplayError> {
    match wayland::Wayland::open()? {
        Some(screen) => Ok(Box::new(screen)),
        None if std::env::var_os("DISPLAY").is_none() => Err(DisplayError::Missing),
        None => Ok(Box::new(x11::X11::open().map_err(DisplayError::Failed)?)),
    }
}

/// Whether do-not-disturb is on, or the screen is locked.
pub fn wants_stillness() -> bool {
    block_on(quiet::is_on_or_locked())
}

pub fn has_music() -> bool {
    block_on(music::is_playing())
}

pub fn panel() -> Panel {
    block_on(panel::kind())
}

pub fn services(home: &Home) -> Services {
    block_on(async {
        Services {
            panel: panel::kind().await != Panel::Missing,
            icon_is_lost: match trays::pid(home) {
                Some(pid) => panel::has_lost(pid).await,
                None => false,
            },
            popups: match popups::server_name().await {
                None => PopupSupport::NoServer,
                Some(_) if quiet::is_on().await => PopupSupport::DoNotDisturb,
                Some(_) => PopupSupport::Shown,
            },
            ..Services::default()
        }
    })
}
