//! `--check`: the part of `pocketkin doctor` that needs the desktop's libraries.

use std::io::Write;

pub fn print() -> Result<(), String> {
    let sound =
        rodio::DeviceSinkBuilder::open_default_sink().map(|mut device| device.log_on_drop(false));
    let (panel, notifications) = crate::platform::services();
    let report =
        serde_json::json!({"panel": panel, "notifications": notifications, "sound": sound.is_ok()});
    writeln!(std::io::stdout(), "{report}").map_err(|error| error.to_string())
}
