//! Whether the owner has yet to hear that an earlier release's hooks for coding agents need an update.
//! The tray asks this, and has no means of reading the agents' settings.

use crate::trays::leave_note;
use pocketkin_home::Home;
use pocketkin_protocol::Agent;
use std::path::PathBuf;

/// What a mark holds. That release's marks are empty.
pub const UP_TO_DATE: &str = "guarded";
const ASKED: &str = "old-hooks-asked";
const POPPED_UP: &str = "old-hooks-popped-up";

/// The file that is there while the owner wants this agent connected.
pub fn mark(home: &Home, agent: Agent) -> PathBuf {
    home.state(&format!("connected-to-{agent}"))
}

pub fn has_asked(home: &Home) -> bool {
    home.state(ASKED).exists()
}

pub fn note_as_asked(home: &Home) {
    let _ = pocketkin_home::files::replace(&home.state(ASKED), b"");
}

/// It is true only once.
pub fn should_pop_up(home: &Home) -> bool {
    let is_old = |agent: &Agent| mark(home, *agent).metadata().is_ok_and(|mark| mark.len() == 0);
    let is_news =
        Agent::ALL.iter().any(is_old) && !has_asked(home) && !home.state(POPPED_UP).exists();
    if is_news {
        leave_note(home, POPPED_UP, Some(""));
    }
    is_news
}
