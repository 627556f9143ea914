//! A look as it stands and moves on the desktop, at a size of the owner's choosing.

use crate::{
    Picture, Studio, Subject,
    look::{Drawing, Look, OwnFrame},
    picture::{self, draw, opaque_bounds},
    pose::Pose,
    studio::{CANVAS, split},
    warp::{Cel, Warp},
};
use image::imageops;
use pocketkin_notation::Fault;
use std::time::Duration;

/// The room to move in, in 32nds of the body: at each side, and above it.
const ELBOW_ROOM: f64 = 5.0;
const HEADROOM: f64 = 10.0;
/// A pose that sinks the body no further than this squashes it, since here the floor is solid.
const DEEPEST_SQUAT: i8 = 4;
/// In the screen's pixels, whatever the pack and the settings say.
const LARGEST_BODY: f64 = 640.0;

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

/// What one frame is made of.
struct Step {
    pose: Pose,
    /// A whole picture, in place of the body and face.
    frame: Option<OwnFrame>,
    is_mirrored: bool,
    beat: Beat,
}

fn lasts(ms: f64) -> Duration {
    Duration::from_millis(ms.clamp(40.0, 2000.0) as u64)
}

impl Puppet {
    /// `size` is the setting, and `scale` the screen's own.
    pub fn new(studio: &Studio, subject: Subject, size: u8, scale: f64) -> Result<Self, Fault> {
        let look = studio.read.or_last_good(&subject.look, || studio.look(&subject.look))?;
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
        let body = if own.is_some() { (right - left).max(bottom - top) } else { side };
        it.unit = f64::from(body) * it.zoom / f64::from(CANVAS);
        it.feet = [standing.width() as i16 / 2, bottom as i16];
        let reach = (standing.width() / 2).abs_diff(left).max(right.abs_diff(standing.width() / 2));
        it.width = 2 * (f64::from(reach) * it.zoom + ELBOW_ROOM * it.unit).ceil() as u32;
        it.stature = (f64::from(bottom - top) * it.zoom).ceil() as u32;
        it.height = it.stature + (HEADROOM * it.unit).ceil() as u32;
        Ok(it)
    }

    /// How many pixels a pixel of a hat or a badge takes.
    fn grain(&self) -> u32 {
        (self.unit.round() as u32).max(1)
    }

    /// A hat, a badge or a prop. They are drawn for 32 pixels, so what is far past that is cut.
    fn enlarged(&self, layer: &Picture) -> Picture {
        let within = imageops::crop_imm(layer, 0, 0, 2 * CANVAS, 2 * CANVAS).to_image();
        picture::magnify(&within, self.grain())
    }

    /// A pose that the look cannot show, such as a blink with no face, has none.
    pub fn beats(&self, studio: &Studio, pose: &'static str) -> Vec<Beat> {
        let take = Take { pose, faces_right: false, gaze: [0, 0] };
        let steps = studio.read.or_last_good(&self.subject.look, || self.steps(studio, take));
        steps.into_iter().flatten().map(|step| step.beat).collect()
    }

    pub fn clip(&self, studio: &Studio, take: Take) -> Result<Clip, Fault> {
        let cels = studio.read.or_last_good(&self.subject.look, || {
            let steps = self.steps(studio, take)?;
            steps.iter().map(|step| self.cel(studio, step, take)).collect::<Result<Vec<_>, _>>()
        })?;
        let (width, height) = (self.width as i32, self.height as i32);
        let is_upright = studio.pose(take.pose).is_none_or(|pose| pose.wall.is_none());
        let usual = is_upright.then_some([-width / 2, -height, width / 2, 0]);
        let both = |a: [i32; 4], b: [i32; 4]| {
            [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
        };
        let all = cels.iter().filter_map(Cel::bounds).chain(usual).reduce(both);
        let far = 2 * width.max(height);
        let [left, top, right, bottom] = all.unwrap_or([0, 0, 1, 1]).map(|at| at.clamp(-far, far));
        let lay = |cel: &Cel| {
            let mut canvas = Picture::new(right.abs_diff(left), bottom.abs_diff(top));
            let [x, y] = [cel.corner[0] - left, cel.corner[1] - top].map(i64::from);
            imageops::replace(&mut canvas, &cel.picture, x, y);
            canvas
        };
        Ok(Clip { pictures: cels.iter().map(lay).collect(), feet: [-left, -top] })
    }

    /// The look's own pictures for a pose, if it has any.
    fn own_frames(&self, studio: &Studio, pose: &str, right: bool) -> Result<Vec<OwnFrame>, Fault> {
        if let Some(own) = &self.look.desktop {
            let turned = own.frames.get(&format!("{pose}-right")).filter(|_| right);
            return Ok(turned.or(own.frames.get(pose)).cloned().unwrap_or_default());
        }
        let Drawing::Frames { poses, ms } = &self.look.drawing else { return Ok(vec![]) };
        let mut frames = vec![];
        for sprite in poses.get(pose).into_iter().flatten() {
            let count = studio.sprite(split(&self.subject.look).0, sprite)?.len();
            let frame = OwnFrame { sprite: sprite.clone(), ms: Some(*ms), ..OwnFrame::default() };
            frames.extend((0..count).map(|index| OwnFrame { index, ..frame.clone() }));
        }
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

    fn steps(&self, studio: &Studio, take: Take) -> Result<Vec<Step>, Fault> {
        let Subject { mood, state, .. } = &self.subject;
        let (mut base, blank) = (Pose::default(), Pose::default());
        for name in [Some(mood.as_str()), *state].into_iter().flatten() {
            base = studio.pose(name).unwrap_or(&blank).over(&base);
        }
        // What a mood adds, such as mud, stays on the body.
        base.marks = base.prop.take();
        // A need is told by a thought, and a mood by the face.
        if state.is_none() || take.pose != "stand" {
            base.badge = None;
        }
        let pose = studio.pose(take.pose).unwrap_or(&blank);
        let is_movement = studio.movements.contains_key(take.pose);
        // A drawn swing is to the left or the right, whichever way the pet faces.
        let faces_right = take.faces_right && pose.hang.is_none();
        let stand_in = pose.like.as_deref().filter(|_| is_movement);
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

    /// The bare figure, at the size that it was drawn.
    fn source(
        &self,
        studio: &Studio,
        frame: Option<&OwnFrame>,
        pose: &Pose,
    ) -> Result<Picture, Fault> {
        let pack = split(&self.subject.look).0;
        let mut pictures = match (frame, &self.look.drawing) {
            (Some(frame), _) if self.look.desktop.is_some() => {
                studio.large_sprite(pack, &frame.sprite)?
            }
            (Some(frame), _) => studio.sprite(pack, &frame.sprite)?,
            (None, Drawing::Layers { body, .. }) => studio.sprite(pack, body)?,
            (None, Drawing::Frames { .. }) => vec![Picture::new(1, 1)],
        };
        let index = frame.map_or(pose.frame.unwrap_or(0).into(), |frame| frame.index);
        let figure = pictures.swap_remove(index % pictures.len());
        match frame {
            Some(_) => Ok(figure),
            None => studio.with_face(figure, pack, &self.look, pose),
        }
    }

    fn cel(&self, studio: &Studio, step: &Step, take: Take) -> Result<Cel, Fault> {
        let Step { pose, frame, .. } = step;
        let pack = split(&self.subject.look).0;
        let is_mirrored = step.is_mirrored != (pose.flip == Some(true) && frame.is_none());
        let forwards = if take.faces_right { 1 } else { -1 };
        let [ahead, down] = pose.gaze.unwrap_or_default();
        let across = (ahead * forwards + take.gaze[0]) * if is_mirrored { -1 } else { 1 };
        let gaze = Some([across, down + take.gaze[1]]);
        let mut figure = self.source(studio, frame.as_ref(), &Pose { gaze, ..pose.clone() })?;
        if let Some(marks) = studio.layer(pack, &pose.marks)?.filter(|_| frame.is_none()) {
            let (width, height) = figure.dimensions();
            draw(&mut figure, &picture::enlarge(&marks, width, height), [0, 0]);
        }
        let mut cel = self.dressed(studio, &figure, frame.as_ref())?;
        if let Some(colour) = pose.tint {
            picture::tint(&mut cel.picture, colour.0);
        }
        let dy = pose.dy.unwrap_or(0);
        let squat = if (1..=DEEPEST_SQUAT).contains(&dy) { dy } else { 0 };
        let shift = [pose.dx.unwrap_or(0), dy - squat].map(|by| f64::from(by) * self.unit);
        let lean = f64::from(pose.lean.unwrap_or(0));
        // With no face to move, the whole of it leans towards what it looks at.
        let peer = if frame.is_some() { f64::from(take.gaze[0]) * 1.5 } else { 0.0 };
        let warp = Warp {
            is_mirrored,
            squash: f64::from(pose.squash.unwrap_or(0) + squat * 3) / 100.0,
            lean: peer + if pose.hang.is_some() { lean } else { lean * f64::from(forwards) },
            hangs: pose.hang.is_some(),
            quarter_turns: pose.turn.unwrap_or(0),
            shift,
            stature: self.stature.into(),
        };
        cel = warp.apply(&cel);
        if let Some(prop) = studio.layer(pack, &pose.prop)?.filter(|_| frame.is_none()) {
            let prop = self.enlarged(&prop);
            cel.add(&prop, [-(prop.width() as i32) / 2, -(prop.height() as i32)]);
        }
        if let Some(badge) = studio.layer(pack, &pose.badge)? {
            let badge = self.enlarged(&badge);
            let is_grounded = studio.pose(take.pose).is_some_and(|it| it.grounded);
            let top = if is_grounded { badge.height() } else { self.height };
            cel.add(&badge, [self.width as i32 / 2 - badge.width() as i32, -(top as i32)]);
        }
        Ok(if pose.wall.is_some() { cel.on_a_wall(take.faces_right) } else { cel })
    }

    /// The figure at its size on the screen, in its accessory.
    fn dressed(
        &self,
        studio: &Studio,
        figure: &Picture,
        frame: Option<&OwnFrame>,
    ) -> Result<Cel, Fault> {
        let most = (2.0 * LARGEST_BODY / self.zoom) as u32;
        let figure = &imageops::crop_imm(figure, 0, 0, most, most).to_image();
        let zoomed = |at: i16| (f64::from(at) * self.zoom).round() as i32;
        let usual = match frame {
            Some(_) if self.look.desktop.is_none() => {
                [figure.width() as i16 / 2, figure.height() as i16]
            }
            _ => self.feet,
        };
        let feet = frame.and_then(|frame| frame.anchor).unwrap_or(usual).map(zoomed);
        let feet = feet.map(|at| at.clamp(-2 * self.height as i32, 4 * self.height as i32));
        let mut cel = Cel { picture: picture::zoom(figure, self.zoom), corner: feet.map(|at| -at) };
        if let Some(hat) = studio.layer(split(&self.subject.look).0, &self.subject.accessory)? {
            let hat = self.enlarged(&hat);
            let head = self.look.head.filter(|_| self.look.desktop.is_none());
            let head = head.unwrap_or_else(|| crate::face::crown(figure));
            let [x, y] = head.map(|at| zoomed(at.clamp(0, most as i16)));
            let [width, height] = [hat.width(), hat.height()].map(|side| side as i32);
            cel.add(&hat, [x - feet[0] - width / 2, y - feet[1] - height]);
        }
        Ok(cel)
    }
}
