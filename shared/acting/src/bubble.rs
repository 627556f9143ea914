//! What is over a creature's head: its words, or else the sign of a job, or else a thought.
//!
//! Words need fonts, which are not to be had here. So a bubble asks for its [`Lettering`], and shows
//! the words once it is given their picture.

use crate::{Sprite, creature::magnification, size_on};
use pocketkin_art::{Picture, Studio, Things, draw};
use pocketkin_roam::{Monitor, Point, Rect, Side, Time};
use serde::{Deserialize, Serialize};
use std::{rc::Rc, time::Duration};

const WIDTH_OF_SPEECH: f32 = 250.0;
const WIDTH_OF_A_SIGN: f32 = 220.0;
/// Around the words, in the panel's own pixels.
pub const PADDING: u32 = 5;

/// Words to be drawn, each as a picture of its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lettering {
    pub texts: Vec<String>,
    /// Where a line wraps, before the scale.
    pub width: f32,
    /// Pixels to a unit.
    pub scale: f32,
}

impl Lettering {
    pub fn new(texts: Vec<String>, width: f32, monitor: &Monitor) -> Self {
        Self { texts, width, scale: magnification(monitor) as f32 }
    }
}

/// How many of a monitor's pixels one of a panel's takes.
pub fn panel_pixel_size(monitor: &Monitor) -> u32 {
    ((2.0 * magnification(monitor)).round() as u32).max(1)
}

pub fn time_to_read(words: &str) -> Duration {
    Duration::from_secs(3) + Duration::from_millis(65) * words.chars().count().min(400) as u32
}

struct Speech {
    lettering: Lettering,
    /// The words, once they have been drawn, and when they go.
    lettered: Option<(Picture, Time)>,
    /// The whole bubble, and where its tail is.
    drawn: Option<(Option<u32>, Rc<Picture>)>,
}

impl Speech {
    /// Above the speaker, or with no room there, below.
    fn sprite(&mut self, studio: &Studio, speaker: Rect, monitor: &Monitor) -> Option<Sprite> {
        let (words, _) = self.lettered.as_ref()?;
        let pixel = panel_pixel_size(monitor);
        let margin = PADDING * pixel;
        let size = [words.width() + 2 * margin, words.height() + 2 * margin - 2 * pixel];
        let [width, height] =
            [size[0], size[1] + 4 * pixel].map(|it| f64::from(it) / monitor.density);

        let middle = speaker.centre().x;
        let left = (middle - width / 2.0).min(monitor.work.right - width).max(monitor.work.left);
        let above = speaker.top + speaker.height() / 20.0 - height;
        let fits_above = above >= monitor.work.top;
        let tail = fits_above.then_some(((middle - left) * monitor.density) as u32);

        self.drawn.take_if(|(old, _)| *old != tail);
        let (_, picture) = self.drawn.get_or_insert_with(|| {
            let mut panel = Things(studio).panel(size, tail, pixel);
            draw(&mut panel, words, [margin, margin - pixel].map(i64::from));
            (tail, Rc::new(panel))
        });
        let at = Point::new(left, if fits_above { above } else { speaker.bottom });
        Some(Sprite::new(Rc::clone(picture), at).kept_within(monitor))
    }
}

/// What the sign of a job shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Placard {
    pub badge: &'static str,
    pub words: String,
    pub is_waiting: bool,
}

struct Sign {
    placard: Placard,
    lettering: Lettering,
    /// In pixels.
    pole: u32,
    /// There is none until its words have been drawn.
    picture: Option<Rc<Picture>>,
}

#[derive(Default)]
pub struct Bubble {
    speech: Option<Speech>,
    sign: Option<Sign>,
    /// The badge of what it needs.
    pub thought: Option<&'static str>,
    /// The picture of that, with the badge and the pixel size that it was drawn from.
    drawn_thought: Option<((&'static str, u32), Rc<Picture>)>,
}

impl Bubble {
    pub fn say(&mut self, words: String, monitor: &Monitor) {
        let lettering = Lettering::new(vec![words], WIDTH_OF_SPEECH, monitor);
        self.speech = Some(Speech { lettering, lettered: None, drawn: None });
    }

    pub fn hush(&mut self) {
        self.speech = None;
    }

    /// What it is saying, or is about to.
    pub fn words(&self) -> Option<&str> {
        Some(&self.speech.as_ref()?.lettering.texts[0])
    }

    pub fn hold_up(&mut self, placard: Option<&Placard>, holder: Rect, monitor: &Monitor) {
        let Some(placard) = placard else {
            self.sign = None;
            return;
        };
        let lettering = Lettering::new(vec![placard.words.clone()], WIDTH_OF_A_SIGN, monitor);
        let pole = (holder.height() * 0.8 * monitor.density) as u32;

        let is_up =
            |it: &Sign| it.placard == *placard && it.lettering == lettering && it.pole == pole;
        if !self.sign.as_ref().is_some_and(is_up) {
            self.sign = Some(Sign { placard: placard.clone(), lettering, pole, picture: None });
        }
    }

    /// When its words go, if they show.
    pub(crate) fn deadline(&self) -> Option<Time> {
        self.speech.as_ref()?.lettered.as_ref().map(|(_, ends)| *ends)
    }

    pub(crate) fn advance(&mut self, now: Time) {
        if self.deadline().is_some_and(|ends| ends <= now) {
            self.hush();
        }
    }

    /// The words that it is waiting for.
    pub fn wants(&self) -> Option<&Lettering> {
        let speech = self.speech.as_ref().filter(|speech| speech.lettered.is_none());
        let sign = self.sign.as_ref().filter(|sign| sign.picture.is_none());
        speech.map(|speech| &speech.lettering).or(sign.map(|sign| &sign.lettering))
    }

    /// Takes the picture of words, if they are its own. With no picture, a sign has only its badge,
    /// and speech is dropped. If speech begins, it says for how long.
    pub(crate) fn take_words(
        &mut self,
        studio: &Studio,
        lettering: &Lettering,
        words: Option<&Picture>,
        monitor: &Monitor,
        now: Time,
    ) -> Option<Duration> {
        if let Some(sign) = self.sign.as_mut().filter(|sign| sign.lettering == *lettering) {
            let Placard { badge, is_waiting, .. } = sign.placard;
            let pixel = panel_pixel_size(monitor);
            sign.picture =
                Some(Rc::new(Things(studio).placard(badge, words, is_waiting, sign.pole, pixel)));
        }

        let speech = self
            .speech
            .as_mut()
            .filter(|it| it.lettering == *lettering && it.lettered.is_none())?;
        let Some(words) = words else {
            self.hush();
            return None;
        };
        let lasts = time_to_read(&lettering.texts[0]);
        speech.lettered = Some((words.clone(), now + lasts));
        Some(lasts)
    }

    /// Its pole is at the holder's side that has more room. With none above, it hangs below.
    pub(crate) fn sign(&self, holder: Rect, monitor: &Monitor) -> Option<Sprite> {
        let picture = self.sign.as_ref()?.picture.clone()?;
        let size = size_on(monitor, &picture);
        let middle = holder.centre().x;
        let pole =
            middle + Side::of(monitor.work.centre().x - middle).sign() * holder.width() * 0.33;
        let above = holder.bottom - holder.height() * 0.06 - size.y;
        let top = if above >= monitor.work.top { above } else { holder.bottom };
        Some(Sprite::new(picture, Point::new(pole - size.x / 2.0, top)).kept_within(monitor))
    }

    pub(crate) fn speech(
        &mut self,
        studio: &Studio,
        speaker: Rect,
        monitor: &Monitor,
    ) -> Option<Sprite> {
        self.speech.as_mut()?.sprite(studio, speaker, monitor)
    }

    /// Beside the thinker's head. `pixel_size` is that of the thinker's props.
    pub(crate) fn thought(
        &mut self,
        studio: &Studio,
        thinker: Rect,
        pixel_size: u32,
        monitor: &Monitor,
    ) -> Option<Sprite> {
        let wanted = (self.thought?, (pixel_size * 2).div_ceil(3));
        self.drawn_thought.take_if(|(drawn, _)| *drawn != wanted);
        let draw = || (wanted, Rc::new(Things(studio).thought(wanted.0, wanted.1)));
        let picture = Rc::clone(&self.drawn_thought.get_or_insert_with(draw).1);

        let head = thinker.corner() + Point::new(thinker.width() * 0.7, thinker.height() * 0.27);
        let at = head - Point::new(0, size_on(monitor, &picture).y);
        Some(Sprite::new(picture, at).kept_within(monitor))
    }
}
