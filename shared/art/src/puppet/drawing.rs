//! Stands one frame on the floor: leans and squashes the figure, and adds what is beside it.

use super::{ClipRequest, Puppet, steps::Step};
use crate::{
    Picture, Studio,
    compositor::{Composed, Scale, enlarged},
    pose::Pose,
    warp::{Cel, Warp},
};
use pocketkin_notation::Fault;

/// A pose that sinks the body no further than this squashes it, since here the floor is solid.
const DEEPEST_SQUAT: i8 = 4;

/// The poses in which what stands beside it shows.
const AT_ITS_POST: [&str; 5] = ["stand", "sit", "blink", "look-about", "typing"];
/// How far that lies within its box, in 32nds of the body.
const REACH: f64 = 13.0;

impl Puppet {
    /// How many pixels a pixel of a hat or a badge takes.
    fn pixel_size(&self) -> u32 {
        (self.unit.round() as u32).max(1)
    }

    fn layer(&self, studio: &Studio, name: &Option<String>) -> Result<Option<Picture>, Fault> {
        let layer = studio.layer(self.compositor.pack(), name)?;
        Ok(layer.map(|layer| enlarged(&layer, self.pixel_size().into())))
    }

    /// The figure in all that it wears, measured from its feet.
    fn upright(
        &self,
        studio: &Studio,
        step: &Step,
        request: ClipRequest,
        is_mirrored: bool,
    ) -> Result<Cel, Fault> {
        let [ahead, down] = step.pose.gaze.unwrap_or_default();
        let across = ahead.saturating_mul(forwards(request)).saturating_add(request.gaze[0]);
        let across = if is_mirrored { across.saturating_neg() } else { across };
        let pose = Pose {
            gaze: Some([across, down.saturating_add(request.gaze[1])]),
            ..step.pose.clone()
        };

        let scale = Scale::Body { zoom: self.zoom, pixel_size: self.pixel_size() };
        let Composed { mut cel, size: [width, height] } =
            self.compositor.compose(studio, step.frame.as_ref(), &pose, scale)?;

        let feet = match &step.frame {
            Some(frame) if self.compositor.look.desktop.is_some() => {
                frame.anchor.unwrap_or(self.feet)
            }
            Some(_) => [width as i16 / 2, height as i16],
            None => self.feet,
        };
        let farthest = 2 * self.height.max(self.width) as i32;
        for (corner, foot) in cel.corner.iter_mut().zip(feet) {
            let foot = (f64::from(foot) * self.zoom).round() as i32;
            *corner -= foot.clamp(-(self.height as i32), farthest);
        }
        Ok(cel)
    }

    fn warp(&self, step: &Step, request: ClipRequest, is_mirrored: bool) -> Warp {
        let pose = &step.pose;
        let dy = pose.dy.unwrap_or(0);
        let squat = if (1..=DEEPEST_SQUAT).contains(&dy) { dy } else { 0 };

        let mut lean = f64::from(pose.lean.unwrap_or(0));
        if pose.hang.is_none() {
            lean *= f64::from(forwards(request));
        }
        // With no face to move, the whole of it leans towards what it looks at.
        if step.frame.is_some() {
            lean += f64::from(request.gaze[0]) * 1.5;
        }

        Warp {
            is_mirrored,
            squash: f64::from(pose.squash.unwrap_or(0) + squat * 3) / 100.0,
            lean,
            hangs: pose.hang.is_some(),
            quarter_turns: pose.turn.unwrap_or(0),
            shift: [pose.dx.unwrap_or(0), dy - squat].map(|by| f64::from(by) * self.unit),
            stature: self.stature.into(),
        }
    }

    /// What its state puts before it, such as a laptop.
    fn add_its_post(
        &self,
        studio: &Studio,
        cel: &mut Cel,
        request: ClipRequest,
    ) -> Result<(), Fault> {
        if !AT_ITS_POST.contains(&request.pose) {
            return Ok(());
        }
        let state =
            self.compositor.subject.state.and_then(|state| studio.pose(state)).unwrap_or_default();
        let Some(mut thing) = self.layer(studio, &state.beside)? else { return Ok(()) };

        let mut x = (f64::from(self.width) / 2.0 - REACH * self.unit) as i32;
        if !request.faces_right {
            image::imageops::flip_horizontal_in_place(&mut thing);
            x = -x - thing.width() as i32;
        }
        cel.add(&thing, [x, -(thing.height() as i32)]);
        Ok(())
    }

    pub(super) fn cel(
        &self,
        studio: &Studio,
        step: &Step,
        request: ClipRequest,
    ) -> Result<Cel, Fault> {
        let pose = &step.pose;
        let is_flipped = step.frame.as_ref().map_or(pose.flip == Some(true), |frame| frame.flip);
        let is_mirrored = step.is_mirrored != is_flipped;
        let upright = self.upright(studio, step, request, is_mirrored)?;
        let mut cel = self.warp(step, request, is_mirrored).apply(&upright);
        let head = cel.bounds().map_or(0, |[_, top, ..]| top.min(0).unsigned_abs());

        if let Some(prop) = self.layer(studio, &pose.prop)? {
            cel.add(&prop, [-(prop.width() as i32) / 2, -(prop.height() as i32)]);
        }
        self.add_its_post(studio, &mut cel, request)?;

        if let Some(badge) = self.layer(studio, &pose.badge)? {
            // It keeps its height while the body bobs, but comes down to one that lies.
            let is_lying = head * 3 < self.stature * 2;
            let afloat = if is_lying { head + badge.height() } else { self.height };
            let top = if step.is_grounded { badge.height() } else { afloat };
            cel.add(&badge, [self.width as i32 / 2 - badge.width() as i32, -(top as i32)]);
        }
        Ok(if pose.wall.is_some() { cel.on_a_wall(request.faces_right) } else { cel })
    }
}

fn forwards(request: ClipRequest) -> i8 {
    if request.faces_right { 1 } else { -1 }
}
