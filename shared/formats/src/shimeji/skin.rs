//! Makes a character's pictures into a pack. They share one scale, and are lined up by their anchors.

use super::{Character, Frame};
use crate::{Bundle, Tree, pictures};
use image::imageops;
use pocketkin_art::{LONGEST_DESKTOP_SIDE, Picture, Unusable, encode_png, zoom};
use pocketkin_language::render;
use pocketkin_notation::Fault;
use serde_json::json;
use std::collections::BTreeMap;

const TICK_MS: u32 = 40;
/// A frame lasts no longer, in ticks.
const LONGEST_FRAME: u32 = 50;
/// A character that stands larger is scaled down.
const LARGEST_STANDING: u32 = 256;

struct Sprite {
    name: String,
    picture: Picture,
}

fn anchor(frame: &Frame, picture: &Picture, scale: f64) -> [i64; 2] {
    let far = i64::from(2 * LONGEST_DESKTOP_SIDE) - 1;
    let scaled = |at: i32| ((f64::from(at) * scale).round() as i64).clamp(-far / 2, far);
    let usual = [picture.width() / 2, picture.height()].map(i64::from);
    frame.pose.anchor.map_or(usual, |anchor| anchor.map(scaled))
}

impl Character<'_> {
    pub fn to_pack(&mut self, tree: &Tree, id: &str) -> Result<Bundle, Fault> {
        let standing = Self::longest_side(tree, self.movements[0].1[0].picture);
        let largest = self.pictures().iter().map(|it| Self::longest_side(tree, it)).max();
        let scale = (f64::from(LARGEST_STANDING) / f64::from(standing))
            .min(f64::from(LONGEST_DESKTOP_SIDE) / f64::from(largest.unwrap_or(1)))
            .min(1.0);
        let sprites = self.read_pictures(tree, scale)?;
        let place = tree.place(self.folder);
        let fault = |why: Unusable| Fault::new(place.display(), why);
        let mut pack =
            Bundle::converted_pack(id, &render!("shimeji-description"), Some(&self.name));
        for Sprite { name, picture } in sprites.values() {
            pack.0.insert(format!("sprites/{name}.png"), encode_png(picture).map_err(fault)?);
        }

        let mut desktop = BTreeMap::new();
        let mut icons = vec![];
        for (usual, frames) in &self.movements {
            let has_a_right = frames.iter().all(|frame| frame.picture_right.is_some());
            let entry = |frame: &Frame, faces_right: bool| {
                let path = frame.picture_right.filter(|_| faces_right).unwrap_or(frame.picture);
                let Sprite { name, picture } = sprites.get(path)?;
                let [x, y] = anchor(frame, picture, scale);
                let x = if faces_right { i64::from(picture.width()) - x } else { x };
                let ticks = frame.pose.ticks.clamp(1, LONGEST_FRAME);
                let travel =
                    (f64::from(frame.pose.speed) * f64::from(ticks) * scale).round() as u16;
                Some(
                    json!({"sprite": name, "anchor": [x, y], "ms": ticks * TICK_MS, "travel": travel}),
                )
            };
            for faces_right in [false, true].into_iter().filter(|right| !right || has_a_right) {
                let entries: Vec<_> =
                    frames.iter().filter_map(|it| entry(it, faces_right)).collect();
                let ending = if faces_right { "-right" } else { "" };
                let poses = usual.poses.iter().filter(|_| !entries.is_empty());
                desktop.extend(poses.map(|pose| (format!("{pose}{ending}"), entries.clone())));
            }
            let first = sprites.get(frames[0].picture).filter(|_| !usual.tray.is_empty());
            icons.extend(
                first.map(|it| (&usual.tray, &it.picture, anchor(&frames[0], &it.picture, scale))),
            );
        }

        let frames = add_icons(&mut pack, &icons).map_err(fault)?;
        let desktop = json!({"size": 3, "mirror": true, "frames": desktop});
        pack.add_toml("looks/skin.toml", &json!({"frames": frames, "desktop": desktop}));
        Ok(pack)
    }

    /// One that cannot be read is left out, unless the character stands in it.
    fn read_pictures(
        &mut self,
        tree: &Tree,
        scale: f64,
    ) -> Result<BTreeMap<String, Sprite>, Fault> {
        let mut sprites = BTreeMap::new();
        for (number, path) in (1..).zip(self.pictures()) {
            let fault = |why: Unusable| Fault::new(tree.place(path).display(), why);
            match tree.read(path).and_then(|bytes| pictures::read(&bytes).map_err(fault)) {
                Ok(whole) => {
                    let picture = zoom(&whole, scale);
                    sprites.insert(path.into(), Sprite { name: format!("full/{number}"), picture });
                }
                Err(why) if path == self.movements[0].1[0].picture => return Err(why),
                Err(why) => self.warnings.push(why),
            }
        }
        Ok(sprites)
    }
}

/// Adds the tray's small pictures, which are cropped alike, and gives them by pose.
fn add_icons<'a>(
    pack: &mut Bundle,
    icons: &[(&'a Vec<String>, &Picture, [i64; 2])],
) -> Result<BTreeMap<&'a str, [&'a str; 1]>, Unusable> {
    let side = icons.iter().map(|(_, it, _)| it.width().max(it.height())).max().unwrap_or(1);
    let lined_up = |(_, picture, [x, y]): &(_, &Picture, [i64; 2])| {
        let mut canvas = Picture::new(2 * side, 2 * side);
        imageops::replace(&mut canvas, *picture, i64::from(side) - x, i64::from(side * 3 / 2) - y);
        canvas
    };
    let canvases: Vec<_> = icons.iter().map(lined_up).collect();
    let bounds = pictures::bounds(&canvases).ok_or(Unusable::Empty)?;
    let mut frames = BTreeMap::new();
    for ((poses, ..), canvas) in icons.iter().zip(&canvases) {
        pack.0.insert(format!("sprites/{}.png", poses[0]), pictures::small_png(canvas, bounds)?);
        frames.extend(poses.iter().map(|pose| (pose.as_str(), [poses[0].as_str()])));
    }
    Ok(frames)
}
