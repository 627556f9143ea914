//! Puts one figure together: its body and face or a whole picture, its marks, what it wears, and its
//! tint. A portrait and a puppet each request that figure, and frame it in their own way.

use crate::{
    Picture, Studio, Subject,
    body::Build,
    coat::Dye,
    face,
    look::{Drawing, Look},
    outfit,
    own_frames::OwnFrame,
    picture::{self, draw},
    pose::Pose,
    sprite::MOST_FRAMES,
    studio::{CANVAS, split},
    warp::Cel,
};
use pocketkin_notation::Fault;
use pocketkin_protocol::WornOn;

/// In the screen's pixels. What lies past this is cut off.
const LARGEST_FIGURE: f64 = 1280.0;

/// How large a figure is drawn.
#[derive(Clone, Copy)]
pub(crate) enum Scale {
    /// Pixel for pixel, with no room above its head. Layers are fitted to its size.
    Portrait,
    Body {
        zoom: f64,
        /// How many pixels one of a hat's or a badge's takes.
        pixel_size: u32,
    },
}

pub(crate) struct Composed {
    /// Its corner is measured from that of the bare figure.
    pub cel: Cel,
    /// The bare figure's size, as it was drawn.
    pub size: [u32; 2],
}

/// A subject, with its look at its age and in its colour.
pub(crate) struct Compositor {
    pub subject: Subject,
    pub look: Look,
    /// Only a look with a build has the roles that a coat needs.
    pub dye: Option<Dye>,
}

/// A hat, a badge or a prop. They are drawn for 32 pixels, so what is far past that is cut.
pub(crate) fn enlarged(layer: &Picture, by: f64) -> Picture {
    let layer = picture::crop(layer, [0, 0, 2 * CANVAS, 2 * CANVAS]);
    if by.fract() == 0.0 {
        return picture::magnify(&layer, by as u32);
    }
    let side = |side: u32| ((f64::from(side) * by) as u32).max(1);
    picture::enlarge(&layer, side(layer.width()), side(layer.height()))
}

/// Marks were drawn for our own bodies. On any other, they are fitted to it and kept within it.
fn mark(figure: &mut Picture, marks: &Picture, is_foreign: bool) {
    let mut bounds = [0, 0, figure.width(), figure.height()];
    if is_foreign {
        bounds = picture::opaque_bounds(figure).unwrap_or(bounds);
    }
    let [left, top, right, bottom] = bounds;

    let mut marks = picture::enlarge(marks, right - left, bottom - top);
    if is_foreign {
        for (x, y, pixel) in marks.enumerate_pixels_mut() {
            pixel[3] = pixel[3].min(figure.get_pixel(left + x, top + y)[3]);
        }
    }
    draw(figure, &marks, [left, top].map(i64::from));
}

impl Compositor {
    pub fn new(studio: &Studio, subject: Subject, look: Look) -> Self {
        let dye = Dye::of(studio, subject.coat.as_ref().filter(|_| look.build.is_some()));
        Self { subject, look, dye }
    }

    /// The build that its look names, in its coat.
    pub fn build(&self, studio: &Studio, name: &str) -> Result<Build, Fault> {
        let id = match self.pack() {
            Some(pack) if !name.contains(':') => format!("{pack}:{name}"),
            _ => name.into(),
        };
        let mut build = studio.build(&id, 0)?;
        if let Some(dye) = &self.dye {
            dye.dress(&mut build);
        }
        Ok(build)
    }

    pub fn pack(&self) -> Option<&str> {
        split(&self.subject.look).0
    }

    /// The look's own pictures for a pose, if it has any.
    pub fn own_frames(
        &self,
        studio: &Studio,
        pose: &str,
        faces_right: bool,
    ) -> Result<Vec<OwnFrame>, Fault> {
        if let Some(own) = &self.look.desktop {
            let turned = if faces_right { own.frames.get(&format!("{pose}-right")) } else { None };
            return Ok(turned.or(own.frames.get(pose)).cloned().unwrap_or_default());
        }
        let Drawing::Frames { poses, ms } = &self.look.drawing else { return Ok(vec![]) };

        let mut frames = vec![];
        for sprite in poses.get(pose).into_iter().flatten().take(MOST_FRAMES) {
            let count = studio.sprite(self.pack(), sprite)?.len();
            let frame = OwnFrame { sprite: sprite.clone(), ms: Some(*ms), ..OwnFrame::default() };
            frames.extend((0..count).map(|index| OwnFrame { index, ..frame.clone() }));
        }
        frames.truncate(MOST_FRAMES);
        Ok(frames)
    }

    /// The look's own pictures that come nearest to a pose, and the name of the pose that they are
    /// for. A body that takes our faces has none.
    pub fn nearest_frames<'a>(
        &self,
        studio: &'a Studio,
        pose: Option<&'a str>,
        faces_right: bool,
    ) -> Result<(&'a str, Vec<OwnFrame>), Fault> {
        let Subject { mood, state, .. } = &self.subject;
        for wanted in [pose, *state, Some(mood.as_str()), Some("content")].into_iter().flatten() {
            let like = studio.poses.get(wanted).and_then(|it| it.like.as_deref());
            for name in std::iter::once(wanted).chain(like) {
                let frames = self.own_frames(studio, name, faces_right)?;
                if !frames.is_empty() {
                    return Ok((name, frames));
                }
            }
        }
        Ok(("", vec![]))
    }

    /// The figure with nothing on, at the size that it was drawn.
    pub fn bare(
        &self,
        studio: &Studio,
        frame: Option<&OwnFrame>,
        pose: &Pose,
    ) -> Result<Picture, Fault> {
        let mut pictures = match (frame, &self.look.drawing) {
            (Some(frame), _) if self.look.desktop.is_some() => {
                studio.large_sprite(self.pack(), &frame.sprite)?
            }
            (Some(frame), _) => studio.sprite(self.pack(), &frame.sprite)?,
            (None, Drawing::Layers { body, .. }) => studio.sprite(self.pack(), body)?,
            (None, Drawing::Frames { .. }) => vec![Picture::new(1, 1)],
        };
        let index = frame.map_or(pose.frame.unwrap_or(0).into(), |frame| frame.index);
        let mut figure = pictures.swap_remove(index % pictures.len());
        if frame.is_some() {
            return Ok(figure);
        }

        if let (Some(dye), Some(name), Drawing::Layers { face, .. }) =
            (&self.dye, &self.look.build, &self.look.drawing)
        {
            dye.paint(&self.build(studio, name)?, &mut figure, *face);
        }
        if self.look.hue != 0 {
            image::imageops::colorops::huerotate_in_place(&mut figure, self.look.hue.into());
        }
        if let Drawing::Layers { face: Some(at), .. } = self.look.drawing
            && let Some(mut face) = studio.layer(self.pack(), &pose.face)?
        {
            if let Some(beak) = &self.look.beak {
                let beaks = studio.sprite(self.pack(), beak)?;
                let beak = &beaks[usize::from(face::is_open(&face)) % beaks.len()];
                // It covers any beak that the picture has, and so does not follow the gaze.
                draw(&mut figure, beak, at.map(i64::from));
                face::take_the_mouth(&mut face, &Picture::new(0, 0));
            }
            if let Some(dye) = &self.dye {
                dye.fit_the_face(&mut face, &figure, at);
            }
            let gaze = pose.gaze.unwrap_or_default();
            draw(
                &mut figure,
                &face,
                [0, 1].map(|axis| i64::from(at[axis]) + i64::from(gaze[axis])),
            );
        }
        Ok(figure)
    }

    pub fn compose(
        &self,
        studio: &Studio,
        frame: Option<&OwnFrame>,
        pose: &Pose,
        scale: Scale,
    ) -> Result<Composed, Fault> {
        let mut figure = self.bare(studio, frame, pose)?;
        if let Some(marks) = studio.layer(self.pack(), &pose.marks)? {
            mark(&mut figure, &marks, frame.is_some());
        }

        let side = figure.width().max(figure.height());
        let (zoom, pixel_size) = match scale {
            Scale::Portrait => (1.0, f64::from(side) / f64::from(CANVAS)),
            Scale::Body { zoom, pixel_size } => (zoom, pixel_size.into()),
        };
        let most = (LARGEST_FIGURE / zoom) as u32;
        let figure = picture::crop(&figure, [0, 0, most, most]);
        let mut cel = Cel { picture: picture::zoom(&figure, zoom), corner: [0, 0] };

        // Glasses follow the eyes, which a whole picture cannot move.
        let gaze = if frame.is_some() { None } else { pose.gaze };
        for worn in outfit::worn(studio, &self.subject, &self.look, gaze)? {
            // An imported character sits and lies down, and its head goes with it.
            let head = match self.look.head {
                Some(head) if self.look.desktop.is_none() => head,
                _ => face::crown(&figure),
            };
            let head = head.map(|at| (f64::from(at.clamp(0, most as i16)) * zoom).round() as i32);
            let offset = worn.corner.map(|by| (f64::from(by.clamp(-64, 64)) * pixel_size) as i32);
            let mut corner = [head[0] + offset[0], head[1] + offset[1]];
            if worn.on == WornOn::Head && matches!(scale, Scale::Portrait) {
                corner[1] = corner[1].max(0);
            }
            cel.add(&enlarged(&worn.picture, pixel_size), corner);
        }

        if let Some(colour) = pose.tint {
            picture::tint(&mut cel.picture, colour.0);
        }
        Ok(Composed { cel, size: figure.dimensions().into() })
    }
}
