//! One tray for each desktop: their locks, and starting and ending them.

use crate::{
    FileError, Home, files,
    instance::{Lock, wait_until},
    launch, platform,
};
use pocketkin_notation::text::fingerprint;
use std::{path::PathBuf, time::Duration};

/// The name on the session bus that a Linux panel takes if it can show the icon.
pub const PANEL_SERVICE: &str = "org.kde.StatusNotifierWatcher";
pub const NO_PANEL: &str = "No panel here can show tray icons. On GNOME, install the AppIndicator \
    extension; with an older tray, run snixembed. Meanwhile, `pocketkin` shows your pet in a terminal.";

const UNWANTED: &str = "no-tray";

pub fn on_a_desktop() -> bool {
    platform::desktop().is_some()
}

fn own_lock(home: &Home) -> PathBuf {
    let desktop = platform::desktop().unwrap_or_default();
    home.state("trays").join(format!("{:016x}.lock", fingerprint(desktop.as_bytes())))
}

/// Makes this process its desktop's tray, unless there is one.
pub fn claim(home: &Home) -> Result<Option<Lock>, FileError> {
    let path = own_lock(home);
    let lock = Lock::take(&path)?;
    if lock.is_some() {
        // Apart from the lock, which Windows lets nobody else read.
        let _ = std::fs::write(path.with_extension("pid"), std::process::id().to_string());
    }
    Ok(lock)
}

pub fn is_running(home: &Home) -> bool {
    Lock::is_held(&own_lock(home))
}

/// Remembers `start --no-tray`, until the daemon is next started.
pub fn set_wanted(home: &Home, wanted: bool) {
    let marker = home.state(UNWANTED);
    let _ = if wanted { std::fs::remove_file(marker) } else { std::fs::write(marker, "") };
}

pub fn is_wanted(home: &Home) -> bool {
    !home.state(UNWANTED).exists()
}

/// Starts this desktop's tray, if there is a desktop and a tray program. Says if one runs.
pub fn start(home: &Home) -> Result<bool, String> {
    let program = launch::program("pocketkin-tray");
    let Some(program) = program.filter(|_| on_a_desktop() && is_wanted(home)) else {
        return Ok(false);
    };
    if is_running(home) {
        return Ok(true);
    }
    let mut child = launch::detached(home, program)
        .arg("--attach")
        .spawn()
        .map_err(|error| format!("could not start the tray: {error}"))?;
    wait_until(Duration::from_secs(5), || {
        is_running(home) || matches!(child.try_wait(), Ok(Some(_)))
    });
    launch::forget(child);
    match is_running(home) {
        true => Ok(true),
        false => Err("the tray did not start; run `pocketkin-tray` to see why".into()),
    }
}

/// Ends the trays of every desktop. They get `grace` to go by themselves.
pub fn stop_all(home: &Home, grace: Duration) -> bool {
    let folder = home.state("trays");
    let running = || {
        let locks = files::names_in(&folder).into_iter().filter(|name| name.ends_with(".lock"));
        locks.map(|name| folder.join(name)).filter(|lock| Lock::is_held(lock)).collect::<Vec<_>>()
    };
    wait_until(grace, || running().is_empty());
    for lock in running() {
        let pid = std::fs::read_to_string(lock.with_extension("pid")).ok();
        pid.and_then(|pid| pid.parse().ok()).inspect(|pid| platform::ask_to_end(*pid));
    }
    wait_until(Duration::from_secs(5), || running().is_empty())
}
