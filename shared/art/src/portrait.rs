//! The square pictures of a pet, for the tray's icon, the terminal and lists.

use crate::{
    Picture, Studio, Subject,
    compositor::{Composed, Compositor, Scale, enlarged},
    own_frames::OwnFrame,
    picture::{self, draw},
    pose::Pose,
    studio::CANVAS,
};
use image::imageops;
use pocketkin_notation::Fault;
use std::time::Duration;

#[derive(Clone)]
pub struct Frame {
    pub picture: Picture,
    pub lasts: Duration,
}

pub struct Portraits<'a>(pub &'a Studio);

impl Portraits<'_> {
    /// The subject at rest. A look that cannot be drawn shows as an egg in trouble.
    pub fn still(&self, subject: &Subject) -> Picture {
        let frames =
            self.frames(subject, None).or_else(|_| self.frames(&Subject::in_trouble(), None));
        let first = frames.ok().and_then(|frames| frames.into_iter().next());
        first.map_or_else(|| Picture::new(CANVAS, CANVAS), |frame| frame.picture)
    }

    /// The frames of an animation, or of the subject at rest.
    pub fn frames(&self, subject: &Subject, animation: Option<&str>) -> Result<Vec<Frame>, Fault> {
        self.0.read.or_last_good(&subject.look, || self.as_the_files_are(subject, animation))
    }

    pub(crate) fn as_the_files_are(
        &self,
        subject: &Subject,
        animation: Option<&str>,
    ) -> Result<Vec<Frame>, Fault> {
        let studio = self.0;
        let mut look = studio.look_of(subject)?;
        look.desktop = None;
        let compositor = Compositor::new(studio, subject.clone(), look);

        let mut steps = vec![Pose::default()];
        let names = [Some(subject.mood.as_str()), subject.state, animation];
        for pose in names.into_iter().flatten().filter_map(|name| studio.pose(name)) {
            steps = pose.unroll(&steps[0]);
        }

        let (name, own) = compositor.nearest_frames(studio, animation, false)?;
        if own.is_empty() {
            return steps.iter().map(|step| self.frame(&compositor, None, step)).collect();
        }
        if own.len() > 1 || Some(name) == animation {
            // The pictures move by themselves, and take only the pose's badge and tint.
            let Pose { badge, tint, .. } = steps.swap_remove(0);
            steps = vec![Pose { badge, tint, ms: own[0].ms, ..Pose::default() }; own.len()];
        }

        let mut frames = vec![];
        for (step, picture) in steps.into_iter().zip(own.iter().cycle()) {
            let step = Pose { prop: None, flip: None, ..step };
            frames.push(self.frame(&compositor, Some(picture), &step)?);
        }
        Ok(frames)
    }

    /// Moves the figure within its square, and adds the prop and the badge.
    fn frame(
        &self,
        compositor: &Compositor,
        own: Option<&OwnFrame>,
        step: &Pose,
    ) -> Result<Frame, Fault> {
        let Composed { cel, size: [width, height] } =
            compositor.compose(self.0, own, step, Scale::Portrait)?;
        let [left, top] = cel.corner.map(i32::unsigned_abs);
        let mut figure = picture::crop(&cel.picture, [left, top, width, height]);
        if step.flip == Some(true) {
            imageops::flip_horizontal_in_place(&mut figure);
        }
        for _ in 0..step.turn.unwrap_or(0) % 4 {
            figure = imageops::rotate90(&figure);
        }

        let side = width.max(height);
        let pixel_size = f64::from(side) / f64::from(CANVAS);
        let shift = |by: Option<i8>| (f64::from(by.unwrap_or(0)) * pixel_size) as i64;
        let spare = |layer: &Picture| {
            [layer.width(), layer.height()].map(|length| i64::from(side) - i64::from(length))
        };
        let mut canvas = Picture::new(side, side);
        let [x, y] = spare(&figure);
        draw(&mut canvas, &figure, [x / 2 + shift(step.dx), y + shift(step.dy)]);
        for name in [&step.prop, &step.badge] {
            if let Some(layer) = self.0.layer(compositor.pack(), name)? {
                let layer = enlarged(&layer, pixel_size);
                draw(&mut canvas, &layer, spare(&layer));
            }
        }
        Ok(Frame { picture: canvas, lasts: step.lasts() })
    }

    /// A figure standing in scenes of the built-in pack, which are drawn in order behind it. A picture
    /// of the stage's own size covers them.
    pub fn staged(&self, figure: &Picture, scenes: &[&str]) -> Picture {
        let mut stage = Picture::new(CANVAS + 8, CANVAS);
        for scene in
            scenes.iter().filter_map(|name| self.0.sprite(None, &format!("scenes/{name}")).ok())
        {
            draw(&mut stage, &scene[0], [0, 0]);
        }
        match figure.dimensions() == stage.dimensions() {
            true => draw(&mut stage, figure, [0, 0]),
            false => draw(&mut stage, &picture::fit(figure, CANVAS), [4, 0]),
        }
        stage
    }
}
