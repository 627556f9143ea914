//! Poses: which layers make a mood, and how they move in an animation.

use crate::sprite::{Colour, MOST_FRAMES};
use pocketkin_language::render;
use pocketkin_notation::{Fault, TomlFile};
use serde::Deserialize;
use std::time::Duration;

/// In percent of its height, either way.
const MOST_SQUASH: i32 = 80;
/// In degrees, either way.
const MOST_LEAN: i32 = 90;
const SHORTEST_MS: u16 = 40;
const LONGEST_MS: u16 = 2000;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Pose {
    pub face: Option<String>,
    pub badge: Option<String>,
    pub prop: Option<String>,
    /// Like a prop, but on the body, and so it leans and squashes with that.
    pub marks: Option<String>,
    /// For a look with a build: the poses of its plan that it takes, in place of a lean or a squash.
    pub body: Option<String>,
    pub tint: Option<Colour>,
    pub dx: Option<i8>,
    pub dy: Option<i8>,
    pub frame: Option<u8>,
    pub flip: Option<bool>,
    /// Quarter turns, clockwise.
    pub turn: Option<u8>,
    pub ms: Option<u16>,
    pub squash: Option<i8>,
    pub lean: Option<i8>,
    pub gaze: Option<[i8; 2]>,
    pub travel: Option<u8>,
    pub hang: Option<bool>,
    pub wall: Option<bool>,
    pub pace: Option<u8>,
    /// Whether its badges stand on the floor, on the desktop. Others float by the head.
    pub grounded: bool,
    /// For a state: what stands before it on the desktop while it rests, in place of the badge.
    pub beside: Option<String>,
    /// The pose whose picture stands in, in a look of whole frames that lacks this one.
    pub like: Option<String>,
    pub repeat: Option<u8>,
    pub steps: Box<[Pose]>,
}

impl Pose {
    /// For one that a pack has written.
    pub fn check(&self, file: &TomlFile) -> Result<(), Fault> {
        let count = self.steps.len() * usize::from(self.repeat.unwrap_or(1));
        if !(1..=MOST_FRAMES).contains(&count) {
            return Err(file.fault("steps", render!("picture-habit-steps", most = MOST_FRAMES)));
        }

        for step in self.steps.iter().chain([self]) {
            let values = [
                ("ms", step.ms.map(i32::from), i32::from(SHORTEST_MS), i32::from(LONGEST_MS)),
                ("squash", step.squash.map(i32::from), -MOST_SQUASH, MOST_SQUASH),
                ("lean", step.lean.map(i32::from), -MOST_LEAN, MOST_LEAN),
            ];
            for (key, value, least, most) in values {
                if value.is_some_and(|value| !(least..=most).contains(&value)) {
                    return Err(
                        file.fault("steps", render!("picture-habit-range", key, least, most))
                    );
                }
            }
        }
        Ok(())
    }

    pub fn find_sprites_in(&mut self, pack: &str) {
        let layers = [&mut self.face, &mut self.badge, &mut self.prop, &mut self.marks];
        for name in layers.into_iter().flatten() {
            if !name.is_empty() && !name.contains(':') {
                *name = format!("{pack}:{name}");
            }
        }
        for step in &mut self.steps {
            step.find_sprites_in(pack);
        }
    }

    pub fn lasts(&self) -> Duration {
        Duration::from_millis(self.ms.unwrap_or(200).clamp(SHORTEST_MS, LONGEST_MS).into())
    }

    /// This pose as one step, with whatever it leaves out taken from `base`.
    pub fn over(&self, base: &Self) -> Self {
        Self {
            face: self.face.clone().or_else(|| base.face.clone()),
            badge: self.badge.clone().or_else(|| base.badge.clone()),
            prop: self.prop.clone().or_else(|| base.prop.clone()),
            marks: self.marks.clone().or_else(|| base.marks.clone()),
            body: self.body.clone().or_else(|| base.body.clone()),
            tint: self.tint.or(base.tint),
            dx: self.dx.or(base.dx),
            dy: self.dy.or(base.dy),
            frame: self.frame.or(base.frame),
            flip: self.flip.or(base.flip),
            turn: self.turn.or(base.turn),
            ms: self.ms.or(base.ms),
            squash: self.squash.or(base.squash),
            lean: self.lean.or(base.lean),
            gaze: self.gaze.or(base.gaze),
            travel: self.travel.or(base.travel),
            hang: self.hang.or(base.hang),
            wall: self.wall.or(base.wall),
            ..Self::default()
        }
    }

    /// Every step in order, over `base`. A still pose has one.
    pub fn unroll(&self, base: &Self) -> Vec<Self> {
        let whole = self.over(base);
        if self.steps.is_empty() {
            return vec![whole];
        }
        let count = self.steps.len() * usize::from(self.repeat.unwrap_or(1).max(1));
        self.steps.iter().cycle().take(count).map(|step| step.over(&whole)).collect()
    }
}
