//! What the pet remembers of this desktop from one day to the next.

use pocketkin_home::{Home, files};
use pocketkin_roam::Position;
use serde::{Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;

const PLACE: &str = "desktop-place.json";
const FURNITURE: &str = "desktop-furniture.json";

fn read<T: DeserializeOwned>(home: &Home, file: &str) -> Option<T> {
    serde_json::from_slice(&files::read(&home.state(file)).ok()?).ok()
}

fn keep(home: &Home, file: &str, value: &impl Serialize) {
    let bytes = serde_json::to_vec(value).unwrap_or_default();
    if let Err(why) = files::write_aside_and_rename(&home.state(file), &bytes, files::Flush::Later)
    {
        log::warn!("{file} is not kept: {why}");
    }
}

pub fn place(home: &Home) -> Option<Position> {
    read(home, PLACE)
}

pub fn keep_place(home: &Home, place: &Position) {
    keep(home, PLACE, place);
}

pub fn furniture(home: &Home) -> BTreeMap<String, f64> {
    read(home, FURNITURE).unwrap_or_default()
}

pub fn keep_furniture(home: &Home, places: &BTreeMap<String, f64>) {
    keep(home, FURNITURE, places);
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
