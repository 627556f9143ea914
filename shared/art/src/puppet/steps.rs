//! Chooses a pose's frames: the look's own if it has them, and otherwise one picture that we move.

use super::{Beat, ClipRequest, Puppet};
use crate::{Studio, Subject, look::Drawing, own_frames::OwnFrame, pose::Pose};
use pocketkin_notation::Fault;
use std::time::Duration;

/// The poses that a look which `loops` plays round and round.
const RESTING: [&str; 3] = ["stand", "sit", "sleep"];

/// What one frame is made of.
pub(super) struct Step {
    pub pose: Pose,
    /// A whole picture, in place of the body and face.
    pub frame: Option<OwnFrame>,
    pub is_mirrored: bool,
    /// Whether its badge stands on the floor.
    pub is_grounded: bool,
    pub beat: Beat,
}

impl Puppet {
    fn is_mirrored(&self, pose: &str, faces_right: bool) -> bool {
        match (&self.compositor.look.desktop, &self.compositor.look.drawing) {
            (Some(own), _) => {
                own.mirror && faces_right && !own.frames.contains_key(&format!("{pose}-right"))
            }
            // Our bodies have their tails on the left.
            (None, Drawing::Layers { .. }) => !faces_right,
            (None, Drawing::Frames { .. }) => false,
        }
    }

    /// What its mood and its state add to a pose.
    pub(super) fn base_of(&self, studio: &Studio, pose: &str) -> Pose {
        let Subject { mood, state, .. } = &self.compositor.subject;
        let mut base = Pose::default();
        for name in [Some(mood.as_str()), *state].into_iter().flatten() {
            base = studio.pose(name).unwrap_or_default().over(&base);
        }

        // What a mood adds, such as mud, stays on the body.
        base.marks = base.prop.take();
        // A need is told by a thought, and a mood by the face.
        let has_a_post = state.and_then(|it| studio.pose(it)).is_some_and(|it| it.beside.is_some());
        if state.is_none() || has_a_post || pose != "stand" {
            base.badge = None;
        }
        base
    }

    /// The steps of a pose that the look has pictures for, or pictures of a movement like it.
    fn drawn_steps(
        &self,
        studio: &Studio,
        request: ClipRequest,
        pose: &Pose,
        base: &Pose,
    ) -> Result<Vec<Step>, Fault> {
        // A drawn swing is to the left or the right, whichever way the pet faces.
        let faces_right = request.faces_right && pose.hang.is_none();
        let mut name = request.pose;
        let mut frames = self.compositor.own_frames(studio, name, faces_right)?;

        let Pose { badge, tint, wall, .. } = pose.unroll(base).swap_remove(0);
        let mut kept = Pose { badge, tint, ..Pose::default() };
        let mut pace = 1.0;
        if frames.is_empty()
            && (studio.movements.contains_key(name) || name == "typing")
            && let Some(like) = &pose.like
        {
            name = like;
            frames = self.compositor.own_frames(studio, name, faces_right)?;
            kept.wall = wall;
            pace = f64::from(pose.pace.unwrap_or(100)) / 100.0;
        }

        if frames.is_empty() && self.loops() && RESTING.contains(&request.pose) {
            (name, frames) =
                self.compositor.nearest_frames(studio, Some(request.pose), faces_right)?;
            // One picture alone is better leaned and squashed.
            if frames.len() == 1 || request.pose == "sleep" && name != "asleep" {
                frames.clear();
            }
        }

        let step = |frame: OwnFrame| {
            let ms = f64::from(frame.ms.unwrap_or(150));
            let travel = frame.travel.map_or(self.unit * ms / 70.0, |it| f64::from(it) * self.zoom);
            let lasts = Duration::from_millis((ms / pace).clamp(40.0, 2000.0) as u64);
            Step {
                pose: kept.clone(),
                frame: Some(frame),
                is_mirrored: self.is_mirrored(name, faces_right),
                is_grounded: pose.grounded,
                beat: Beat { lasts, travel },
            }
        };
        Ok(frames.into_iter().map(step).collect())
    }

    pub(super) fn steps(&self, studio: &Studio, request: ClipRequest) -> Result<Vec<Step>, Fault> {
        let base = self.base_of(studio, request.pose);
        let pose = studio.pose(request.pose).unwrap_or_default();
        let drawn = self.drawn_steps(studio, request, &pose, &base)?;
        if !drawn.is_empty() {
            return Ok(drawn);
        }

        // Otherwise we move one picture.
        let faces_right = request.faces_right && pose.hang.is_none();
        let (name, frames) =
            self.compositor.nearest_frames(studio, Some(request.pose), faces_right)?;
        let frame = frames.into_iter().next();
        let has_a_face =
            matches!(self.compositor.look.drawing, Drawing::Layers { face: Some(_), .. });
        if request.pose == "blink" && (frame.is_some() || !has_a_face) {
            return Ok(vec![]);
        }

        let step = |step: Pose| Step {
            frame: frame.clone(),
            is_mirrored: self.is_mirrored(name, request.faces_right),
            is_grounded: pose.grounded,
            beat: Beat {
                lasts: step.lasts(),
                travel: f64::from(step.travel.unwrap_or(0)) * self.unit,
            },
            pose: step,
        };
        Ok(pose.unroll(&base).into_iter().map(step).collect())
    }
}
