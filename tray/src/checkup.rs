//! What `pocketkin` asks of the desktop through this program, which has the libraries for it.

use crate::{desktop::lettering, error::TrayError, platform};
use pocketkin_client::link::spawn;
use pocketkin_home::Home;
use pocketkin_programs::trays::{PetSupport, Services};
use std::{io::Write, sync::mpsc, time::Duration};

const PATIENCE: Duration = Duration::from_secs(5);

fn print(report: serde_json::Value) -> Result<(), TrayError> {
    Ok(writeln!(std::io::stdout(), "{report}")?)
}

/// A display, a sound server or a disk with fonts may never answer.
pub fn in_time<T: Send + 'static>(check: fn() -> T) -> Option<T> {
    let (sender, answer) = mpsc::channel();
    spawn("check", move || drop(sender.send(check())));
    answer.recv_timeout(PATIENCE).ok()
}

fn has_sound() -> bool {
    rodio::DeviceSinkBuilder::open_default_sink().map(|mut it| it.log_on_drop(false)).is_ok()
}

/// `--check`, for `doctor`.
pub fn print_services(home: &Home) -> Result<(), TrayError> {
    print(serde_json::json!(Services {
        sound: in_time(has_sound).unwrap_or(false),
        pet: in_time(platform::pet_support).unwrap_or(PetSupport::NoAnswer),
        fonts: in_time(lettering::has_fonts).unwrap_or(false),
        ..platform::services(home)
    }))
}

/// `--panel`, for the commands that say where the pet is.
pub fn print_panel() -> Result<(), TrayError> {
    print(serde_json::json!(platform::panel()))
}
