//! Tells whether the login in which this desktop's tray began has ended.
//!
//! A login has its own display, and so its own socket, even if that has the last one's name.

use crate::{platform, trays};
use pocketkin_home::{Home, files::Stamp};
use pocketkin_language::text::fingerprint;
use std::path::Path;

fn note_file() -> String {
    format!("trays/{}.login", trays::this_desktop())
}

fn identity(socket: &Path) -> String {
    fingerprint(format!("{:?}", Stamp::of(socket)).as_bytes()).to_string()
}

pub fn note_this_one(home: &Home) {
    let note = platform::display_socket().map(|it| format!("{} {}", identity(&it), it.display()));
    trays::leave_note(home, &note_file(), note.as_deref());
}

/// Only a process whose own display is there can say so. Any other would put a tray in its place
/// that is no better.
pub fn has_ended(home: &Home) -> bool {
    let Ok(note) = std::fs::read_to_string(home.state(&note_file())) else { return false };
    let Some((then, socket)) = note.split_once(' ') else { return false };
    identity(Path::new(socket)) != then && platform::display_socket().is_some()
}
