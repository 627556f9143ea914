//! A look as it stands and moves on the desktop, at a size of the owner's choosing.

mod drawing;
mod steps;

use crate::{
    Picture, Studio, Subject, look::Look, picture::opaque_bounds, pose::Pose, studio::CANVAS,
    warp::Cel,
};
use image::imageops;
use pocketkin_notation::Fault;
use std::time::Duration;

/// The room to move in, in 32nds of the body: at each side, and above it.
const ELBOW_ROOM: f64 = 5.0;
const HEADROOM: f64 = 10.0;
/// In the screen's pixels, whatever the pack and the settings say.
const LARGEST_BODY: f64 = 640.0;
/// In bytes. Later frames are left out.
const LARGEST_CLIP: usize = 32 << 20;

pub struct Puppet {
    subject: Subject,
    look: Look,
    zoom: f64,
    /// Where its feet are, in a picture that does not say.
    feet: [i16; 2],
    /// A 32nd of the body, in pixels.
    unit: f64,
    /// In pixels: the box that it moves within, and how tall it stands.
    pub width: u32,
    pub height: u32,
    stature: u32,
}

/// Which clip to draw.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Take {
    pub pose: &'static str,
    pub faces_right: bool,
    /// Where it looks: right and down, in 32nds of the body.
    pub gaze: [i8; 2],
}

/// The timing of one frame.
#[derive(Debug, Clone, Copy)]
pub struct Beat {
    pub lasts: Duration,
    /// In pixels.
    pub travel: f64,
}

/// The frames of a pose. They have one size, so that the window that shows them keeps its own.
pub struct Clip {
    pub pictures: Vec<Picture>,
    /// Where the feet are in each.
    pub feet: [i32; 2],
}

impl Puppet {
    /// `size` is the setting, and `scale` the screen's own.
    pub fn new(studio: &Studio, subject: Subject, size: u8, scale: f64) -> Result<Self, Fault> {
        let look = studio.read.or_last_good(&subject.look, || studio.look_of(&subject))?;
        let (feet, width, height, stature) = Default::default();
        let mut it = Self { subject, look, zoom: 1.0, unit: 1.0, feet, width, height, stature };
        // By one picture in every mood, so that its size and its feet stay put.
        let standing = studio.read.or_last_good(&it.subject.look, || {
            let frame = it.own_frames(studio, "content", false)?.into_iter().next();
            it.source(studio, frame.as_ref(), &Pose::default())
        })?;
        let (side, own) = (standing.width().max(standing.height()), it.look.desktop.as_ref());
        let [left, top, right, bottom] = opaque_bounds(&standing).unwrap_or([0, 0, 1, 1]);
        let natural = own.and_then(|own| own.size).map_or(side.div_ceil(64).min(3), u32::from);
        it.zoom = f64::from(size) * scale / f64::from(natural.max(1));
        if natural <= 1 {
            it.zoom = it.zoom.round().max(1.0);
        }
        it.zoom = it.zoom.min((LARGEST_BODY / f64::from(side)).floor().max(1.0));
        // A large drawing is a fine one, and our hats and badges must not be too coarse beside it.
        let body = if own.is_some() { (right - left).max(bottom - top).min(128) } else { side };
        it.unit = f64::from(body) * it.zoom / f64::from(CANVAS);
        it.feet = [standing.width() as i16 / 2, bottom as i16];
        let reach = (standing.width() / 2).abs_diff(left).max(right.abs_diff(standing.width() / 2));
        it.width = 2 * (f64::from(reach) * it.zoom + ELBOW_ROOM * it.unit).ceil() as u32;
        it.stature = (f64::from(bottom - top) * it.zoom).ceil() as u32;
        it.height = it.stature + (HEADROOM * it.unit).ceil() as u32;
        Ok(it)
    }

    /// A pose that the look cannot show, such as a blink with no face, has none.
    pub fn beats(&self, studio: &Studio, pose: &'static str) -> Vec<Beat> {
        let take = Take { pose, faces_right: false, gaze: [0, 0] };
        let steps = studio.read.or_last_good(&self.subject.look, || self.steps(studio, take));
        steps.into_iter().flatten().map(|step| step.beat).collect()
    }

    pub fn clip(&self, studio: &Studio, take: Take) -> Result<Clip, Fault> {
        let cels = studio.read.or_last_good(&self.subject.look, || {
            let (mut cels, mut bytes) = (vec![], 0);
            for step in self.steps(studio, take)? {
                if bytes < LARGEST_CLIP {
                    let cel = self.cel(studio, &step, take)?;
                    bytes += cel.picture.len();
                    cels.push(cel);
                }
            }
            Ok::<_, Fault>(cels)
        })?;
        let (width, height) = (self.width as i32, self.height as i32);
        let is_upright = studio.pose(take.pose).is_none_or(|pose| pose.wall.is_none());
        let usual = is_upright.then_some([-width / 2, -height, width / 2, 0]);
        let both = |a: [i32; 4], b: [i32; 4]| {
            [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
        };
        let all = cels.iter().filter_map(Cel::bounds).chain(usual).reduce(both);
        let far = width.max(height) * 3 / 2;
        let [left, top, right, bottom] = all.unwrap_or([0, 0, 1, 1]).map(|at| at.clamp(-far, far));
        let lay = |cel: &Cel| {
            let mut canvas = Picture::new(right.abs_diff(left), bottom.abs_diff(top));
            let [x, y] = [cel.corner[0] - left, cel.corner[1] - top].map(i64::from);
            imageops::replace(&mut canvas, &cel.picture, x, y);
            canvas
        };
        let each = 4 * right.abs_diff(left) as usize * bottom.abs_diff(top) as usize;
        let within = cels.iter().take(LARGEST_CLIP.div_ceil(each.max(1)));
        Ok(Clip { pictures: within.map(lay).collect(), feet: [-left, -top] })
    }
}
