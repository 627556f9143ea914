//! Starts Pocketkin at login.

#[cfg_attr(target_os = "linux", path = "xdg.rs")]
#[cfg_attr(not(target_os = "linux"), path = "launcher.rs")]
mod system;

use crate::installation::{self, InATemporaryFolder};
use pocketkin_home::Home;
use pocketkin_language::message;
use std::{io, path::PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum NotChanged {
    #[error("{}", message!("autostart-not-unicode", path = _0))]
    NotUnicode(PathBuf),
    #[error("{}", message!("autostart-no-programs"))]
    NoPrograms,
    #[error("{}", message!("autostart-not-changed", why = _0))]
    System(io::Error),
    #[error(transparent)]
    Temporary(#[from] InATemporaryFolder),
}

/// What runs at login.
struct Entry {
    /// Differs between installations, so that each has its own.
    name: String,
    program: String,
    arguments: Vec<String>,
}

impl Entry {
    fn of(home: &Home) -> Result<Self, NotChanged> {
        let text = |path: &std::path::Path| {
            path.to_str().map(str::to_owned).ok_or(NotChanged::NotUnicode(path.into()))
        };
        let program =
            installation::program("pocketkin-tray").or_else(|| installation::program("pocketkind"));
        let program = text(&program.ok_or(NotChanged::NoPrograms)?)?;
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

pub fn set(home: &Home, on: bool) -> Result<(), NotChanged> {
    if on {
        installation::check_that_it_will_stay()?;
    }
    system::set(&Entry::of(home)?, on).map_err(NotChanged::System)
}

pub fn is_on(home: &Home) -> bool {
    Entry::of(home).is_ok_and(|entry| system::is_on(&entry))
}

/// Whether the entry is known to start a program other than this one, as after a move.
pub fn is_stale(home: &Home) -> bool {
    Entry::of(home).is_ok_and(|entry| system::is_stale(&entry))
}
