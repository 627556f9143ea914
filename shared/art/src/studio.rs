//! Finds the art's files among the packs: looks, sprites, poses and sounds.

use crate::{
    Picture, Subject,
    body::Plan,
    look::Look,
    picture,
    pose::Pose,
    reader::{PackReader, Reader},
    sprite, tune,
};
use pocketkin_language::render;
use pocketkin_notation::{Fault, TomlFile};
use std::{borrow::Cow, cell::RefCell, collections::BTreeMap, sync::Arc};

/// The side that the shared badges and props were drawn for.
pub(crate) const CANVAS: u32 = 32;

pub enum Sound {
    /// Mono, at [`SAMPLE_RATE`](crate::SAMPLE_RATE).
    Samples(Vec<f32>),
    Wav(Vec<u8>),
}

/// Reads files as they are needed, so that a large pack costs no memory.
pub struct Studio {
    pub(crate) read: Reader,
    pub(crate) poses: BTreeMap<String, Pose>,
    /// The poses that only the desktop shows.
    pub(crate) movements: BTreeMap<String, Pose>,
    /// The built-in body plans that have been read.
    pub(crate) plans: RefCell<BTreeMap<String, Arc<Plan>>>,
}

pub(crate) fn split(id: &str) -> (Option<&str>, &str) {
    id.split_once(':').map_or((None, id), |(pack, name)| (Some(pack), name))
}

impl Studio {
    pub fn new(read: PackReader) -> Result<Self, Fault> {
        let poses = |file| TomlFile::new(file, &read(None, file).unwrap_or_default()).parse();
        let (poses, movements) = (poses("poses.toml")?, poses("movements.toml")?);
        Ok(Self { poses, movements, plans: RefCell::default(), read: Reader::new(read) })
    }

    /// A mood, a state, an animation, a movement or a habit.
    pub(crate) fn pose(&self, name: &str) -> Option<Cow<'_, Pose>> {
        match self.poses.get(name).or_else(|| self.movements.get(name)) {
            Some(pose) => Some(Cow::Borrowed(pose)),
            None => self.habit(name).ok().map(Cow::Owned),
        }
    }

    /// Any pet may have a pack's habit, so its sprites are that pack's and not the look's.
    pub(crate) fn habit(&self, id: &str) -> Result<Pose, Fault> {
        let (pack, name) = split(id);
        let missing = || Fault::new(format!("habits/{name}.toml"), render!("file-missing"));
        let (path, bytes) = self.find(None, "habits", id, &["toml"]).ok_or_else(missing)?;
        let file = TomlFile::new(path, &bytes);
        let mut pose: Pose = file.parse()?;
        pose.check(&file)?;
        if let Some(pack) = pack {
            pose.find_sprites_in(pack);
        }
        Ok(pose)
    }

    pub fn has_a_pose(&self, name: &str) -> bool {
        self.poses.contains_key(name) || self.movements.contains_key(name)
    }

    pub fn has_a_habit(&self, id: &str) -> bool {
        self.habit(id).is_ok()
    }

    /// The subject's look at its age, and in its colour.
    pub(crate) fn look_of(&self, subject: &Subject) -> Result<Look, Fault> {
        if subject.is_a_sprite {
            return Ok(Look::of_a_sprite(&subject.look));
        }
        let mut look = self.look(&subject.look)?;
        if let Some(shell) = subject.shell.as_ref().map(|species| format!("eggs/{species}"))
            && let crate::look::Drawing::Layers { body, .. } = &mut look.drawing
            && self.sprite(None, &shell).is_ok()
        {
            *body = shell;
        }
        if let Some(child) = look.child.as_ref().filter(|_| subject.is_a_child) {
            look = self.look(
                &split(&subject.look).0.map_or(child.clone(), |pack| format!("{pack}:{child}")),
            )?;
        }
        if subject.is_rare {
            look.hue = look.hue % 360 + look.rare_hue % 360;
        }
        Ok(look)
    }

    /// The sound of this name in the look's own voice, if there is one.
    pub fn sound(&self, look_id: &str, name: &str) -> Result<Option<Sound>, Fault> {
        let look = self.look(look_id)?;
        let own = look.sounds.get(name);
        let (pack, name) = own.map_or((None, name), |own| (split(look_id).0, own));
        match self.find(pack, "sounds", name, &["wav", "toml"]) {
            Some((path, bytes)) if path.ends_with(".wav") => Ok(Some(Sound::Wav(bytes.into()))),
            Some((path, bytes)) => {
                Ok(Some(Sound::Samples(tune::render(&TomlFile::new(path, &bytes), look.pitch)?)))
            }
            None if own.is_some() => {
                Err(Fault::new(format!("sounds/{name}"), render!("picture-no-sound")))
            }
            None => Ok(None),
        }
    }

    /// The frames of a sprite, or none if there is no such thing.
    pub fn drawings(&self, name: &str) -> Vec<Picture> {
        self.sprite(None, name).unwrap_or_default()
    }

    /// One that may be as large as those for the desktop.
    pub fn large_drawing(&self, name: &str) -> Option<Picture> {
        self.large_sprite(None, name).ok()?.into_iter().next()
    }

    pub(crate) fn drawing(&self, name: &str) -> Picture {
        self.drawings(name).into_iter().next().unwrap_or_else(|| Picture::new(1, 1))
    }

    pub(crate) fn look(&self, id: &str) -> Result<Look, Fault> {
        let (path, bytes) = self.find(None, "looks", id, &["toml"]).ok_or_else(|| {
            Fault::new(format!("looks/{}.toml", split(id).1), render!("file-missing"))
        })?;
        Look::parse(&TomlFile::new(path, &bytes))
    }

    pub(crate) fn layer(
        &self,
        pack: Option<&str>,
        name: &Option<String>,
    ) -> Result<Option<Picture>, Fault> {
        match name.as_deref() {
            None | Some("") => Ok(None),
            Some(name) => Ok(self.sprite(pack, name)?.into_iter().next()),
        }
    }

    pub(crate) fn sprite(&self, pack: Option<&str>, name: &str) -> Result<Vec<Picture>, Fault> {
        self.sprite_within(pack, name, sprite::LONGEST_SIDE)
    }

    pub(crate) fn large_sprite(
        &self,
        pack: Option<&str>,
        name: &str,
    ) -> Result<Vec<Picture>, Fault> {
        self.sprite_within(pack, name, sprite::LONGEST_DESKTOP_SIDE)
    }

    fn sprite_within(
        &self,
        pack: Option<&str>,
        name: &str,
        side: u32,
    ) -> Result<Vec<Picture>, Fault> {
        match self.find(pack, "sprites", name, &["txt", "png"]) {
            Some((path, bytes)) if path.ends_with(".txt") => sprite::parse(&path, &bytes),
            Some((path, bytes)) => picture::decode_picture(&bytes, image::ImageFormat::Png, side)
                .map(|picture| vec![picture])
                .map_err(|cause| Fault::new(path, cause)),
            None => Err(Fault::new(format!("sprites/{name}"), render!("picture-no-sprite"))),
        }
    }

    /// Looks in the pack that the name gives, or else in `pack`, and then in the built-in one.
    pub(crate) fn find(
        &self,
        pack: Option<&str>,
        folder: &str,
        name: &str,
        endings: &[&str],
    ) -> Option<(String, Cow<'static, [u8]>)> {
        let (named, name) = split(name);
        [named.or(pack), None].into_iter().find_map(|pack| {
            endings.iter().find_map(|ending| {
                let path = format!("{folder}/{name}.{ending}");
                self.read.file(pack, &path).map(|bytes| (path, bytes))
            })
        })
    }
}
