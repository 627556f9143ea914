//! Raising on macOS. Choosing among an app's windows takes a permission, so the whole app comes forward.

use crate::Outcome;
use pocketkin_process::Process;
use std::process::Command;

pub fn raise_the_window_of(lineage: &[Process], _: &str) -> Outcome {
    // Launch Services sets this for an app, and all that runs in it inherits it.
    let app = lineage.iter().find_map(|process| process.variable("__CFBundleIdentifier"));
    let status = Command::new("open").args(["-b", &app.ok_or("it runs in no app")?]).status()?;
    if !status.success() {
        return Err(format!("`open` ended with {status}").into());
    }
    Ok(())
}
