//! Where a body's joints are in one frame. It is worked out from a plan's keys and a build.

use super::{
    build::{Build, Part},
    plan::{Foot, Key},
    vector::{Vector, mix},
};

/// In a plan, hips or shoulders that are so far down rest on the floor, whatever the build.
const ON_THE_FLOOR: f32 = -6.0;
/// How far a figure may be lifted, or a thing be from it. This bounds the size of a picture.
pub const FARTHEST: f32 = 40.0;
const USUAL_CHIN: f32 = 12.0;
/// The outline takes the lowest row.
pub const FLOOR: f32 = 1.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Limb {
    Fore,
    FarFore,
    Hind,
    FarHind,
}

impl Limb {
    pub const ALL: [Self; 4] = [Self::Fore, Self::FarFore, Self::Hind, Self::FarHind];

    pub fn is_fore(self) -> bool {
        matches!(self, Self::Fore | Self::FarFore)
    }

    pub fn is_far(self) -> bool {
        matches!(self, Self::FarFore | Self::FarHind)
    }

    pub fn part(self, build: &Build) -> &Part {
        if self.is_fore() { &build.fore } else { &build.hind }
    }

    fn foot_in(self, key: &Key) -> Option<Foot> {
        match self {
            Self::Fore => key.fore.or(key.fores),
            Self::FarFore => key.far_fore.or(key.fores),
            Self::Hind => key.hind.or(key.hinds),
            Self::FarHind => key.far_hind.or(key.hinds),
        }
    }

    /// How high the middle of its paw is, when that is on the floor.
    pub fn ankle_height(self, build: &Build) -> f32 {
        (FLOOR + self.part(build).radius(1.0) - 0.2).floor() + 0.5
    }

    /// Where it begins, as the body stands.
    fn standing_root(self, build: &Build) -> Vector {
        let joint = if self.is_fore() { build.joints.shoulders } else { build.joints.hips };
        joint + self.part(build).root
    }

    pub fn length(self, build: &Build) -> f32 {
        let to_the_floor = self.standing_root(build).y - self.ankle_height(build);
        self.part(build).length.unwrap_or(to_the_floor).max(1.0)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Paw {
    pub at: Vector,
    /// It goes where the floor or the gait puts it, and does not swing from the body.
    pub walks: bool,
    pub is_over_the_head: bool,
}

/// Seen from the side, before the body turns. Angles are in degrees.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Skeleton {
    /// How far the whole of it is moved, after it has turned.
    pub lift: Vector,
    pub hips: Vector,
    pub shoulders: Vector,
    pub chin: Vector,
    pub paws: [Paw; 4],
    pub arch: f32,
    pub breath: f32,
    /// At 90 it faces us, and at 180 the other way.
    pub turn: f32,
    pub spin: f32,

    pub tilt: f32,
    pub look: Vector,
    pub squash: f32,
    pub ears: f32,
    pub flick: f32,
    pub wind: f32,
    pub wings: f32,
    pub tail_angle: f32,
    pub tail_curl: f32,

    pub tail_in_front: bool,
    pub belly_up: bool,
    pub hangs: bool,
}

/// Moves the hips or the shoulders by a plan's amount, as suits this build.
fn moved(standing: Vector, clearance: f32, by: Vector, scale: f32) -> Vector {
    let rise = match by.y {
        y if y >= 0.0 => y * scale,
        y if y >= ON_THE_FLOOR => y / ON_THE_FLOOR * -clearance,
        y => (y - ON_THE_FLOOR) - clearance,
    };
    standing + Vector::new(by.x * scale, rise)
}

fn the_short_way(degrees: f32) -> f32 {
    if degrees.abs() > 180.0 { (degrees + 180.0).rem_euclid(360.0) - 180.0 } else { degrees }
}

impl Skeleton {
    /// `scale` is the size of this build, against the one that the keys were written for.
    pub fn of(keys: &[&Key], build: &Build, scale: f32) -> Self {
        let sum = |of: fn(&Key) -> i16| keys.iter().map(|key| f32::from(of(key))).sum::<f32>();
        let shift = |of: fn(&Key) -> [i8; 2]| {
            keys.iter().fold(Vector::default(), |all, key| all + of(key).into())
        };

        let joints = build.joints;
        let body = shift(|key| key.body);
        let clearance =
            |joint: Vector, end| (joint.y - build.torso.radius(end) - FLOOR / 2.0).max(0.0);
        let under_the_hips = clearance(joints.hips, 0.0);
        let under_the_chest =
            if build.is_upright() { under_the_hips } else { clearance(joints.shoulders, 1.0) };
        let hips = moved(joints.hips, under_the_hips, body + shift(|key| key.hips), scale);
        let shoulders =
            moved(joints.shoulders, under_the_chest, body + shift(|key| key.shoulders), scale);

        let rest = build.tail.carriage.map(f32::from);
        let tail = keys.iter().rev().find_map(|key| key.tail).map_or(rest, |it| it.map(f32::from));
        let wag = shift(|key| key.wag);
        let give = 1.0 - f32::from(build.tail.stiffness.min(100)) / 100.0;

        // A head that is low already has less far to go down.
        let mut head = shift(|key| key.head);
        if head.y < 0.0 && !build.is_upright() {
            head.y *= (joints.chin.y / USUAL_CHIN).clamp(0.0, 1.0);
        }

        let mut turn = sum(|key| key.turn);
        if keys.iter().any(|key| key.from_behind) {
            turn = -70.0;
        }
        if keys.iter().any(|key| key.flip) {
            turn = 180.0 - turn;
        }

        let mut skeleton = Self {
            lift: shift(|key| key.lift).within(FARTHEST),
            hips,
            shoulders,
            chin: shoulders + (joints.chin - joints.shoulders) + head,
            paws: Default::default(),
            arch: sum(|key| key.arch.into()) * scale,
            breath: sum(|key| key.breath.into()),
            turn,
            spin: sum(|key| key.spin),
            tilt: sum(|key| key.tilt),
            look: shift(|key| key.look),
            squash: sum(|key| key.squash.into()),
            ears: sum(|key| key.ears.into()),
            flick: sum(|key| key.flick.into()),
            wind: sum(|key| key.wind.into()),
            wings: sum(|key| key.wings.into()),
            tail_angle: mix(rest[0], tail[0] + wag.x, give),
            tail_curl: mix(rest[1], tail[1] + wag.y, give),
            tail_in_front: keys.iter().any(|key| key.tail_in_front),
            belly_up: keys.iter().any(|key| key.belly_up),
            hangs: keys.iter().any(|key| key.hangs),
        };
        skeleton.paws = Limb::ALL.map(|limb| {
            let foot = keys.iter().rev().find_map(|key| limb.foot_in(key));
            skeleton.paw(limb, foot.unwrap_or(Foot::Floor([0, 0])), build, scale)
        });
        skeleton
    }

    fn paw(&self, limb: Limb, foot: Foot, build: &Build, scale: f32) -> Paw {
        match foot {
            Foot::Floor(by) => {
                let spot = Vector::new(limb.standing_root(build).x, limb.ankle_height(build));
                let by = Vector::from(by);
                let at = spot + Vector::new(by.x * scale, by.y);
                Paw { at, walks: true, is_over_the_head: false }
            }
            Foot::Swung { angle, reach, over } => {
                let length = limb.length(build) * f32::from(reach.unwrap_or(100)) / 100.0;
                let at = self.root(limb, build) + Vector::heading(angle.into()) * length;
                Paw { at, walks: false, is_over_the_head: over }
            }
            Foot::AtTheFace { chin } => {
                // The limb's place beside its fellow is added later, and must not take it off the face.
                let aside = Vector::new(self.aside(limb, build), 0.0);
                let from_the_chin =
                    (Vector::from(chin) - aside) * (1.0 / self.shortening().max(0.3));
                let at = self.chin + Vector::new(from_the_chin.x, chin[1].into());
                Paw { at, walks: false, is_over_the_head: true }
            }
        }
    }

    /// Where a limb begins.
    pub fn root(&self, limb: Limb, build: &Build) -> Vector {
        let joint = if limb.is_fore() { self.shoulders } else { self.hips };
        let root = limb.part(build).root;
        joint + if self.belly_up { Vector::new(root.x, -root.y) } else { root }
    }

    /// What is left of a length along the body, once it has turned. Below 0, it faces the other way.
    pub fn shortening(&self) -> f32 {
        self.turn.to_radians().cos()
    }

    /// 1 when it faces us, and -1 when it has its back to us.
    pub fn towards_us(&self) -> f32 {
        self.turn.to_radians().sin()
    }

    pub fn is_seen_from_behind(&self) -> bool {
        self.towards_us() < -0.6
    }

    /// How far a limb is from the middle of the body, across the picture.
    pub fn aside(&self, limb: Limb, build: &Build) -> f32 {
        let from_the_side = limb.part(build).apart / 2.0;
        let breadth = build.torso.radius(0.5) * if limb.is_fore() { 0.5 } else { 0.95 };
        let aside = mix(from_the_side, breadth.max(from_the_side), self.towards_us().abs());
        if limb.is_far() { aside } else { -aside }
    }

    /// Where a point of a limb is in the picture, as if the body faced right and were not lifted.
    pub fn place_of(&self, limb: Limb, point: Vector, build: &Build) -> Vector {
        let x = point.x * self.shortening().abs() + self.aside(limb, build);
        // A little is added so that a point between two pixels always falls in the same one.
        Vector::new(x + 0.01, point.y + 0.01).mid_pixel()
    }

    /// How far across the picture a paw is, if it stands on the floor.
    pub fn planted(&self, limb: Limb, build: &Build) -> Option<f32> {
        let paw = self.paws[limb as usize];
        let place = self.place_of(limb, paw.at, build);
        let lift = self.lift.round();
        let is_down = place.y + lift.y <= limb.ankle_height(build);
        let has_feet = !limb.part(build).radii.is_empty();
        let stands = has_feet && paw.walks && is_down && !self.hangs && self.spin == 0.0;
        stands.then(|| (place.x + lift.x) * self.shortening().signum())
    }

    /// How far apart two skeletons are, roughly in pixels.
    pub fn distance_to(&self, other: &Self) -> f32 {
        let joints = |it: &Self| [it.hips, it.shoulders, it.chin].map(|at| at + it.lift);
        let moves = joints(self).into_iter().zip(joints(other)).map(|(a, b)| (a - b).length());
        let turns = [other.turn - self.turn, other.spin - self.spin].map(the_short_way);
        moves.chain(turns.map(|degrees| degrees.abs() / 15.0)).fold(0.0, f32::max)
    }

    pub fn towards(&self, other: &Self, share: f32) -> Self {
        let nearer = if share < 0.5 { self } else { other };
        let number = |of: fn(&Self) -> f32| mix(of(self), of(other), share);
        let point = |of: fn(&Self) -> Vector| of(self).towards(of(other), share);
        let paw = |index: usize| Paw {
            at: self.paws[index].at.towards(other.paws[index].at, share),
            ..nearer.paws[index]
        };

        Self {
            lift: point(|it| it.lift),
            hips: point(|it| it.hips),
            shoulders: point(|it| it.shoulders),
            chin: point(|it| it.chin),
            paws: [0, 1, 2, 3].map(paw),
            arch: number(|it| it.arch),
            breath: number(|it| it.breath),
            turn: self.turn + the_short_way(other.turn - self.turn) * share,
            spin: self.spin + the_short_way(other.spin - self.spin) * share,
            tilt: number(|it| it.tilt),
            look: point(|it| it.look),
            squash: number(|it| it.squash),
            ears: number(|it| it.ears),
            flick: number(|it| it.flick),
            wind: number(|it| it.wind),
            wings: number(|it| it.wings),
            tail_angle: number(|it| it.tail_angle),
            tail_curl: number(|it| it.tail_curl),
            ..*nearer
        }
    }
}
