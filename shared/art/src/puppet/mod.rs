//! A look as it stands and moves on the desktop, at a size of the owner's choosing.

mod drawing;
mod jointed;
mod own;
mod steps;

use crate::{
    Picture, Posture, Studio, Subject,
    body::Body,
    compositor::Compositor,
    own_frames::Surface,
    picture::{opaque_bounds, paste},
    pose::Pose,
    studio::CANVAS,
    warp::Cel,
};
use pocketkin_notation::Fault;
use std::{ops::Range, time::Duration};

/// The room to move in, in 32nds of the body: at each side, and above it.
const ELBOW_ROOM: f64 = 5.0;
const HEADROOM: f64 = 10.0;
/// In the screen's pixels, whatever the pack and the settings say.
const LARGEST_BODY: f64 = 640.0;
/// In the pixels of a room or a place, with room to jump. A taller character is drawn smaller there.
const TALLEST_INDOORS: f64 = 50.0;
/// In pixels. However small it is, a frame may reach so far from its feet.
const LEAST_REACH: i32 = 96;
/// In bytes. Later frames are left out.
const LARGEST_CLIP: usize = 32 << 20;

pub struct Puppet {
    compositor: Compositor,
    /// With none, its one picture is leaned and squashed, or its own frames are shown.
    body: Option<Body>,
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
pub struct ClipRequest<'a> {
    pub pose: &'a str,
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
    /// How many times they have yet to be enlarged. A body is kept small, since it has many frames.
    pub zoom: u32,
    /// For a body: how it is held in each.
    pub postures: Vec<Posture>,
}

impl Puppet {
    /// `size` is the setting, and `scale` the screen's own.
    pub fn new(studio: &Studio, subject: Subject, size: u8, scale: f64) -> Result<Self, Fault> {
        let look = studio.read.or_last_good(&subject.look, || studio.look_of(&subject))?;
        let compositor = Compositor::new(studio, subject, look);
        let look = &compositor.subject.look;
        if let Some(body) = studio.read.or_last_good(look, || Body::of(studio, &compositor))? {
            return Self::jointed(studio, compositor, body, f64::from(size) * scale);
        }

        // It is measured by one picture in every mood, so that its size and its feet stay put.
        let standing = studio.read.or_last_good(&compositor.subject.look, || {
            let frames = compositor.own_frames(studio, "content", false)?;
            compositor.bare(studio, frames.first(), &Pose::default())
        })?;
        let side = standing.width().max(standing.height());
        let middle = standing.width() / 2;
        let [left, top, right, bottom] = opaque_bounds(&standing).unwrap_or([0, 0, 1, 1]);

        let own = compositor.look.desktop.as_ref();
        let natural = own.and_then(|own| own.size).map_or(side.div_ceil(64).min(3), u32::from);
        let mut zoom = f64::from(size) * scale / f64::from(natural.max(1));
        if natural <= 1 {
            zoom = zoom.round().max(1.0);
        }
        zoom = zoom.min((LARGEST_BODY / f64::from(side)).floor().max(1.0));

        // A large drawing is a fine one, and our hats and badges must not be too coarse beside it.
        let body = if own.is_some() { (right - left).max(bottom - top).min(128) } else { side };
        let unit = f64::from(body) * zoom / f64::from(CANVAS);
        let reach = middle.abs_diff(left).max(right.abs_diff(middle));
        let stature = (f64::from(bottom - top) * zoom).ceil() as u32;
        Ok(Self {
            compositor,
            body: None,
            zoom,
            feet: [middle as i16, bottom as i16],
            unit,
            width: 2 * (f64::from(reach) * zoom + ELBOW_ROOM * unit).ceil() as u32,
            height: stature + (HEADROOM * unit).ceil() as u32,
            stature,
        })
    }

    /// Pixel for pixel, however large its art is.
    pub fn unscaled(studio: &Studio, subject: Subject) -> Result<Self, Fault> {
        let usual = Self::new(studio, subject.clone(), 1, 1.0)?;
        Self::new(studio, subject, (1.0 / usual.zoom).round().max(1.0) as u8, 1.0)
    }

    /// For a room or a place, each of whose pixels takes so many of the screen's.
    pub fn indoors(studio: &Studio, subject: &Subject, pixel_size: f64) -> Result<Self, Fault> {
        let puppet = Self::new(studio, subject.clone(), 1, pixel_size)?;
        let spare = TALLEST_INDOORS * pixel_size / f64::from(puppet.height.max(1));
        if spare >= 1.0 || puppet.body.is_some() {
            return Ok(puppet);
        }
        Self::new(studio, subject.clone(), 1, pixel_size * spare)
    }

    /// A pose that the look cannot show, such as a blink with no face, has none.
    pub fn beats(&self, studio: &Studio, pose: &str) -> Vec<Beat> {
        let request = ClipRequest { pose, faces_right: false, gaze: [0, 0] };
        if self.has_a_body() {
            return self.beats_of(studio, request);
        }
        let steps =
            studio.read.or_last_good(&self.compositor.subject.look, || self.steps(studio, request));
        steps.into_iter().flatten().map(|step| step.beat).collect()
    }

    pub fn clip(&self, studio: &Studio, request: ClipRequest) -> Result<Clip, Fault> {
        match &self.body {
            Some(body) => self.clip_of(studio, body, request),
            None => self.part_of_a_clip(studio, request, 0..usize::MAX),
        }
    }

    /// One frame of a clip, alone.
    pub fn frame(&self, studio: &Studio, request: ClipRequest, index: usize) -> Option<Clip> {
        if self.has_a_body() {
            return self.clip_from(studio, self.postures(studio, request).into_iter().nth(index)?);
        }
        self.part_of_a_clip(studio, request, index..index + 1).ok()
    }

    fn part_of_a_clip(
        &self,
        studio: &Studio,
        request: ClipRequest,
        part: Range<usize>,
    ) -> Result<Clip, Fault> {
        let cels = studio.read.or_last_good(&self.compositor.subject.look, || {
            let mut cels = vec![];
            let mut bytes = 0;
            for step in self.steps(studio, request)?.iter().take(part.end).skip(part.start) {
                if bytes < LARGEST_CLIP {
                    let cel = self.cel(studio, step, request)?;
                    bytes += cel.picture.len();
                    cels.push(cel);
                }
            }
            Ok::<_, Fault>(cels)
        })?;

        let size = [self.width, self.height].map(|side| side as i32);
        let is_upright =
            matches!(self.surface_of(studio, request.pose), Surface::Floor | Surface::Ledge);
        Ok(Clip::of(&cels, size, is_upright))
    }
}

fn is_on_a_wall(studio: &Studio, request: ClipRequest) -> bool {
    studio.movements.get(request.pose).is_some_and(|pose| pose.wall.is_some())
}

impl Clip {
    /// An upright one has at least this size.
    fn of(cels: &[Cel], [width, height]: [i32; 2], is_upright: bool) -> Self {
        let usual = is_upright.then_some([-width / 2, -height, width / 2, 0]);
        let both = |a: [i32; 4], b: [i32; 4]| {
            [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
        };
        let all = cels.iter().filter_map(Cel::bounds).chain(usual).reduce(both);
        let far = (width.max(height) * 3 / 2).max(LEAST_REACH);
        let [left, top, right, bottom] = all.unwrap_or([0, 0, 1, 1]).map(|at| at.clamp(-far, far));

        let lay = |cel: &Cel| {
            let mut canvas = Picture::new(right.abs_diff(left), bottom.abs_diff(top));
            let [x, y] = [cel.corner[0] - left, cel.corner[1] - top].map(i64::from);
            paste(&mut canvas, &cel.picture, [x, y]);
            canvas
        };
        let each = 4 * right.abs_diff(left) as usize * bottom.abs_diff(top) as usize;
        let within = cels.iter().take(LARGEST_CLIP.div_ceil(each.max(1)));
        Self { pictures: within.map(lay).collect(), feet: [-left, -top], zoom: 1, postures: vec![] }
    }
}
