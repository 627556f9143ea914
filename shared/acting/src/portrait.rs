//! A pet in a square, as the tray's icon and the live view show it. At rest, nothing is due.

use crate::{
    Act,
    player::{Player, Readiness},
};
use pocketkin_art::{Frame, Picture, Portraits, Studio, Subject};
use pocketkin_protocol::Fidget;
use pocketkin_roam::Time;
use std::time::Duration;

pub struct Portrait {
    subject: Subject,
    fidget: Fidget,
    player: Player<Vec<Frame>>,
    /// There is another picture to show at once.
    has_changed: bool,
    next_fidget: Option<Time>,
    dice: fastrand::Rng,
}

impl Portrait {
    pub fn new(seed: u64) -> Self {
        Self {
            subject: Subject::egg().offline(),
            fidget: Fidget::Off,
            player: Player::default(),
            has_changed: true,
            next_fidget: None,
            dice: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn show(&mut self, subject: Subject, fidget: Fidget, now: Time) {
        let fidget = if subject.is_at_leisure() { fidget } else { Fidget::Off };
        if self.fidget != fidget {
            self.fidget = fidget;
            self.plan_a_fidget(now);
        }
        if self.subject == subject {
            return;
        }

        // A change of mood lets an animation finish.
        if !self.subject.has_the_form_of(&subject) || self.subject.state != subject.state {
            self.player.play([]);
        }
        self.subject = subject;
        self.has_changed = true;
    }

    pub fn show_as_offline(&mut self, now: Time) {
        self.show(self.subject.clone().offline(), Fidget::Off, now);
    }

    /// With no acts, or while it is still an egg or its former self, it goes on with those that it has.
    pub fn play(&mut self, acts: Vec<Act>) {
        let is_changing = self.player.act().is_some_and(|act| act.as_another.is_some());
        if !acts.is_empty() && !is_changing {
            self.player.play(acts);
            self.has_changed = true;
        }
    }

    fn plan_a_fidget(&mut self, now: Time) {
        let seconds = match self.fidget {
            Fidget::Off => None,
            Fidget::Lively => Some(self.dice.u64(8..25)),
            _ => Some(self.dice.u64(300..600)),
        };
        self.next_fidget = seconds.map(|seconds| now + Duration::from_secs(seconds));
    }

    pub fn deadline(&self) -> Option<Time> {
        if self.has_changed {
            return Some(Time::ZERO);
        }
        self.player.deadline().or(self.next_fidget)
    }

    /// The picture to show now, if it is time for another.
    pub fn due(&mut self, studio: &Studio, now: Time) -> Option<Picture> {
        if self.deadline()? > now {
            return None;
        }
        if !std::mem::take(&mut self.has_changed) && self.player.act().is_none() {
            self.player.play([Act::once("fidget")]);
        }

        self.player.advance(now, |act| {
            let subject = act.as_another.as_ref().unwrap_or(&self.subject);
            let frames = Portraits(studio).frames(subject, Some(&act.pose)).unwrap_or_default();
            let lengths = frames.iter().map(|frame| frame.lasts).collect();
            Readiness::Ready(frames, lengths)
        });
        if let Some((frames, index)) = self.player.frame() {
            return Some(frames[index].picture.clone());
        }

        self.plan_a_fidget(now);
        Some(Portraits(studio).still(&self.subject))
    }
}
