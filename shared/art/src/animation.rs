//! Decides which picture of the pet shows, and when the next is due. At rest, none is.

use crate::{Frame, Picture, Studio, Subject};
use pocketkin_protocol::{Fidget, Mood};
use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

/// A look of whole frames may have a short loop; it is repeated to last about this long.
const SHORTEST: Duration = Duration::from_millis(1400);

pub struct Animation {
    pub subject: Subject,
    fidget: Fidget,
    frames: VecDeque<Frame>,
    next_frame: Option<Instant>,
    next_fidget: Option<Instant>,
}

impl Default for Animation {
    fn default() -> Self {
        Self::new()
    }
}

impl Animation {
    pub fn new() -> Self {
        let next_frame = Some(Instant::now());
        Self {
            subject: Subject::egg().offline(),
            fidget: Fidget::Off,
            frames: VecDeque::new(),
            next_frame,
            next_fidget: None,
        }
    }

    pub fn show(&mut self, subject: Subject, fidget: Fidget) {
        let still = subject.state.is_some() || matches!(subject.mood, Mood::Asleep | Mood::Gone);
        let fidget = if still { Fidget::Off } else { fidget };
        if std::mem::replace(&mut self.fidget, fidget) != fidget {
            self.plan_fidget();
        }
        if self.subject != subject {
            if !self.subject.has_the_form_of(&subject) || self.subject.state != subject.state {
                self.frames.clear();
            }
            self.subject = subject;
            self.next_frame.get_or_insert_with(Instant::now);
        }
    }

    pub fn play(&mut self, studio: &Studio, name: &str, at_least: Option<Duration>) {
        let frames = studio.frames(&self.subject, Some(name)).unwrap_or_default();
        let once: Duration = frames.iter().map(|frame| frame.lasts).sum();
        let loops =
            at_least.unwrap_or(SHORTEST).as_millis().div_ceil(once.as_millis().max(1)).max(1);
        self.frames = frames.iter().cycle().take(frames.len() * loops as usize).cloned().collect();
        self.next_frame = Some(Instant::now());
    }

    fn plan_fidget(&mut self) {
        let seconds = match self.fidget {
            Fidget::Off => None,
            Fidget::Lively => Some(fastrand::u64(8..25)),
            _ => Some(fastrand::u64(300..600)),
        };
        self.next_fidget = seconds.map(|seconds| Instant::now() + Duration::from_secs(seconds));
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.next_frame.or(self.next_fidget)
    }

    /// The picture to show now, if it is time for another.
    pub fn due(&mut self, studio: &Studio) -> Option<Picture> {
        let now = Instant::now();
        self.deadline().filter(|deadline| *deadline <= now)?;
        if self.next_frame.is_none() {
            self.play(studio, "fidget", Some(Duration::ZERO));
        }
        let frame = self.frames.pop_front();
        self.next_frame = frame.as_ref().map(|frame| now + frame.lasts);
        if frame.is_none() {
            self.plan_fidget();
        }
        Some(frame.map_or_else(|| studio.still(&self.subject), |frame| frame.picture))
    }
}
