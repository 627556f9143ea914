//! Turns a movement's few keys into all of its frames: those between the keys, the steps of its feet,
//! and the way that ears and tail lag behind.

use super::{
    build::Build,
    plan::{Gait, Key, Movement, Name, Plan, Thing},
    skeleton::{Limb, Skeleton},
    vector::{Vector, eased, mix},
};
use crate::sprite::Colour;
use std::f32::consts::{PI, TAU};

/// In milliseconds.
const USUAL_KEY: u16 = 100;
const BETWEEN_KEYS: u16 = 70;
/// Ears and tail catch up after this long, in a frame that lasts at least twice as long.
const LAG: u16 = 100;
const MOST_BETWEEN_KEYS: u8 = 8;
const MOST_POSTURES: usize = 160;

/// All that a frame shows, apart from how the body is held.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Trimmings {
    pub face: Option<Name>,
    pub eyes: Option<Name>,
    pub badge: Option<Name>,
    pub prop: Option<Name>,
    pub marks: Option<Name>,
    pub thing: Option<Box<Thing>>,
    pub tint: Option<Colour>,
}

/// One frame of a body, before it is drawn.
#[derive(Debug, Clone)]
pub struct Posture {
    pub(super) skeleton: Skeleton,
    pub(super) trimmings: Trimmings,
    pub(crate) ms: u16,
    /// How many of its own pixels it is carried, once the frame is over.
    pub(crate) travel: f32,
}

/// The value that the last key to have one gives.
fn last<T>(keys: &[&Key], of: impl Fn(&Key) -> Option<T>) -> Option<T> {
    keys.iter().rev().find_map(|key| of(key))
}

impl Posture {
    /// It has the trimmings of whichever it is nearer to.
    pub fn towards(&self, other: &Self, share: f32) -> Self {
        let nearer = if share < 0.45 { self } else { other };
        Self { skeleton: self.skeleton.towards(&other.skeleton, share), ..nearer.clone() }
    }

    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        self.skeleton == other.skeleton && self.trimmings == other.trimmings
    }

    /// The same, with this face and with nothing by it.
    pub fn alone(&self, face: &str) -> Self {
        Self {
            trimmings: Trimmings { face: Some(face.into()), ..Trimmings::default() },
            ..self.clone()
        }
    }

    /// It does not if it has its back to us, or has sunk out of sight.
    pub fn shows_its_face(&self) -> bool {
        !self.skeleton.is_seen_from_behind() && self.skeleton.lift.y > -1.0
    }

    /// How far a body must move to get from one to the other, roughly in its own pixels.
    pub fn distance_to(&self, other: &Self) -> f32 {
        self.skeleton.distance_to(&other.skeleton)
    }
}

pub struct Timeline<'a> {
    pub plan: &'a Plan,
    pub build: &'a Build,
    /// What lies under every key, which is the face of a mood, and then its plan's posture for that.
    pub base: [&'a Key; 2],
}

impl Timeline<'_> {
    fn scale(&self) -> f32 {
        let back = (self.build.joints.shoulders - self.build.joints.hips).length();
        self.plan.back().map_or(1.0, |usual| (back / f32::from(usual)).clamp(0.4, 2.0))
    }

    /// The posture of a key, and how many frames lead up to it.
    fn key(&self, layers: &[&Key]) -> (Posture, u8) {
        let mut keys = vec![];
        for key in self.plan.pose("always").into_iter().chain(layers.iter().copied()) {
            self.plan.unfold(key, &mut keys);
        }

        let mut ms = f32::from(last(&keys, |key| key.ms).unwrap_or(USUAL_KEY));
        // It travels in whole pixels, or a planted foot would tremble. So short legs go quicker.
        let mut travel = f32::from(last(&keys, |key| key.travel).unwrap_or(0)) * self.scale();
        if travel > 0.0 {
            let whole = travel.round().max(1.0);
            ms *= (whole / travel).min(1.0);
            travel = whole;
        }

        let posture = Posture {
            skeleton: Skeleton::of(&keys, self.build, self.scale()),
            trimmings: Trimmings {
                face: last(&keys, |key| key.face.clone()),
                // A later face brings its own eyes.
                eyes: keys
                    .iter()
                    .rfind(|key| key.eyes.is_some() || key.face.is_some())
                    .and_then(|key| key.eyes.clone()),
                badge: last(&keys, |key| key.badge.clone()),
                prop: last(&keys, |key| key.prop.clone()),
                marks: last(&keys, |key| key.marks.clone()),
                thing: last(&keys, |key| key.thing.clone()),
                tint: last(&keys, |key| key.tint),
            },
            ms: (ms as u16).clamp(40, 4000),
            travel,
        };
        (posture, last(&keys, |key| key.ease).unwrap_or(0).min(MOST_BETWEEN_KEYS))
    }

    pub fn frames(&self, movement: &Movement) -> Vec<Posture> {
        let Some((model, added)) = self.plan.model_of(movement) else { return vec![] };
        let count = model.keys.len() * usize::from(model.repeat.max(1));
        let keys = model.keys.iter().cycle().take(count.min(MOST_POSTURES));
        let keys: Vec<_> = keys
            .map(|key| self.key(&[&self.base[..], &[&model.all, key], &added].concat()))
            .collect();

        let mut frames = vec![];
        let mut before = keys.last().filter(|_| model.loops).map(|(posture, _)| posture);
        for (posture, ease) in &keys {
            if let Some(before) = before {
                frames.extend(self.between(before, posture, *ease, model.gait.is_some()));
            }
            frames.push(posture.clone());
            before = Some(posture);
        }

        // It begins on its first key, and so the way back to that comes last.
        if model.loops && keys.len() > 1 {
            let way_back =
                self.between(&keys[keys.len() - 1].0, &keys[0].0, keys[0].1, model.gait.is_some());
            frames.rotate_left(way_back.len());
        }
        frames.truncate(MOST_POSTURES);

        if let Some(gait) = model.gait {
            self.step(&mut frames, gait);
        }
        follow_through(frames, model.loops, self.build)
    }

    /// The frames between two keys. There is always one if a foot has to be moved along the floor,
    /// in which that foot is lifted.
    fn between(&self, from: &Posture, to: &Posture, ease: u8, has_a_gait: bool) -> Vec<Posture> {
        let must_step = |limb: &Limb| {
            let spots = [from, to].map(|it| it.skeleton.planted(*limb, self.build));
            !has_a_gait && spots[0].is_some() && spots[1].is_some() && spots[0] != spots[1]
        };
        let count = ease.max(Limb::ALL.iter().any(must_step).into());

        let frame = |index: u8| {
            let share = f32::from(index) / f32::from(count + 1);
            let mut frame = from.towards(to, if has_a_gait { share } else { eased(share) });
            frame.ms = if has_a_gait { to.ms } else { BETWEEN_KEYS };

            // To get from one spot on the floor to another, it hops.
            let lifts = [from, to].map(|it| it.skeleton.lift);
            if lifts[0].y == 0.0 && lifts[1].y == 0.0 && frame.skeleton.spin == 0.0 {
                let height = ((lifts[1].x - lifts[0].x).abs() / 3.0).min(3.0);
                frame.skeleton.lift.y += height * (share * PI).sin();
            }
            for limb in Limb::ALL {
                // A foot that is in the same spot at both keys may still be elsewhere between them.
                let spot = frame.skeleton.planted(limb, self.build);
                let ends = [from, to].map(|it| it.skeleton.planted(limb, self.build));
                if !has_a_gait && spot.is_some() && ends != [spot, spot] {
                    let floor = limb.ankle_height(self.build) - frame.skeleton.lift.round().y;
                    frame.skeleton.paws[limb as usize].at.y = floor + 1.0;
                }
            }
            frame
        };
        (1..=count).map(frame).collect()
    }

    /// While a foot is down, it goes back by just as much as the body is carried forwards.
    fn step(&self, frames: &mut [Posture], gait: Gait) {
        let count = frames.len();
        let down = usize::from(gait.down).clamp(1, count.max(1));
        let lift = (f32::from(gait.lift) * self.scale()).max(1.0);
        let fling = f32::from(gait.fling) * self.scale();

        for (limb, falls) in Limb::ALL.into_iter().zip(gait.falls) {
            let index = |since: usize| (usize::from(falls) + since) % count.max(1);
            let Some(landing) = frames.get(index(0)) else { return };
            let spot = landing.skeleton.paws[limb as usize].at.x;
            let sweep: f32 = (0..down - 1).map(|since| frames[index(since)].travel).sum();
            let front = spot + (sweep / 2.0).round();

            let mut x = front;
            for since in 0..count {
                let Posture { skeleton, travel, .. } = &mut frames[index(since)];
                let floor = limb.ankle_height(self.build) - skeleton.lift.round().y;
                let paw = &mut skeleton.paws[limb as usize];
                if !paw.walks {
                    continue;
                }
                if since < down {
                    paw.at = Vector::new(x, floor);
                    x -= *travel;
                } else {
                    let share = (since + 1 - down) as f32 / (count + 1 - down) as f32;
                    // Legs are flung out from the body, and only a little way in under it.
                    let flung = -fling * (share * TAU).sin();
                    let is_outwards = (flung > 0.0) == limb.is_fore();
                    paw.at.x = mix(front - sweep, front, eased(share));
                    paw.at.x += if is_outwards { flung } else { flung / 4.0 };
                    paw.at.y += (lift * (share * PI).sin()).max(1.0);
                }
            }
        }
    }
}

/// Ears and tail are left behind by a body that moves, and catch up when it stops.
fn follow_through(frames: Vec<Posture>, loops: bool, build: &Build) -> Vec<Posture> {
    let give = 1.0 - f32::from(build.tail.stiffness.min(100)) / 100.0;
    let mut all = vec![];
    let mut before = frames.last().filter(|_| loops);
    for frame in &frames {
        let now = &frame.skeleton;
        let then = before.map_or(now, |it| &it.skeleton);
        before = Some(frame);

        let head = (now.chin + now.lift) - (then.chin + then.lift);
        let hips = (now.hips + now.lift) - (then.hips + then.lift);
        let swing = now.tail_angle - then.tail_angle;
        let mut lagging = frame.clone();
        lagging.skeleton.ears += (head.y * 7.0).clamp(-40.0, 30.0);
        lagging.skeleton.wind += (head.x * 5.0 + (now.tilt - then.tilt) * 0.6).clamp(-30.0, 30.0);
        lagging.skeleton.tail_curl -= (swing * 1.5 + hips.y * 10.0 * give).clamp(-70.0, 70.0);

        // A small move is not worth a frame of its own, since each frame costs a wake-up.
        let is_brisk = head.length() > 1.5 || hips.y.abs() > 1.5 || swing.abs() > 15.0;
        if frame.ms < 2 * LAG || frame.travel > 0.0 {
            all.push(lagging);
        } else if is_brisk {
            all.push(Posture { ms: LAG, ..lagging });
            all.push(Posture { ms: frame.ms - LAG, ..frame.clone() });
        } else {
            all.push(frame.clone());
        }
    }
    all
}
