//! Where each imported skin came from, so that `skin` can notice when it has been redrawn.
//!
//! This is kept apart from the pack, which may travel, and must not name paths on this machine.

use pocketkin_home::{Home, files};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

#[derive(Serialize, Deserialize)]
pub struct Source {
    pub place: PathBuf,
    /// A fingerprint of its files as they were imported.
    pub print: u64,
    #[serde(default)]
    edition: u32,
}

/// Goes up whenever an import makes more of the same files.
const EDITION: u32 = 1;

fn record(home: &Home, pack: &str) -> PathBuf {
    home.state("skin-sources").join(format!("{pack}.json"))
}

impl Source {
    pub fn new(place: &Path, print: u64) -> Option<Self> {
        Some(Self { place: std::path::absolute(place).ok()?, print, edition: EDITION })
    }

    pub fn is_outdated(&self) -> bool {
        self.edition < EDITION
    }

    pub fn of(home: &Home, pack: &str) -> Option<Self> {
        serde_json::from_slice(&files::read(&record(home, pack)).ok()?).ok()
    }

    /// The skin works without its record, so a failure here is not one of the import.
    pub fn remember(home: &Home, pack: &str, source: Option<&Self>) {
        match source.and_then(|source| serde_json::to_vec(source).ok()) {
            Some(bytes) => drop(files::replace(&record(home, pack), &bytes)),
            None => drop(std::fs::remove_file(record(home, pack))),
        }
    }
}
