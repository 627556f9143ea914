//! Draws one frame: the figure, its accessory, its lean and squash, and what floats beside it.

use super::{LARGEST_BODY, Puppet, Take, steps::Step};
use crate::{
    Picture, Studio,
    look::{Drawing, OwnFrame},
    picture::{self, draw},
    pose::Pose,
    studio::{CANVAS, split},
    warp::{Cel, Warp},
};
use pocketkin_notation::Fault;

/// A pose that sinks the body no further than this squashes it, since here the floor is solid.
const DEEPEST_SQUAT: i8 = 4;

/// The poses in which what stands beside it shows.
const AT_ITS_POST: [&str; 5] = ["stand", "sit", "blink", "look-about", "typing"];
/// How far that lies within its box, in 32nds of the body.
const REACH: f64 = 13.0;

/// Marks were drawn for our own bodies. On any other, they are fitted to it and kept within it.
fn mark(figure: &mut Picture, marks: &Picture, is_foreign: bool) {
    let whole = [0, 0, figure.width(), figure.height()];
    let [left, top, right, bottom] =
        picture::opaque_bounds(figure).filter(|_| is_foreign).unwrap_or(whole);
    let mut marks = picture::enlarge(marks, right - left, bottom - top);
    for (x, y, pixel) in marks.enumerate_pixels_mut().filter(|_| is_foreign) {
        pixel[3] = pixel[3].min(figure.get_pixel(left + x, top + y)[3]);
    }
    draw(figure, &marks, [left, top].map(i64::from));
}

impl Puppet {
    /// How many pixels a pixel of a hat or a badge takes.
    fn grain(&self) -> u32 {
        (self.unit.round() as u32).max(1)
    }

    /// A hat, a badge or a prop. They are drawn for 32 pixels, so what is far past that is cut.
    fn enlarged(&self, layer: &Picture) -> Picture {
        let within = picture::crop(layer, [0, 0, 2 * CANVAS, 2 * CANVAS]);
        picture::magnify(&within, self.grain())
    }

    /// The bare figure, at the size that it was drawn.
    pub(super) fn source(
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

    pub(super) fn cel(&self, studio: &Studio, step: &Step, take: Take) -> Result<Cel, Fault> {
        let Step { pose, frame, .. } = step;
        let pack = split(&self.subject.look).0;
        let is_mirrored = step.is_mirrored != (pose.flip == Some(true) && frame.is_none());
        let forwards = if take.faces_right { 1 } else { -1 };
        let [ahead, down] = pose.gaze.unwrap_or_default();
        let across = (ahead * forwards + take.gaze[0]) * if is_mirrored { -1 } else { 1 };
        let gaze = Some([across, down + take.gaze[1]]);
        let mut figure = self.source(studio, frame.as_ref(), &Pose { gaze, ..pose.clone() })?;
        if let Some(marks) = studio.layer(pack, &pose.marks)? {
            mark(&mut figure, &marks, frame.is_some());
        }
        let mut cel =
            self.dressed(studio, &figure, frame.as_ref(), gaze.filter(|_| frame.is_none()))?;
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
        let head = cel.bounds().map_or(0, |[_, top, ..]| top.min(0).unsigned_abs());
        if let Some(prop) = studio.layer(pack, &pose.prop)? {
            let prop = self.enlarged(&prop);
            cel.add(&prop, [-(prop.width() as i32) / 2, -(prop.height() as i32)]);
        }
        let post = self
            .subject
            .state
            .and_then(|it| studio.pose(it))
            .filter(|_| AT_ITS_POST.contains(&take.pose));
        if let Some(thing) = studio.layer(pack, &post.and_then(|it| it.beside.clone()))? {
            let (mut thing, near) =
                (self.enlarged(&thing), (f64::from(self.width) / 2.0 - REACH * self.unit) as i32);
            if !take.faces_right {
                image::imageops::flip_horizontal_in_place(&mut thing);
            }
            let x = if take.faces_right { near } else { -near - thing.width() as i32 };
            cel.add(&thing, [x, -(thing.height() as i32)]);
        }
        if let Some(badge) = studio.layer(pack, &pose.badge)? {
            let badge = self.enlarged(&badge);
            let is_grounded = studio.pose(take.pose).is_some_and(|it| it.grounded);
            // It keeps its height while the body bobs, but comes down to one that lies.
            let afloat =
                if head * 3 < self.stature * 2 { head + badge.height() } else { self.height };
            let top = if is_grounded { badge.height() } else { afloat };
            cel.add(&badge, [self.width as i32 / 2 - badge.width() as i32, -(top as i32)]);
        }
        Ok(if pose.wall.is_some() { cel.on_a_wall(take.faces_right) } else { cel })
    }

    /// The figure at its size on the screen, in all that it wears.
    fn dressed(
        &self,
        studio: &Studio,
        figure: &Picture,
        frame: Option<&OwnFrame>,
        gaze: Option<[i8; 2]>,
    ) -> Result<Cel, Fault> {
        let most = (2.0 * LARGEST_BODY / self.zoom) as u32;
        let figure = &picture::crop(figure, [0, 0, most, most]);
        let zoomed = |at: i16| (f64::from(at) * self.zoom).round() as i32;
        let usual = match frame {
            Some(_) if self.look.desktop.is_none() => {
                [figure.width() as i16 / 2, figure.height() as i16]
            }
            _ => self.feet,
        };
        let feet = frame.and_then(|frame| frame.anchor).unwrap_or(usual).map(zoomed);
        let feet =
            feet.map(|at| at.clamp(-(self.height as i32), 2 * self.height.max(self.width) as i32));
        let mut cel = Cel { picture: picture::zoom(figure, self.zoom), corner: feet.map(|at| -at) };
        for worn in studio.worn(&self.subject, &self.look, gaze)? {
            let head = self.look.head.filter(|_| self.look.desktop.is_none());
            let head = head.unwrap_or_else(|| crate::face::crown(figure));
            let [x, y] = head.map(|at| zoomed(at.clamp(0, most as i16)));
            let [dx, dy] = worn.corner.map(|by| by.clamp(-64, 64) * self.grain() as i32);
            cel.add(&self.enlarged(&worn.picture), [x - feet[0] + dx, y - feet[1] + dy]);
        }
        Ok(cel)
    }
}
