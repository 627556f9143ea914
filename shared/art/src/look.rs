//! A look: how one creature is drawn, and how it sounds.

use pocketkin_language::render;
use pocketkin_notation::{Fault, TomlFile};
use serde::Deserialize;
use std::collections::BTreeMap;

pub(crate) struct Look {
    pub drawing: Drawing,
    /// Where an accessory's bottom centre sits.
    pub head: Option<[i16; 2]>,
    /// Degrees by which the body's colours turn round the colour wheel.
    pub hue: i16,
    pub pitch: f32,
    /// Its own sounds, by the name of the sound that each replaces.
    pub sounds: BTreeMap<String, String>,
}

pub(crate) enum Drawing {
    /// A body that takes the shared faces, and so has every mood.
    Layers { body: String, face: Option<[i16; 2]> },
    /// Whole pictures, by pose. `content` is always there.
    Frames { poses: BTreeMap<String, Vec<String>>, ms: u16 },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    body: Option<String>,
    face: Option<[i16; 2]>,
    head: Option<[i16; 2]>,
    frames: Option<BTreeMap<String, Vec<String>>>,
    frame_ms: Option<u16>,
    #[serde(default)]
    hue: i16,
    pitch: Option<f32>,
    #[serde(default)]
    sounds: BTreeMap<String, String>,
}

impl Look {
    pub fn parse(file: &TomlFile) -> Result<Self, Fault> {
        let Written { body, face, head, frames, frame_ms, hue, pitch, sounds } = file.parse()?;
        let drawing = match (body, frames) {
            (Some(body), None) => Drawing::Layers { body, face },
            (None, Some(poses)) => {
                if !poses.contains_key("content") || poses.values().any(Vec::is_empty) {
                    return Err(file.fault("frames", render!("picture-pose-missing")));
                }
                Drawing::Frames { poses, ms: frame_ms.unwrap_or(150) }
            }
            _ => return Err(file.fault("body", render!("picture-body-or-frames"))),
        };
        let pitch = pitch.unwrap_or(1.0);
        if !(0.5..=2.0).contains(&pitch) {
            return Err(file.fault("pitch", render!("picture-pitch-range")));
        }
        Ok(Self { drawing, head, hue, pitch, sounds })
    }
}
