//! The bubble over the pet: its words, or else the thought of what it needs.

use super::{
    lettering::Order,
    stage::{Sprite, size_on},
};
use pocketkin_art::{Picture, Studio, draw};
use pocketkin_roam::{Monitor, Point, Rect, Time};
use std::{rc::Rc, time::Duration};

const WIDTH: f32 = 250.0;
/// Around the words, in the panel's own pixels.
pub const PADDING: u32 = 5;

/// How many of a monitor's pixels one of a panel's takes.
pub fn panel_grain(monitor: &Monitor) -> u32 {
    ((2.0 * monitor.scale * monitor.density).round() as u32).max(1)
}

pub struct Speech {
    pub order: Order,
    pub is_an_answer: bool,
    /// The words, once they have been drawn, and when they go.
    lettered: Option<(Picture, Time)>,
    /// The whole bubble, and where its tail is.
    drawn: Option<(Option<u32>, Rc<Picture>)>,
}

impl Speech {
    pub fn new(words: String, monitor: &Monitor) -> Self {
        let scale = (monitor.scale * monitor.density) as f32;
        let order = Order { texts: vec![words], width: WIDTH, scale };
        Self { order, is_an_answer: false, lettered: None, drawn: None }
    }

    pub fn words(&self) -> &str {
        &self.order.texts[0]
    }

    /// Shows it for as long as it takes to read, and says how long that is.
    pub fn begin(&mut self, words: Picture, now: Time) -> Duration {
        let reading = Duration::from_millis(65) * self.words().chars().count().min(400) as u32;
        let lasts = Duration::from_secs(3) + reading;
        self.lettered = Some((words, now + lasts));
        lasts
    }

    pub fn ends(&self) -> Option<Time> {
        self.lettered.as_ref().map(|(_, ends)| *ends)
    }

    /// Above the speaker, or with no room there, below.
    pub fn sprite(&mut self, studio: &Studio, speaker: Rect, monitor: &Monitor) -> Option<Sprite> {
        let ((words, _), grain) = (self.lettered.as_ref()?, panel_grain(monitor));
        let margin = PADDING * grain;
        let size = [words.width() + 2 * margin, words.height() + 2 * margin - 2 * grain];
        let [width, height] =
            [size[0], size[1] + 4 * grain].map(|it| f64::from(it) / monitor.density);
        let middle = speaker.centre().x;
        let left = (middle - width / 2.0).min(monitor.work.right - width).max(monitor.work.left);
        let above = speaker.top + speaker.height() / 20.0 - height;
        let fits = above >= monitor.work.top;
        let tail = fits.then_some(((middle - left) * monitor.density) as u32);
        self.drawn.take_if(|(old, _)| *old != tail);
        let (_, picture) = self.drawn.get_or_insert_with(|| {
            let mut panel = studio.panel(size, tail, grain);
            draw(&mut panel, words, [margin, margin - grain].map(i64::from));
            (tail, Rc::new(panel))
        });
        let at = Point::new(left, if fits { above } else { speaker.bottom });
        Some(Sprite { picture: picture.clone(), at }.kept_within(monitor))
    }
}

/// Beside the thinker's head.
pub fn thought(picture: Rc<Picture>, thinker: Rect, monitor: &Monitor) -> Sprite {
    let size = size_on(monitor, &picture);
    let head = thinker.corner() + Point::new(thinker.width() * 0.7, thinker.height() * 0.27);
    Sprite { picture, at: head - Point::new(0, size.y) }.kept_within(monitor)
}
