//! What `pocketkin` asks of the desktop through this program, which has the libraries for it.

use pocketkin_client::trays::Services;
use pocketkin_home::Home;
use std::io::Write;

fn print(report: serde_json::Value) -> Result<(), String> {
    writeln!(std::io::stdout(), "{report}").map_err(|error| error.to_string())
}

/// `--check`, for `doctor`.
pub fn print_services(home: &Home) -> Result<(), String> {
    let sound =
        rodio::DeviceSinkBuilder::open_default_sink().map(|mut device| device.log_on_drop(false));
    print(serde_json::json!(Services { sound: sound.is_ok(), ..crate::platform::services(home) }))
}

/// `--panel`, for the commands that say where the pet is.
pub fn print_panel() -> Result<(), String> {
    print(serde_json::json!(crate::platform::panel()))
}
