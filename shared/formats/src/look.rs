//! The look of a skin that is made from another program's pictures.

use crate::Bundle;
use pocketkin_art::own_frames::DesktopFrames;

use serde::Serialize;
use std::collections::BTreeMap;

const PATH: &str = "looks/skin.toml";

#[derive(Default, Serialize)]
pub(crate) struct Look {
    pub frame_ms: Option<u16>,
    /// The tray's small pictures, by pose.
    pub frames: BTreeMap<String, Vec<String>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub sounds: BTreeMap<String, String>,
    pub desktop: DesktopFrames,
}

impl Look {
    pub fn add_to(mut self, pack: &mut Bundle) {
        self.desktop.loops = true;
        pack.add_toml(PATH, &self);
    }
}

impl Bundle {
    /// How many pictures its skin has for the desktop.
    pub fn large_pictures(&self) -> usize {
        self.0.keys().filter(|path| path.starts_with("sprites/full/")).count()
    }

    /// Whether it only adds to `older`, which was imported when less of a character was played. It can
    /// then take that one's place, and nothing that the owner has changed is lost.
    pub fn plays_more_of(&self, older: &Self) -> bool {
        let is_kept = |(path, old): (&String, &Vec<u8>)| {
            let Some(new) = self.0.get(path) else { return false };
            let tables = || toml::from_slice(old).ok().zip(toml::from_slice(new).ok());
            new == old || path == PATH && tables().is_some_and(|(old, new)| is_within(&old, &new))
        };
        self != older && !older.0.is_empty() && older.0.iter().all(is_kept)
    }
}

fn is_within(old: &toml::Value, new: &toml::Value) -> bool {
    let Some((old, new)) = old.as_table().zip(new.as_table()) else { return old == new };
    // A Codex pet used to wave for as long as it was happy.
    old.iter().all(|(key, old)| new.get(key).map_or(key == "happy", |new| is_within(old, new)))
}
