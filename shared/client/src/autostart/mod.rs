//! Starts Pocketkin at login.

#[cfg_attr(target_os = "linux", path = "xdg.rs")]
#[cfg_attr(not(target_os = "linux"), path = "launcher.rs")]
mod system;

use crate::launch;
use pocketkin_home::Home;

/// What runs at login.
struct Entry {
    /// Differs between installations, so that each has its own.
    name: String,
    program: String,
    arguments: Vec<String>,
}

impl Entry {
    fn of(home: &Home) -> Result<Self, String> {
        let text = |path: &std::path::Path| {
            path.to_str()
                .map(str::to_owned)
                .ok_or(format!("{} is not valid Unicode", path.display()))
        };
        let program = launch::program("pocketkin-tray").or_else(|| launch::program("pocketkind"));
        let program = text(&program.ok_or("Pocketkin's programs are missing; reinstall it")?)?;
        Ok(match home.root() {
            None => Self { name: "pocketkin".into(), program, arguments: vec![] },
            Some(root) => Self {
                name: format!("pocketkin-{}", home.tag()),
                program,
                arguments: vec!["--dir".into(), text(root)?],
            },
        })
    }
}

pub fn set(home: &Home, on: bool) -> Result<(), String> {
    system::set(&Entry::of(home)?, on)
        .map_err(|why| format!("could not change start at login: {why}"))
}

pub fn is_on(home: &Home) -> bool {
    Entry::of(home).is_ok_and(|entry| system::is_on(&entry))
}

/// Whether the entry is known to start a program other than this one, as after a move.
pub fn is_stale(home: &Home) -> bool {
    Entry::of(home).is_ok_and(|entry| system::is_stale(&entry))
}
