//! GIFs and other pictures, moving or still, which become skins.

mod decoding;
mod grouping;
mod roles;
mod sorting;

pub use decoding::is_animated;
pub use grouping::{Character, characters, is_named_as_a_picture};
pub use roles::{Facing, Role};
pub use sorting::{Clip, Sorting};

use crate::{Bundle, Tree, codex::dimensions, pictures};
use decoding::{Frame, Gathered, cell_of};
use grouping::Animation;
use pocketkin_art::{
    LONGEST_DESKTOP_SIDE, Picture, Unusable, crop, encode_png, own_frames::OwnFrame,
};
use pocketkin_language::{render, text::plain};
use pocketkin_notation::Fault;

/// In pixels. A character that stands larger is scaled down.
const LARGEST_STANDING: f64 = 192.0;
/// One that stands smaller is enlarged, by a whole number.
const SMALLEST_STANDING: f64 = 32.0;
const MOST_ANIMATIONS: usize = 60;
const LONGEST_FRAME_MS: u32 = 2000;

pub fn is_a_picture(bytes: &[u8]) -> bool {
    dimensions(std::io::Cursor::new(bytes)).is_some()
}

impl Animation<'_> {
    /// Of its frames as they are in their files, clear ground and all.
    fn longest_side(&self, tree: &Tree) -> u32 {
        let sizes = self.files.iter().filter_map(|path| dimensions(tree.stream(path).ok()?));
        sizes.flat_map(cell_of).fold(1, u32::max)
    }

    /// With left, top, right and bottom of all that shows.
    fn read(&self, tree: &Tree, scale: f64) -> Result<(Vec<Frame>, [u32; 4]), Fault> {
        let mut gathered = Gathered::new(scale);
        for path in &self.files {
            gathered
                .add_a_file(&tree.read(path)?)
                .map_err(|why| Fault::new(tree.place(path).display(), why))?;
        }
        let frames = gathered.finish();
        let bounds = pictures::bounds(frames.iter().map(|frame| &frame.picture));
        Ok((
            frames,
            bounds
                .ok_or_else(|| Fault::new(tree.place(self.files[0]).display(), Unusable::Empty))?,
        ))
    }

    /// Its frames are cropped alike, and stand on the lowest pixel of any.
    fn add_to(
        &self,
        pack: &mut Bundle,
        number: usize,
        tree: &Tree,
        scale: f64,
    ) -> Result<Clip, Fault> {
        let fault = |why: Unusable| Fault::new(tree.place(self.files[0]).display(), why);
        let (frames, [left, top, right, bottom]) = self.read(tree, scale)?;
        let [width, height] = [right - left + 1, bottom - top + 1];

        let mut own = vec![];
        let mut first = None;
        for (index, Frame { picture, ms }) in (1..).zip(frames) {
            let cropped = crop(&picture, [left, top, width, height]);
            let cropped = if cropped.is_empty() { Picture::new(1, 1) } else { cropped };
            let sprite = format!("full/{number}-{index}");
            pack.0.insert(format!("sprites/{sprite}.png"), encode_png(&cropped).map_err(fault)?);

            let anchor = Some([width as i16 / 2, height as i16]);
            own.push(OwnFrame {
                sprite,
                anchor,
                ms: Some(ms.min(LONGEST_FRAME_MS) as u16),
                ..OwnFrame::default()
            });
            first = first.or_else(|| pictures::bounds([&picture]).map(|bounds| (picture, bounds)));
        }

        let (picture, bounds) = first.ok_or(Unusable::Empty).map_err(fault)?;
        let icon = format!("icon-{number}");
        pack.0.insert(
            format!("sprites/{icon}.png"),
            pictures::small_png(&picture, bounds).map_err(fault)?,
        );
        Ok(Clip {
            name: plain(&self.name),
            role: self.role.unwrap_or(Role::Other),
            faces: self.faces,
            icon,
            frames: own,
        })
    }
}

impl Character<'_> {
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.animations.iter().flat_map(|animation| &animation.files).copied()
    }

    /// It stands in its first animation. Any other that cannot be read is left out, and warned of.
    pub fn to_pack(
        &self,
        tree: &Tree,
        id: &str,
        warnings: &mut Vec<Fault>,
    ) -> Result<(Bundle, Sorting), Fault> {
        let largest = self
            .animations
            .iter()
            .map(|it| it.longest_side(tree))
            .filter(|side| *side <= pictures::LONGEST_SIDE);
        let room = f64::from(LONGEST_DESKTOP_SIDE) / f64::from(largest.fold(1, u32::max));
        let (_, [left, top, right, bottom]) = self.animations[0].read(tree, room.min(1.0))?;
        let standing = f64::from((right - left).max(bottom - top) + 1);
        let enlargement = (SMALLEST_STANDING / standing).min(room).floor().max(1.0);
        let scale = room.min(1.0) * (LARGEST_STANDING / standing).min(enlargement);

        let mut pack = Bundle::converted_pack(id, &render!("moving-description"), Some(&self.name));
        let mut clips = vec![self.animations[0].add_to(&mut pack, 1, tree, scale)?];
        for (number, animation) in (2..=MOST_ANIMATIONS).zip(&self.animations[1..]) {
            match animation.add_to(&mut pack, number, tree, scale) {
                Ok(clip) => clips.push(clip),
                Err(why) => warnings.push(why),
            }
        }
        if let Some(first) = self.animations.get(MOST_ANIMATIONS) {
            let why = render!("moving-too-many", most = MOST_ANIMATIONS);
            warnings.push(Fault::new(tree.place(first.files[0]).display(), why));
        }
        if let [Clip { role: role @ (Role::Other | Role::Unused), .. }] = &mut clips[..] {
            *role = Role::Idle;
        }

        // Most that walk are drawn facing right. Any other may have words on it, and is not mirrored.
        let walks = clips.iter().any(|clip| matches!(clip.role, Role::Walk | Role::Run));
        let faces = if walks { Facing::Right } else { Facing::Front };
        // Pixel art is enlarged.
        let size = 1 + u8::from(standing > 48.0) + u8::from(standing > 80.0);
        let sorting = Sorting { faces, size, clips };
        sorting.add_to(&mut pack);
        Ok((pack, sorting))
    }
}
