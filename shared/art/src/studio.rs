//! Finds a look's files among the packs, and puts its layers together.

use crate::{
    Picture, Subject,
    look::{DesktopFrames, Drawing, Look},
    outfit::Worn,
    picture::{self, draw},
    pose::Pose,
    reader::{PackReader, Reader},
    sprite, tune,
};
use image::imageops;
use pocketkin_language::render;
use pocketkin_notation::{Fault, TomlFile};
use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    sync::OnceLock,
    time::Duration,
};

/// The side that the shared badges and props were drawn for.
pub(crate) const CANVAS: u32 = 32;

#[derive(Clone)]
pub struct Frame {
    pub picture: Picture,
    pub lasts: Duration,
}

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
}

/// Read when one is first wanted, since many a pet has none.
static HABITS: OnceLock<BTreeMap<String, Pose>> = OnceLock::new();

pub(crate) fn split(id: &str) -> (Option<&str>, &str) {
    id.split_once(':').map_or((None, id), |(pack, name)| (Some(pack), name))
}

impl Studio {
    pub fn new(read: PackReader) -> Result<Self, Fault> {
        let poses = |file| TomlFile::new(file, &read(None, file).unwrap_or_default()).parse();
        let (poses, movements) = (poses("poses.toml")?, poses("movements.toml")?);
        Ok(Self { poses, movements, read: Reader::new(read) })
    }

    pub(crate) fn pose(&self, name: &str) -> Option<&Pose> {
        self.poses
            .get(name)
            .or_else(|| self.movements.get(name))
            .or_else(|| HABITS.get()?.get(name))
    }

    /// The pose of a habit or a trick, if there is one of this name.
    pub fn habit(&self, name: &str) -> Option<&'static str> {
        let read =
            || TomlFile::new("", &self.read.file(None, "habits.toml").unwrap_or_default()).parse();
        let habits = HABITS.get_or_init(|| read().unwrap_or_default());
        habits.get_key_value(name).map(|(name, _)| name.as_str())
    }

    /// The subject's look at its age, and in its colour.
    pub(crate) fn look_of(&self, subject: &Subject) -> Result<Look, Fault> {
        let mut look = self.look(&subject.look)?;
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

    /// The subject at rest. A look that cannot be drawn shows as an egg in trouble.
    pub fn still(&self, subject: &Subject) -> Picture {
        let egg = Subject { state: Some("trouble"), ..Subject::egg() };
        let frames = self.frames(subject, None).or_else(|_| self.frames(&egg, None));
        let first = frames.ok().and_then(|frames| frames.into_iter().next());
        first.map_or_else(|| Picture::new(CANVAS, CANVAS), |frame| frame.picture)
    }

    /// The square frames of an animation, or of the subject at rest.
    pub fn frames(&self, subject: &Subject, animation: Option<&str>) -> Result<Vec<Frame>, Fault> {
        self.read.or_last_good(&subject.look, || self.draw(subject, animation))
    }

    fn draw(&self, subject: &Subject, animation: Option<&str>) -> Result<Vec<Frame>, Fault> {
        let pack = split(&subject.look).0;
        let look = self.look_of(subject)?;
        let names: Vec<&str> =
            [Some(subject.mood.as_str()), subject.state, animation].into_iter().flatten().collect();
        let mut steps = vec![Pose::default()];
        for pose in names.iter().filter_map(|name| self.poses.get(*name)) {
            steps = pose.unroll(&steps[0]);
        }
        let mut frames = vec![];
        match &look.drawing {
            Drawing::Layers { body, .. } => {
                let bodies = self.sprite(pack, body)?;
                for step in &steps {
                    let body = &bodies[usize::from(step.frame.unwrap_or(0)) % bodies.len()];
                    let figure = self.with_face(body.clone(), pack, &look, step)?;
                    frames.push(self.finish(figure, subject, &look, step)?);
                }
            }
            Drawing::Frames { poses, ms } => {
                let stand_in = |name: &str| poses.get(self.poses.get(name)?.like.as_ref()?);
                let mut found = names.iter().rev().chain(&["content"]);
                let files = found.find_map(|name| poses.get(*name).or_else(|| stand_in(name)));
                let mut pictures = vec![];
                for file in files.into_iter().flatten() {
                    pictures.extend(self.sprite(pack, file)?);
                }
                if pictures.len() > 1 || animation.is_some_and(|name| poses.contains_key(name)) {
                    // The pictures move by themselves, and take only the pose's badge and tint.
                    let Pose { badge, tint, .. } = steps.swap_remove(0);
                    steps = vec![
                        Pose { badge, tint, ms: Some(*ms), ..Pose::default() };
                        pictures.len()
                    ];
                }
                for (step, figure) in steps.iter().zip(pictures.iter().cycle()) {
                    let step = Pose { prop: None, flip: None, ..step.clone() };
                    frames.push(self.finish(figure.clone(), subject, &look, &step)?);
                }
            }
        }
        Ok(frames)
    }

    /// A body in the look's colours, with the pose's face.
    pub(crate) fn with_face(
        &self,
        mut body: Picture,
        pack: Option<&str>,
        look: &Look,
        pose: &Pose,
    ) -> Result<Picture, Fault> {
        if look.hue != 0 {
            picture::turn_hue(&mut body, look.hue);
        }
        if let Drawing::Layers { face: Some(at), .. } = look.drawing
            && let Some(face) = self.layer(pack, &pose.face)?
        {
            let gaze = pose.gaze.unwrap_or_default();
            draw(&mut body, &face, [0, 1].map(|it| i64::from(at[it]) + i64::from(gaze[it])));
        }
        Ok(body)
    }

    /// Adds the accessory, tint, movement, prop and badge to a figure.
    fn finish(
        &self,
        mut figure: Picture,
        subject: &Subject,
        look: &Look,
        step: &Pose,
    ) -> Result<Frame, Fault> {
        let pack = split(&subject.look).0;
        let side = figure.width().max(figure.height());
        let scaled = |layer: Picture| {
            let [width, height] = [layer.width(), layer.height()].map(|n| n * side / CANVAS);
            picture::enlarge(&layer, width.max(1), height.max(1))
        };
        for Worn { picture, corner, is_a_hat } in self.worn(subject, look, step.gaze)? {
            let top = [i64::from(figure.width()) / 2, 0];
            // An imported character sits and lies down, and its head goes with it.
            let crown = || look.desktop.as_ref().map(|_| crate::face::crown(&figure));
            let [x, y] = look.head.or_else(crown).map_or(top, |head| head.map(i64::from));
            let [dx, dy] = corner.map(|by| i64::from(by) * i64::from(side) / i64::from(CANVAS));
            // The icon has no room above the head.
            draw(
                &mut figure,
                &scaled(picture),
                [x + dx, if is_a_hat { (y + dy).max(0) } else { y + dy }],
            );
        }
        if let Some(colour) = step.tint {
            picture::tint(&mut figure, colour.0);
        }
        if step.flip == Some(true) {
            imageops::flip_horizontal_in_place(&mut figure);
        }
        for _ in 0..step.turn.unwrap_or(0) % 4 {
            figure = imageops::rotate90(&figure);
        }
        let shift =
            |by: Option<i8>| i64::from(by.unwrap_or(0)) * i64::from(side) / i64::from(CANVAS);
        let spare = |layer: &Picture| {
            [layer.width(), layer.height()].map(|n| i64::from(side) - i64::from(n))
        };
        let mut canvas = Picture::new(side, side);
        let [x, y] = spare(&figure);
        draw(&mut canvas, &figure, [x / 2 + shift(step.dx), y + shift(step.dy)]);
        for name in [&step.prop, &step.badge] {
            if let Some(layer) = self.layer(pack, name)?.map(scaled) {
                draw(&mut canvas, &layer, spare(&layer));
            }
        }
        let lasts = Duration::from_millis(step.ms.unwrap_or(200).clamp(40, 2000).into());
        Ok(Frame { picture: canvas, lasts })
    }

    /// A figure standing in scenes of the built-in pack, which are drawn in order behind it. A picture
    /// of the stage's own size covers them.
    pub fn staged(&self, figure: &Picture, scenes: &[&str]) -> Picture {
        let mut stage = Picture::new(CANVAS + 8, CANVAS);
        for scene in
            scenes.iter().filter_map(|name| self.sprite(None, &format!("scenes/{name}")).ok())
        {
            draw(&mut stage, &scene[0], [0, 0]);
        }
        match figure.dimensions() == stage.dimensions() {
            true => draw(&mut stage, figure, [0, 0]),
            false => draw(&mut stage, &picture::fit(figure, CANVAS), [4, 0]),
        }
        stage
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

    /// Draws every pose and renders every sound of a look, to find what is wrong with it.
    pub fn check(&self, look_id: &str) -> Result<(), Fault> {
        let look = self.look(look_id)?;
        let subject = Subject::new(look_id, Default::default());
        self.look_of(&Subject { is_a_child: true, ..subject.clone() })?;
        let check_pose = |pose: &str| {
            let file = format!("looks/{}.toml", split(look_id).1);
            let unknown = || Fault::new(file, render!("picture-unknown-pose", pose));
            self.pose(pose).map(drop).ok_or_else(unknown)
        };
        if let Some(DesktopFrames { frames, .. }) = &look.desktop {
            for pose in frames.keys().filter(|pose| self.pose(pose).is_none()) {
                check_pose(pose.strip_suffix("-right").unwrap_or(pose))?;
            }
            let sprites: BTreeSet<_> = frames.values().flatten().map(|it| &it.sprite).collect();
            sprites.iter().try_for_each(|it| self.large_sprite(split(look_id).0, it).map(drop))?;
        }
        match &look.drawing {
            Drawing::Layers { .. } => self.draw(&subject, None).map(drop)?,
            Drawing::Frames { poses, .. } => {
                poses.keys().try_for_each(|pose| check_pose(pose))?;
                let mut files = poses.values().flatten();
                files.try_for_each(|file| self.sprite(split(look_id).0, file).map(drop))?;
            }
        }
        look.sounds.keys().try_for_each(|name| self.sound(look_id, name).map(drop))
    }

    /// What is wrong with a sprite, if it is missing or cannot be read.
    pub fn check_sprite(&self, name: &str) -> Result<(), Fault> {
        self.sprite(None, name).map(drop)
    }

    /// What is wrong with where a look's face falls on its body, if anything is.
    pub fn misplaced_face(&self, look_id: &str) -> Option<Fault> {
        let (pack, name) = split(look_id);
        let Drawing::Layers { body, face: Some(at) } = self.look(look_id).ok()?.drawing else {
            return None;
        };
        let body = self.sprite(pack, &body).ok()?.into_iter().next()?;
        let face = self.layer(pack, &self.poses.get("content")?.face).ok()??;
        let cause = crate::face::misplaced(&body, &face, at)?;
        Some(Fault::new(format!("looks/{name}.toml"), cause))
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
    fn find(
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
