//! A look's whole body, computed from a skeleton, with its drawn head on top.
//!
//! A `plan` says how a kind of animal moves, and a `build` how large this one is and in what colours.
//! `timeline` turns a movement into postures, and `figure` draws each. All lengths are in the
//! sprite's own pixels.

mod build;
mod canvas;
mod chain;
mod figure;
mod finishing;
mod from_poses;
mod head;
mod loading;
mod pinning;
mod plan;
mod skeleton;
mod timeline;
mod vector;

pub(crate) use build::{Build, Patch};
pub(crate) use plan::Plan;
pub use timeline::Posture;

use crate::{
    ClipRequest, Picture, Studio, compositor::Compositor, look::Drawing, outfit::Worn, pose::Pose,
    warp::Cel,
};
use build::{Mount, Piece};
use head::Features;
use image::imageops::colorops::huerotate_in_place;
use pinning::Cutting;
use plan::Key;
use pocketkin_language::render;
use pocketkin_notation::Fault;
use skeleton::Limb;
use std::{
    cell::{OnceCell, RefCell},
    cmp::Ordering,
    collections::BTreeMap,
    sync::Arc,
};
use timeline::Timeline;
use vector::Vector;

/// In pixels. A head or a piece is cut to this.
const LARGEST_PIECE: u32 = 64;
/// Of faces, props and things, so that each is not read again for every frame.
const MOST_SPRITES_KEPT: usize = 24;
/// How much rounder an overfed pet's torso is, and how much leaner a thin one's.
const HEAVY: f32 = 0.5;
const THIN: f32 = -0.18;

pub(crate) struct Body {
    plan: Arc<Plan>,
    build: Build,
    weight: Ordering,
    skull: Cutting,
    /// Each of the sprite's pictures, of which the first is the skull.
    cuttings: Vec<Cutting>,
    /// These are places in the head's sprite.
    middle_of_the_head: f32,
    face_at: Option<[i32; 2]>,
    crown: [i32; 2],
    worn: OnceCell<Vec<Worn>>,
    sprites: RefCell<BTreeMap<(String, usize), Picture>>,
}

fn turn_the_hue(build: &mut Build, pictures: &mut [Picture], degrees: i16) {
    for picture in pictures {
        huerotate_in_place(picture, degrees.into());
    }
    for colour in build.coat.values_mut().flatten() {
        let mut swatch = Picture::from_pixel(1, 1, colour.0);
        huerotate_in_place(&mut swatch, degrees.into());
        colour.0 = swatch[(0, 0)];
    }
}

impl Body {
    /// There is none for a look that names no build.
    pub fn of(studio: &Studio, compositor: &Compositor) -> Result<Option<Self>, Fault> {
        let Compositor { subject, look, .. } = compositor;
        let (Some(name), Drawing::Layers { face, .. }) = (&look.build, &look.drawing) else {
            return Ok(None);
        };
        let mut build = compositor.build(studio, name)?;
        match subject.weight {
            Ordering::Greater => build.fatten(HEAVY),
            Ordering::Less => build.fatten(THIN),
            Ordering::Equal => {}
        }

        let whole = studio.sprite(None, &build.sprite)?;
        let cut = |picture| crate::crop(picture, [0, 0, LARGEST_PIECE, LARGEST_PIECE]);
        let mut pictures: Vec<_> = whole.iter().map(cut).collect();
        let is_on_the_head = |index: usize| {
            let is_it = |piece: &Piece| {
                piece.picture == index + 1 && piece.on == Mount::Head && !piece.collar
            };
            index == 0 || build.pieces.iter().any(is_it)
        };
        for (index, picture) in pictures.iter_mut().enumerate() {
            match &compositor.dye {
                Some(dye) => dye.paint(&build, picture, face.filter(|_| is_on_the_head(index))),
                None => build.recolour(picture),
            }
        }
        if look.hue != 0 {
            turn_the_hue(&mut build, &mut pictures, look.hue);
        }
        let count = pictures.len();
        let mut named = build.pieces.iter().flat_map(|it| [Some(it.picture), it.spread]).flatten();
        if let Some(picture) = named.find(|picture| !(1..=count).contains(picture)) {
            let why = render!("picture-build-no-picture", picture, count);
            return Err(Fault::new(format!("builds/{name}.toml"), why));
        }

        let crown = look.head.unwrap_or_else(|| crate::face::crown(&pictures[0]));
        Ok(Some(Self {
            plan: studio.plan(&build.plan, 0)?,
            cuttings: pictures.iter().map(Cutting::of).collect(),
            build,
            weight: subject.weight,
            skull: Cutting::of(&pictures[0]),
            middle_of_the_head: (pictures[0].width() / 2) as f32,
            face_at: face.map(|at| at.map(i32::from)),
            crown: crown.map(i32::from),
            worn: OnceCell::new(),
            sprites: RefCell::default(),
        }))
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Its arms grow from its head, which hides its torso.
    fn is_all_head(&self) -> bool {
        self.build.fore.in_front
    }

    /// How much wider the head is drawn. A creature that is all head shows its weight there.
    fn plumpness(&self) -> f32 {
        match self.weight {
            weight if self.is_all_head() => f32::from(weight as i8) * 0.14,
            weight => f32::from(weight as i8) * 0.08,
        }
    }

    fn pieces_on(&self, on: Mount) -> impl Iterator<Item = (&Piece, &Cutting)> {
        let pieces = self.build.pieces.iter().filter(move |piece| piece.on == on);
        pieces.map(|piece| (piece, &self.cuttings[piece.picture - 1]))
    }

    fn sprite(
        &self,
        studio: &Studio,
        pack: Option<&str>,
        name: &str,
        index: usize,
    ) -> Result<Picture, Fault> {
        let mut kept = self.sprites.borrow_mut();
        let key = (name.to_owned(), index);
        if let Some(picture) = kept.get(&key) {
            return Ok(picture.clone());
        }

        let pictures = studio.sprite(pack, name)?;
        let picture = &pictures[index % pictures.len()];
        let picture = crate::crop(picture, [0, 0, LARGEST_PIECE, LARGEST_PIECE]);
        if kept.len() == MOST_SPRITES_KEPT {
            kept.clear();
        }
        kept.insert(key, picture.clone());
        Ok(picture)
    }

    /// The frames of a movement of its plan, or else of a pose. `base` is what its mood adds.
    pub fn postures(
        &self,
        studio: &Studio,
        mood: &str,
        base: &Pose,
        request: ClipRequest,
    ) -> Vec<Posture> {
        let base = Key {
            face: base.face.as_deref().map(Into::into),
            badge: base.badge.as_deref().map(Into::into),
            marks: base.marks.as_deref().map(Into::into),
            tint: base.tint,
            ..Key::default()
        };
        let mood = Key { pose: format!("when-{mood}").into(), ..Key::default() };
        let timeline = Timeline { plan: &self.plan, build: &self.build, base: [&base, &mood] };
        let mut postures = match self.plan.movement(request.pose) {
            Some(movement) => timeline.frames(movement),
            None => timeline
                .frames(&from_poses::movement(&studio.pose(request.pose).unwrap_or_default())),
        };

        for Posture { skeleton, .. } in &mut postures {
            if !request.faces_right {
                skeleton.turn = 180.0 - skeleton.turn;
            }
            if request.gaze != [0, 0] {
                let [right, down] = request.gaze.map(f32::from);
                skeleton.look =
                    Vector::new(right * 1.5 * skeleton.shortening().signum(), -down * 1.5);
            }
        }
        postures
    }

    /// With no face, and nothing on.
    pub fn bare(&self, posture: &Posture) -> Cel {
        self.figure(&posture.skeleton, &Features { face: None, marks: None, worn: &[] }).cel
    }

    /// How far across the picture each foot is, of those that stand on the floor.
    pub fn planted(&self, posture: &Posture) -> [Option<f32>; 4] {
        Limb::ALL.map(|limb| posture.skeleton.planted(limb, &self.build))
    }
}
