//! What `pocketkin` asks of the desktop through this program, which has the libraries for it.

use crate::{desktop::lettering, error::TrayError, platform};
use pocketkin_client::trays::Services;
use pocketkin_home::Home;
use std::io::Write;

fn print(report: serde_json::Value) -> Result<(), TrayError> {
    Ok(writeln!(std::io::stdout(), "{report}")?)
}

/// `--check`, for `doctor`.
pub fn print_services(home: &Home) -> Result<(), TrayError> {
    let sound =
        rodio::DeviceSinkBuilder::open_default_sink().map(|mut device| device.log_on_drop(false));
    let (sound, pet, fonts) = (sound.is_ok(), platform::pet_support(), lettering::has_fonts());
    print(serde_json::json!(Services { sound, pet, fonts, ..platform::services(home) }))
}

/// `--panel`, for the commands that say where the pet is.
pub fn print_panel() -> Result<(), TrayError> {
    print(serde_json::json!(platform::panel()))
}
