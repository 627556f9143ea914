//! What the pet remembers of this desktop from one day to the next.

use pocketkin_home::{Home, files};
use pocketkin_roam::Position;

const FILE: &str = "desktop-place.json";

pub fn place(home: &Home) -> Option<Position> {
    serde_json::from_slice(&files::read(&home.state(FILE)).ok()?).ok()
}

pub fn keep_place(home: &Home, place: &Position) {
    let bytes = serde_json::to_vec(place).unwrap_or_default();
    if let Err(why) = files::write_aside_and_rename(&home.state(FILE), &bytes, files::Flush::Later)
    {
        log::warn!("the pet's place is not kept: {why}");
    }
}

fn marker(home: &Home) -> std::path::PathBuf {
    home.state("told-of-the-desktop-pet")
}

/// Whether it has said how to put it away.
pub fn has_introduced_itself(home: &Home) -> bool {
    marker(home).exists()
}

pub fn note_introduction(home: &Home) {
    let _ = std::fs::write(marker(home), "");
}
