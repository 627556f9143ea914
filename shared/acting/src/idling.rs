//! Plays the frames that a look has of its own for resting, round and round.

use crate::life::SETTLING;
use pocketkin_art::{Puppet, Studio};
use pocketkin_roam::Time;
use std::time::Duration;

#[derive(Default)]
pub(crate) struct Idling {
    pose: String,
    lengths: Vec<Duration>,
    pub frame: usize,
    began: Time,
    pub due: Option<Time>,
}

impl Idling {
    pub fn advance(
        &mut self,
        pose: &str,
        is_still: bool,
        puppet: &Puppet,
        studio: &Studio,
        now: Time,
    ) {
        if self.pose != pose {
            let lengths = puppet.beats(studio, pose).iter().map(|beat| beat.lasts).collect();
            *self = Self { pose: pose.into(), lengths, began: now, ..Self::default() };
        }

        let has_settled = pose == "sleep" && now >= self.began + SETTLING;
        if is_still || has_settled || self.lengths.len() < 2 {
            self.frame = 0;
            self.due = None;
        } else if self.due.is_none_or(|due| due <= now) {
            self.frame = (self.frame + usize::from(self.due.is_some())) % self.lengths.len();
            self.due = Some(now + self.lengths[self.frame]);
        }
    }
}
