//! A look: how one creature is drawn, and how it sounds.

use crate::own_frames::DesktopFrames;
use pocketkin_language::render;
use pocketkin_notation::{Fault, TomlFile};
use serde::Deserialize;
use std::collections::BTreeMap;

pub(crate) struct Look {
    pub drawing: Drawing,
    /// Where an accessory's bottom centre sits.
    pub head: Option<[i16; 2]>,
    /// The build of its whole body, for the desktop and the window.
    pub build: Option<String>,
    /// A sprite that takes the place of each face's mouth: shut, and then open.
    pub beak: Option<String>,
    /// Degrees by which the body's colours turn round the colour wheel.
    pub hue: i16,
    /// The same for a creature of the rare colour, on top of that.
    pub rare_hue: i16,
    /// The look that takes its place once the creature is a child.
    pub child: Option<String>,
    pub pitch: f32,
    /// Its own sounds, by the name of the sound that each replaces.
    pub sounds: BTreeMap<String, String>,
    pub desktop: Option<DesktopFrames>,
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
    build: Option<String>,
    beak: Option<String>,
    frames: Option<BTreeMap<String, Vec<String>>>,
    frame_ms: Option<u16>,
    #[serde(default)]
    hue: i16,
    rare_hue: Option<i16>,
    child: Option<String>,
    pitch: Option<f32>,
    #[serde(default)]
    sounds: BTreeMap<String, String>,
    desktop: Option<DesktopFrames>,
}

impl Look {
    /// For a creature that has only one picture, such as a visitor.
    pub fn of_a_sprite(name: &str) -> Self {
        Self {
            drawing: Drawing::Layers { body: name.into(), face: None },
            head: None,
            build: None,
            beak: None,
            hue: 0,
            rare_hue: 0,
            child: None,
            pitch: 1.0,
            sounds: BTreeMap::new(),
            desktop: None,
        }
    }

    pub fn parse(file: &TomlFile) -> Result<Self, Fault> {
        let Written {
            body,
            face,
            head,
            build,
            beak,
            frames,
            frame_ms,
            hue,
            rare_hue,
            child,
            pitch,
            sounds,
            desktop,
        } = file.parse()?;
        desktop.iter().try_for_each(|desktop| desktop.check(file))?;
        let drawing = match (body, frames) {
            (Some(body), None) => Drawing::Layers { body, face },
            (None, Some(_)) if build.is_some() => {
                return Err(file.fault("build", render!("picture-build-needs-body")));
            }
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

        Ok(Self {
            drawing,
            head,
            build,
            beak,
            hue,
            rare_hue: rare_hue.unwrap_or(150),
            child,
            pitch,
            sounds,
            desktop,
        })
    }
}
