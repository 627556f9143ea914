//! The look of a skin that is made from another program's pictures.

use crate::Bundle;
use pocketkin_art::own_frames::DesktopFrames;
use pocketkin_language::text::fingerprint;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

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

    /// Whether it is the character of `older`, which was imported when less of one was played, and
    /// to which its owner has added nothing. It can then take that one's place with nothing lost.
    pub fn plays_more_of(&self, older: &Self) -> bool {
        let look = |pack: &Self| toml::from_slice::<toml::Table>(pack.0.get(PATH)?).ok();
        let loops =
            |look: &toml::Table| look.get("desktop").is_some_and(|it| it.get("loops").is_some());
        let Some((new, old)) = look(self).zip(look(older)) else { return false };
        let is_as_imported =
            old.keys().all(|key| ["frames", "frame_ms", "desktop"].contains(&&**key));
        if loops(&old) || !loops(&new) || !is_as_imported {
            return false;
        }

        let pixels = |png: &Vec<u8>| crate::pictures::read(png).ok().map(|it| fingerprint(&it));
        let ours: BTreeSet<_> = self.0.values().filter_map(pixels).collect();
        let mut theirs =
            older.0.iter().filter(|(path, _)| ![PATH, "pack.toml"].contains(&path.as_str()));
        theirs.all(|(_, png)| pixels(png).is_some_and(|print| ours.contains(&print)))
    }
}
