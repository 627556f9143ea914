//! Gives a body a movement for a pose that its plan lacks, such as a habit.
//!
//! Those poses lean and squash one seated picture. A body sits in that picture's place, and does the
//! same with its joints. A step can name poses of its own instead.

use super::plan::{Key, Movement};
use crate::pose::Pose;

/// A step that is longer than this, in milliseconds, gives some of its time to easing into it.
const EASES_ABOVE: u16 = 200;
const EASING: u16 = 70;
/// A step that sinks the picture no further than this is a squat. A deeper one hides it.
const DEEPEST_SQUAT: i8 = 4;

fn key(step: &Pose) -> Key {
    let [dx, dy] = [step.dx, step.dy].map(|by| by.unwrap_or(0));
    let squat = if (1..=DEEPEST_SQUAT).contains(&dy) { dy } else { 0 };
    let is_flipped = step.flip == Some(true);
    let forwards = if is_flipped { -1 } else { 1 };
    let [across, down] = step.gaze.unwrap_or_default();

    let mut key = Key {
        pose: step.body.as_deref().unwrap_or("perform").into(),
        lift: [dx.saturating_mul(forwards), (dy - squat).saturating_neg()],
        look: [across.saturating_mul(forwards), down.saturating_neg()],
        ..Key::default()
    };
    if step.body.is_none() {
        let squash = (i16::from(step.squash.unwrap_or(0)) + 4 * i16::from(squat)).clamp(-30, 30);
        let lean = i16::from(step.lean.unwrap_or(0)) * i16::from(forwards);
        key.shoulders = [(lean / 5).clamp(-7, 7) as i8, (-squash / 6) as i8];
        key.head = [(lean / 8).clamp(-3, 3) as i8, (-squash / 12) as i8];
        key.tilt = lean.clamp(-30, 30);
        key.squash = (squash / 14 * 6) as i8;
        key.ears = squash as i8;
        key.spin = 90 * i16::from(step.turn.unwrap_or(0) % 4);
    }
    if step.frame == Some(1) {
        key.wag = [20, 20];
        key.flick = 20;
    }

    let lasts = step.lasts().as_millis() as u16;
    let eases = lasts > EASES_ABOVE && step.turn.is_none();
    Key {
        face: step.face.as_deref().map(Into::into),
        badge: step.badge.as_deref().map(Into::into),
        prop: step.prop.as_deref().map(Into::into),
        marks: step.marks.as_deref().map(Into::into),
        tint: step.tint,
        ms: Some(if eases { lasts - EASING } else { lasts }),
        ease: Some(eases.into()),
        flip: is_flipped,
        // A picture with no face has its back to us.
        from_behind: step.face.as_deref() == Some(""),
        ..key
    }
}

pub fn movement(pose: &Pose) -> Movement {
    Movement {
        keys: pose.unroll(&Pose::default()).iter().map(key).collect(),
        ..Movement::default()
    }
}
