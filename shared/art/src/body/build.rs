//! A build: the measurements and colours of one look's body, and the drawn pieces that it carries.

use super::vector::Vector;
use crate::{Picture, sprite::Colour};
use pocketkin_language::render;
use pocketkin_notation::{Fault, TomlFile};
use serde::Deserialize;
use std::collections::BTreeMap;

/// In pixels. With these, any pose fits the canvas.
const WIDEST_RADIUS: f32 = 16.0;
const LONGEST_PART: f32 = 32.0;
/// Of a part's radii, of its patches, and of a build's pieces and roles.
const MOST_IN_A_LIST: usize = 12;

/// Colours by their role, such as `fur`. The first is the colour in the light, and the last its shade.
pub type Coat = BTreeMap<String, Vec<Colour>>;

pub const FUR: &str = "fur";
pub const LINE: &str = "line";
pub const LIGHT: &str = "light";

#[derive(Debug, Clone)]
pub struct Build {
    pub plan: String,
    /// By role: which colour of a pet's coat it takes, if that is not the one of its own name.
    pub dyes: BTreeMap<String, String>,
    /// Its first picture is the head, and the others are pieces.
    pub sprite: String,
    pub coat: Coat,
    /// The coat of the build that named the sprite, whose colours that was drawn in.
    drawn_in: Coat,
    pub joints: Joints,
    pub torso: Part,
    pub fore: Part,
    pub hind: Part,
    pub tail: Part,
    pub pieces: Vec<Piece>,
}

/// Where the joints are as it stands.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Joints {
    /// From the middle of the floor that it stands on.
    pub hips: Vector,
    pub shoulders: Vector,
    pub chin: Vector,
    /// No line parts the head from the body.
    #[serde(default)]
    pub neckless: bool,
}

/// A torso, a pair of limbs or a tail: a chain of spheres. With no radii, there is none.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    /// From its root to its tip.
    pub radii: Vec<f32>,
    /// The role of its colour, if that is not `fur`.
    pub role: Option<String>,
    pub patches: Vec<Patch>,
    /// Where a limb or a tail begins, from the shoulders or the hips.
    pub root: Vector,
    /// Of a tail, or of a limb that does not reach the floor.
    pub length: Option<f32>,
    /// How far the near limb is from the far one, across the picture.
    pub apart: f32,
    /// How far a paw reaches forwards.
    pub paw: f32,
    /// Whether a limb is drawn over the head, as on a creature that is all head.
    pub in_front: bool,
    /// A tail's angle and curl at rest, in degrees.
    pub carriage: [i16; 2],
    /// In percent: how much a tail resists being moved from that.
    pub stiffness: u8,
}

/// A marking that lies on a part, and so moves with it.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub role: String,
    /// From 0 at the root to 1 at the tip.
    #[serde(default = "everywhere")]
    pub along: [f32; 2],
    /// From -1 at the belly to 1 at the back.
    #[serde(default = "everywhere")]
    pub across: [f32; 2],
    /// It is broken into so many stripes, along the part.
    #[serde(default)]
    pub stripes: u8,
    #[serde(default)]
    pub oval: bool,
}

fn everywhere() -> [f32; 2] {
    [-9.0, 9.0]
}

impl Patch {
    pub fn band(role: &str, along: [f32; 2]) -> Self {
        Self { role: role.into(), along, across: everywhere(), stripes: 0, oval: false }
    }
}

/// A drawing that is pinned to the body, such as an ear, a wing or a collar.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    /// Which of the sprite's pictures, counted from 1.
    pub picture: usize,
    /// For a wing: the picture that takes its place when that is spread. It has the same pin.
    pub spread: Option<usize>,
    /// Where the pin goes through that picture, across and down.
    pub pin: [u8; 2],
    #[serde(default)]
    pub on: Mount,
    /// Where it is pinned, from that joint. On the head, it is where it was drawn.
    #[serde(default)]
    pub at: Vector,
    #[serde(default)]
    pub behind: bool,
    /// No line parts it from what it lies on, or from the head that it is behind.
    #[serde(default)]
    pub joined: bool,
    #[serde(default)]
    pub mirrored: bool,
    /// In percent: how far it swings with the ears, and in the wind.
    #[serde(default)]
    pub floppy: u8,
    /// In percent: how far it turns as the wings beat. Below 0, it turns the other way.
    #[serde(default)]
    pub beats: i16,
    /// Whether it comes off when clothes are worn on the neck.
    #[serde(default)]
    pub collar: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mount {
    #[default]
    Head,
    Shoulders,
    Hips,
    /// At its tip.
    Tail,
    /// At the limb's root. It is drawn hanging down, and turns with the limb.
    Fore,
    FarFore,
}

/// One file. What it leaves out comes from the build that it is like.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Written {
    pub like: Option<String>,
    pub plan: Option<String>,
    pub sprite: Option<String>,
    #[serde(default)]
    coat: Coat,
    #[serde(default)]
    dyes: BTreeMap<String, String>,
    joints: Option<Joints>,
    torso: Option<Part>,
    fore: Option<Part>,
    hind: Option<Part>,
    tail: Option<Part>,
    pieces: Option<Vec<Piece>>,
}

impl Part {
    fn is_within_limits(&self) -> bool {
        let lengths = [self.apart, self.paw, self.length.unwrap_or(0.0)];
        self.radii.len().max(self.patches.len()) <= MOST_IN_A_LIST
            && self.radii.iter().all(|radius| (0.0..=WIDEST_RADIUS).contains(radius))
            && lengths.iter().all(|length| (0.0..=LONGEST_PART).contains(length))
    }

    /// At a share of the way from its root to its tip.
    pub fn radius(&self, share: f32) -> f32 {
        let place = share * self.radii.len().saturating_sub(1) as f32;
        let radius = |index: f32| self.radii.get(index as usize).copied().unwrap_or(0.0);
        super::vector::mix(radius(place.floor()), radius(place.ceil()), place.fract())
    }
}

impl Build {
    pub fn new(file: &TomlFile, written: Written, like: Option<Self>) -> Result<Self, Fault> {
        let mut build = like.unwrap_or_else(|| Self {
            plan: String::new(),
            dyes: BTreeMap::new(),
            sprite: String::new(),
            coat: Coat::new(),
            drawn_in: Coat::new(),
            joints: Joints::default(),
            torso: Part::default(),
            fore: Part::default(),
            hind: Part::default(),
            tail: Part::default(),
            pieces: vec![],
        });

        build.plan = written.plan.unwrap_or(build.plan);
        build.coat.extend(written.coat);
        build.dyes.extend(written.dyes);
        if let Some(sprite) = written.sprite {
            build.sprite = sprite;
            build.drawn_in = build.coat.clone();
        }
        build.joints = written.joints.unwrap_or(build.joints);
        build.torso = written.torso.unwrap_or(build.torso);
        build.fore = written.fore.unwrap_or(build.fore);
        build.hind = written.hind.unwrap_or(build.hind);
        build.tail = written.tail.unwrap_or(build.tail);
        build.pieces = written.pieces.unwrap_or(build.pieces);

        build.check(file)?;
        Ok(build)
    }

    fn check(&self, file: &TomlFile) -> Result<(), Fault> {
        if self.plan.is_empty() || self.sprite.is_empty() || self.torso.radii.is_empty() {
            return Err(file.fault("like", render!("picture-build-incomplete")));
        }

        let too_large = |key| {
            let [radius, length] = [WIDEST_RADIUS, LONGEST_PART].map(|it| it as u32);
            file.fault(key, render!("picture-build-limits", radius, length, most = MOST_IN_A_LIST))
        };
        let check_role = |key, role: &str| match self.coat.get(role) {
            Some(colours) if !colours.is_empty() => Ok(()),
            _ => Err(file.fault(key, render!("picture-build-no-role", role))),
        };
        check_role("coat", FUR)?;
        check_role("coat", LINE)?;
        for (key, count) in [("pieces", self.pieces.len()), ("coat", self.coat.len())] {
            if count > MOST_IN_A_LIST {
                return Err(too_large(key));
            }
        }
        if !self.tail.radii.is_empty() && self.tail.length.is_none() {
            return Err(file.fault("tail", render!("picture-build-tail-length")));
        }

        let parts = [
            ("torso", &self.torso),
            ("fore", &self.fore),
            ("hind", &self.hind),
            ("tail", &self.tail),
        ];
        for (key, part) in parts {
            if !part.is_within_limits() {
                return Err(too_large(key));
            }
            for role in part.role.iter().chain(part.patches.iter().map(|patch| &patch.role)) {
                check_role(key, role)?;
            }
        }
        Ok(())
    }

    /// Whether its shoulders are above its hips, and so it shows us its front.
    pub fn is_upright(&self) -> bool {
        let back = self.joints.shoulders - self.joints.hips;
        back.y > back.x
    }

    /// Gives a picture of its sprite the colours that its roles now have.
    pub fn recolour(&self, picture: &mut Picture) {
        let mut changes = vec![];
        for (role, drawn) in &self.drawn_in {
            let Some(now) = self.coat.get(role) else { continue };
            let tones = now.iter().chain(now.last().into_iter().cycle());
            changes.extend(drawn.iter().zip(tones).take(2).map(|(from, to)| (from.0, to.0)));
        }
        changes.retain(|(from, to)| from != to);

        for pixel in picture.pixels_mut() {
            if let Some((_, to)) = changes.iter().find(|(from, _)| from == pixel) {
                *pixel = *to;
            }
        }
    }

    /// If a pixel was drawn in the ground colour of the head, whether it is in the light or the shade.
    pub fn tone_of_the_face(&self, pixel: image::Rgba<u8>) -> Option<usize> {
        let drawn = self.drawn_in.get("face").or(self.drawn_in.get(FUR))?;
        drawn.iter().position(|colour| colour.0 == pixel)
    }

    /// Makes it rounder, or with less than 0 leaner.
    pub fn fatten(&mut self, share: f32) {
        let middle = self.torso.radius(0.5) * (1.0 + share);
        let ends = [0.0, 1.0].map(|end| self.torso.radius(end) * (1.0 + share / 2.0));
        self.torso.radii = vec![ends[0], middle, ends[1]];
    }
}
