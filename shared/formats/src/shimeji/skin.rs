//! Makes a character into a pack. Its pictures share one scale, and are lined up by their anchors.

use super::{Character, Frame, anchors::Anchors, repertoire::TICK_MS};
use crate::{Bundle, Tree, codex::dimensions, look::Look, pictures};
use image::{ImageFormat, imageops};
use pocketkin_art::{
    LONGEST_DESKTOP_SIDE, Picture, Unusable, encode_png,
    own_frames::{OwnFrame, Surface},
    zoom,
};
use pocketkin_language::render;
use pocketkin_notation::Fault;
use std::collections::{BTreeMap, BTreeSet};

/// A character that stands larger is scaled down.
const LARGEST_STANDING: u32 = 256;
const LARGEST_SOUND: u64 = 4 << 20;
/// What it is asked for by its owner, and answers with an action of its own.
const TURNS: [&str; 4] = ["trick-1", "trick-2", "trick-4", "trick-5"];

struct Sprite {
    name: String,
    size: [u32; 2],
}

/// A pack that is being made.
struct Workshop<'a> {
    tree: &'a Tree,
    scale: f64,
    anchors: Anchors,
    /// By the path of the picture.
    sprites: BTreeMap<&'a str, Sprite>,
    pack: Bundle,
    look: Look,
}

fn read_a_picture(tree: &Tree, path: &str, scale: f64) -> Result<Picture, Fault> {
    let whole = pictures::read(&tree.read(path)?)
        .map_err(|why| Fault::new(tree.place(path).display(), why))?;
    Ok(if scale == 1.0 { whole } else { zoom(&whole, scale) })
}

impl<'a> Workshop<'a> {
    fn add_a_picture(&mut self, path: &'a str) -> Result<(), Fault> {
        let picture = read_a_picture(self.tree, path, self.scale)?;
        let file = self.tree.read(path)?;
        // Packing a picture again takes far longer than reading it.
        let png = match image::guess_format(&file) {
            Ok(ImageFormat::Png) if self.scale == 1.0 && file.len() < picture.len() + 1024 => {
                file.into()
            }
            _ => encode_png(&picture)
                .map_err(|why| Fault::new(self.tree.place(path).display(), why))?,
        };

        let name = format!("full/{}", self.sprites.len() + 1);
        self.pack.0.insert(format!("sprites/{name}.png"), png);
        self.sprites.insert(path, Sprite { name, size: picture.dimensions().into() });
        Ok(())
    }

    fn own_frame(&self, frame: &Frame, on: Surface, faces_right: bool) -> Option<OwnFrame> {
        let right = frame.picture_right.filter(|_| faces_right);
        let Sprite { name, size } = self.sprites.get(right.unwrap_or(frame.picture))?;
        let [x, y] = self.anchors.of(&frame.pose, *size);
        let backwards = frame.pose.velocity[usize::from(on == Surface::Wall)];
        Some(OwnFrame {
            sprite: name.clone(),
            anchor: Some([if right.is_some() { size[0] as i16 - x } else { x }, y]),
            ms: Some((frame.pose.ticks * TICK_MS) as u16),
            travel: Some(
                (-f64::from(backwards) * f64::from(frame.pose.ticks) * self.scale).round() as i32,
            ),
            flip: faces_right && right.is_none(),
            index: 0,
        })
    }

    fn add_a_pose(&mut self, name: &str, frames: &[Frame], on: Surface) {
        let has_a_right = frames.iter().any(|frame| frame.picture_right.is_some());
        for (name, faces_right) in [(name.into(), false), (format!("{name}-right"), true)] {
            let own: Vec<_> =
                frames.iter().filter_map(|it| self.own_frame(it, on, faces_right)).collect();
            if !own.is_empty() && (has_a_right || !faces_right) {
                self.look.desktop.frames.insert(name, own);
            }
        }
    }

    /// The first sound of these frames takes the place of ours of this name.
    fn add_a_sound(&mut self, name: &str, frames: &[Frame]) {
        let paths = frames
            .iter()
            .filter_map(|frame| frame.sound)
            .filter(|it| self.tree.size(it) <= LARGEST_SOUND);
        let mut files = paths.filter_map(|path| self.tree.read(path).ok());
        if let Some(wav) = files.find(|file| file.get(8..12) == Some(b"WAVE"))
            && !self.look.sounds.contains_key(name)
        {
            self.pack.0.insert(format!("sounds/{name}.wav"), wav.into());
            self.look.sounds.insert(name.into(), name.into());
        }
    }
}

impl Character<'_> {
    fn scale(&self, tree: &Tree) -> f64 {
        let longest_side = |picture: &str| {
            let [width, height] =
                tree.stream(picture).ok().and_then(dimensions).unwrap_or_default();
            f64::from(width.max(height).max(1))
        };
        let standing = longest_side(self.movements[0].1[0].picture);
        let largest = self.pictures().into_iter().map(longest_side).fold(1.0, f64::max);
        (f64::from(LARGEST_STANDING) / standing)
            .min(f64::from(LONGEST_DESKTOP_SIDE) / largest)
            .min(1.0)
    }

    fn add_its_routines(&self, workshop: &mut Workshop) {
        let repertoire = &self.script.repertoire;
        for (name, frames) in &self.animations {
            workshop.add_a_pose(name, frames, repertoire.animations[name].on);
        }

        let desktop = &mut workshop.look.desktop;
        desktop.routines = repertoire.routines.clone();
        desktop.routines.retain(|_, routine| {
            routine.steps.retain(|step| desktop.frames.contains_key(&step.pose));
            !routine.steps.is_empty()
        });
        let names: BTreeSet<_> = desktop.routines.keys().cloned().collect();
        let mut used = BTreeSet::new();
        for routine in desktop.routines.values_mut() {
            routine.next.retain(|name, _| names.contains(name));
            used.extend(routine.steps.iter().map(|step| step.pose.clone()));
        }
        for name in self.animations.keys().filter(|name| !used.contains(*name)) {
            desktop.frames.remove(name);
            desktop.frames.remove(&format!("{name}-right"));
        }
    }

    /// Those with a sound come first, since it is only for its owner that it makes any.
    fn add_its_tricks(&self, workshop: &mut Workshop) {
        let has_a_sound = |frames: &[Frame]| frames.iter().any(|frame| frame.sound.is_some());
        let mut turns: Vec<_> = self.animations.iter().collect();
        turns.retain(|(name, frames)| {
            let animation = &self.script.repertoire.animations[*name];
            animation.is_a_turn || animation.on == Surface::Floor && has_a_sound(frames)
        });
        turns.sort_by_key(|(_, frames)| !has_a_sound(frames));

        for (trick, (_, frames)) in TURNS.into_iter().zip(turns) {
            workshop.add_a_pose(trick, frames, Surface::Floor);
            workshop.add_a_sound(trick, frames);
        }
    }

    /// A picture that cannot be read is left out, unless the character stands in it.
    pub fn to_pack(&mut self, tree: &Tree, id: &str) -> Result<Bundle, Fault> {
        let scale = self.scale(tree);
        let standing = &self.movements[0].1[0];
        let mut workshop = Workshop {
            tree,
            scale,
            anchors: Anchors::new(
                &standing.pose,
                &read_a_picture(tree, standing.picture, scale)?,
                scale,
            ),
            sprites: BTreeMap::new(),
            pack: Bundle::converted_pack(id, &render!("shimeji-description"), Some(&self.name)),
            look: Look::default(),
        };
        for path in self.pictures() {
            self.warnings.extend(workshop.add_a_picture(path).err());
        }

        let mut icons = vec![];
        for (usual, frames) in &self.movements {
            for pose in &usual.poses {
                workshop.add_a_pose(pose, frames, usual.on);
            }
            for sound in &usual.sounds {
                workshop.add_a_sound(sound, frames);
            }
            if !usual.tray.is_empty()
                && let Ok(picture) = read_a_picture(tree, frames[0].picture, scale)
            {
                let anchor = workshop.anchors.of(&frames[0].pose, picture.dimensions().into());
                icons.push((&usual.tray, picture, anchor.map(i64::from)));
            }
        }
        self.add_its_routines(&mut workshop);
        self.add_its_tricks(&mut workshop);

        let Workshop { mut pack, mut look, .. } = workshop;
        look.frames = add_icons(&mut pack, &icons)
            .map_err(|why| Fault::new(tree.place(self.folder).display(), why))?;
        look.desktop.size = Some(3);
        look.desktop.mirror = true;
        look.add_to(&mut pack);
        Ok(pack)
    }
}

/// Adds the tray's small pictures, which are cropped alike, and gives them by pose.
fn add_icons(
    pack: &mut Bundle,
    icons: &[(&Vec<String>, Picture, [i64; 2])],
) -> Result<BTreeMap<String, Vec<String>>, Unusable> {
    let side = icons.iter().map(|(_, it, _)| it.width().max(it.height())).max().unwrap_or(1);
    let lined_up = |(_, picture, [x, y]): &(_, Picture, [i64; 2])| {
        let mut canvas = Picture::new(2 * side, 2 * side);
        imageops::replace(&mut canvas, picture, i64::from(side) - x, i64::from(side * 3 / 2) - y);
        canvas
    };
    let canvases: Vec<_> = icons.iter().map(lined_up).collect();
    let bounds = pictures::bounds(&canvases).ok_or(Unusable::Empty)?;
    let mut frames = BTreeMap::new();
    for ((poses, ..), canvas) in icons.iter().zip(&canvases) {
        pack.0.insert(format!("sprites/{}.png", poses[0]), pictures::small_png(canvas, bounds)?);
        frames.extend(poses.iter().map(|pose| (pose.clone(), vec![poses[0].clone()])));
    }
    Ok(frames)
}
