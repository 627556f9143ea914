//! Chooses a pose's frames: the look's own if it has them, and otherwise one picture that we move.

use super::{Beat, Puppet, Take};
use crate::{
    Studio, Subject,
    look::{Drawing, OwnFrame},
    pose::Pose,
    sprite::MOST_FRAMES,
    studio::split,
};
use pocketkin_notation::Fault;
use std::time::Duration;

/// What one frame is made of.
pub(super) struct Step {
    pub pose: Pose,
    /// A whole picture, in place of the body and face.
    pub frame: Option<OwnFrame>,
    pub is_mirrored: bool,
    pub beat: Beat,
}

fn lasts(ms: f64) -> Duration {
    Duration::from_millis(ms.clamp(40.0, 2000.0) as u64)
}

impl Puppet {
    /// The look's own pictures for a pose, if it has any.
    pub(super) fn own_frames(
        &self,
        studio: &Studio,
        pose: &str,
        right: bool,
    ) -> Result<Vec<OwnFrame>, Fault> {
        if let Some(own) = &self.look.desktop {
            let turned = own.frames.get(&format!("{pose}-right")).filter(|_| right);
            return Ok(turned.or(own.frames.get(pose)).cloned().unwrap_or_default());
        }
        let Drawing::Frames { poses, ms } = &self.look.drawing else { return Ok(vec![]) };
        let mut frames = vec![];
        for sprite in poses.get(pose).into_iter().flatten().take(MOST_FRAMES) {
            let count = studio.sprite(split(&self.subject.look).0, sprite)?.len();
            let frame = OwnFrame { sprite: sprite.clone(), ms: Some(*ms), ..OwnFrame::default() };
            frames.extend((0..count).map(|index| OwnFrame { index, ..frame.clone() }));
        }
        frames.truncate(MOST_FRAMES);
        Ok(frames)
    }

    fn is_mirrored(&self, pose: &str, faces_right: bool) -> bool {
        match (&self.look.desktop, &self.look.drawing) {
            (Some(own), _) => {
                own.mirror && faces_right && !own.frames.contains_key(&format!("{pose}-right"))
            }
            // Our bodies have their tails on the left.
            (None, Drawing::Layers { .. }) => !faces_right,
            (None, Drawing::Frames { .. }) => false,
        }
    }

    pub(super) fn steps(&self, studio: &Studio, take: Take) -> Result<Vec<Step>, Fault> {
        let Subject { mood, state, .. } = &self.subject;
        let (mut base, blank) = (Pose::default(), Pose::default());
        for name in [Some(mood.as_str()), *state].into_iter().flatten() {
            base = studio.pose(name).unwrap_or(&blank).over(&base);
        }
        // What a mood adds, such as mud, stays on the body.
        base.marks = base.prop.take();
        // A need is told by a thought, and a mood by the face.
        let has_a_post = state.and_then(|it| studio.pose(it)).is_some_and(|it| it.beside.is_some());
        if state.is_none() || has_a_post || take.pose != "stand" {
            base.badge = None;
        }
        let pose = studio.pose(take.pose).unwrap_or(&blank);
        let is_movement = studio.movements.contains_key(take.pose);
        // A drawn swing is to the left or the right, whichever way the pet faces.
        let faces_right = take.faces_right && pose.hang.is_none();
        let stand_in = pose.like.as_deref().filter(|_| is_movement || take.pose == "typing");
        for name in [Some(take.pose), stand_in].into_iter().flatten() {
            let frames = self.own_frames(studio, name, faces_right)?;
            let Pose { badge, tint, wall, .. } = pose.unroll(&base).swap_remove(0);
            let borrowed = name != take.pose;
            let kept = Pose { badge, tint, wall: wall.filter(|_| borrowed), ..Pose::default() };
            let pace = f64::from(pose.pace.filter(|_| borrowed).unwrap_or(100)) / 100.0;
            let step = |frame: OwnFrame| {
                let ms = f64::from(frame.ms.unwrap_or(150));
                let usual = self.unit * ms / 70.0;
                let travel = frame.travel.map_or(usual, |it| f64::from(it) * self.zoom);
                let beat = Beat { lasts: lasts(ms / pace), travel };
                let is_mirrored = self.is_mirrored(name, faces_right);
                Step { pose: kept.clone(), frame: Some(frame), is_mirrored, beat }
            };
            if !frames.is_empty() {
                return Ok(frames.into_iter().map(step).collect());
            }
        }
        let (mut name, mut frame) = ("", None);
        for wanted in [Some(take.pose), *state, Some(mood.as_str()), Some("content")] {
            let like = wanted.and_then(|it| studio.poses.get(it)?.like.as_deref());
            for candidate in [wanted, like].into_iter().flatten() {
                if frame.is_none() {
                    name = candidate;
                    frame = self.own_frames(studio, name, faces_right)?.into_iter().next();
                }
            }
        }
        let has_a_face = matches!(self.look.drawing, Drawing::Layers { face: Some(_), .. });
        if take.pose == "blink" && (frame.is_some() || !has_a_face) {
            return Ok(vec![]);
        }
        let step = |pose: Pose| {
            let travel = f64::from(pose.travel.unwrap_or(0)) * self.unit;
            let beat = Beat { lasts: lasts(pose.ms.unwrap_or(200).into()), travel };
            let is_mirrored = self.is_mirrored(name, take.faces_right);
            Step { pose, frame: frame.clone(), is_mirrored, beat }
        };
        Ok(pose.unroll(&base).into_iter().map(step).collect())
    }
}
