//! What a creature with a body does while it rests. It breathes, shifts from one way of resting to
//! another, and now and then has a pastime, such as grooming. Its plan says which, and how often.

use crate::reel::Reel;
use pocketkin_art::Studio;
use pocketkin_protocol::{Streak, Temperament};
use pocketkin_roam::{Pace, Time};
use std::{ops::Range, time::Duration};

/// In milliseconds, from the end of one pastime to the start of the next.
const CALM: Range<u64> = 10_000..22_000;
const LIVELY: Range<u64> = 2_000..6_000;
/// Of its pastimes, the share that show its temperament.
const IN_CHARACTER_PERCENT: u8 = 65;
/// It begins no pastime if it is going somewhere sooner than this.
const LONGEST_PASTIME: Duration = Duration::from_secs(4);
/// It is seen to breathe for this long as it falls asleep, and then needs no timer.
pub(crate) const SETTLING: Duration = Duration::from_secs(7);
/// The ways of resting that it may find itself in, when a movement is over.
const USUAL: [&str; 3] = ["stand", "sit", "lie"];

/// A way of resting that it does not choose, and does not leave.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Duty {
    Asleep,
    AtTheKeys,
    HoldingASign,
}

impl Duty {
    pub(crate) fn pose(self) -> &'static str {
        match self {
            Self::Asleep => "sleep",
            Self::AtTheKeys => "work",
            Self::HoldingASign => "hold-a-sign",
        }
    }
}

/// What the creature knows of its own state, as it rests.
pub(crate) struct Situation {
    pub is_asleep: bool,
    pub is_on_a_ledge: bool,
    pub is_weary: bool,
    /// When it may next set off.
    pub free_until: Option<Time>,
}

struct Activity {
    pose: String,
    /// If not, it is a way of resting, and goes round and round.
    is_a_pastime: bool,
    lengths: Vec<Duration>,
    frame: usize,
    began: Time,
    due: Option<Time>,
}

pub struct Life {
    /// These five are set by whoever directs the creature.
    pub pace: Pace,
    pub duty: Option<Duty>,
    pub hears_music: bool,
    /// How many pets share its floor. Among others it keeps less to its own pastimes.
    pub company: usize,
    pub temperament: Temperament,
    /// The duty that it has taken up.
    on_duty: Option<Duty>,
    activity: Option<Activity>,
    next_pastime: Time,
    last_pastime: String,
    streaks_shown: usize,

    dice: fastrand::Rng,
}

impl Life {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            pace: Pace::Still,
            duty: None,
            hears_music: false,
            company: 0,
            temperament: Temperament::default(),
            on_duty: None,
            activity: None,
            next_pastime: Time::ZERO,
            last_pastime: String::new(),
            streaks_shown: 0,

            dice: fastrand::Rng::with_seed(seed),
        }
    }

    /// The pose that it is in, and which frame of that.
    pub fn showing(&self) -> Option<(&str, usize)> {
        self.activity.as_ref().map(|activity| (activity.pose.as_str(), activity.frame))
    }

    /// Whether it is awake and doing nothing much, and so has eyes for a pointer.
    pub fn is_watchful(&self) -> bool {
        self.on_duty != Some(Duty::Asleep)
            && self.activity.as_ref().is_some_and(|it| !it.is_a_pastime)
    }

    pub(crate) fn deadline(&self) -> Option<Time> {
        self.activity.as_ref()?.due
    }

    /// How long it rests, against the usual. A busy pet is soon up again.
    pub fn patience(&self) -> f64 {
        2f64.powf(f64::from(self.temperament.towards(Streak::Lazy)) / 100.0)
    }

    /// Now and then, a streak that it is about to show. They take turns, so that a short look sees each.
    pub(crate) fn streak_to_show(&mut self) -> Option<Streak> {
        let streaks = self.temperament.streaks();
        if streaks.is_empty() || self.dice.u8(..100) >= IN_CHARACTER_PERCENT {
            return None;
        }
        self.streaks_shown += 1;
        Some(streaks[self.streaks_shown % streaks.len()])
    }

    /// The creature has something else to do.
    pub(crate) fn break_off(&mut self) {
        self.activity = None;
    }

    fn begin(&mut self, pose: &str, is_a_pastime: bool, reel: &Reel, studio: &Studio, now: Time) {
        let beats = reel.puppet.beats(studio, pose);
        let lengths: Vec<_> = beats.iter().map(|beat| beat.lasts).collect();
        self.activity = lengths.first().copied().map(|first| Activity {
            pose: pose.into(),
            is_a_pastime,
            lengths,
            frame: 0,
            began: now,
            due: Some(now + first),
        });

        let wait = self.dice.u64(if self.pace == Pace::Lively { LIVELY } else { CALM });
        let slower = (self.patience() * (1 + self.company) as f64).sqrt();
        self.next_pastime = now + Duration::from_millis(wait).mul_f64(slower);
    }

    /// Takes up a way of resting. With none given, that is the nearest to how its body is held.
    fn rest(
        &mut self,
        pose: Option<&str>,
        situation: &Situation,
        reel: &Reel,
        studio: &Studio,
        now: Time,
    ) {
        let mut pose = match self.on_duty {
            Some(duty) => duty.pose(),
            None => pose.or_else(|| reel.nearest(studio, &USUAL)).unwrap_or("sit"),
        };
        if pose == "sit" && situation.is_on_a_ledge {
            pose = "sit-on-a-ledge";
        }
        self.begin(pose, false, reel, studio, now);
    }

    fn choose(&mut self, resting: &str, situation: &Situation, reel: &Reel) -> Option<String> {
        let is_free = self.on_duty.is_none();
        if is_free && self.hears_music && !situation.is_weary && self.dice.u8(..3) > 0 {
            return Some("sway".into());
        }

        let line = match self.streak_to_show() {
            _ if is_free && situation.is_weary => "weary",
            Some(streak) if is_free && !situation.is_on_a_ledge => streak.as_str(),
            _ => resting,
        };
        let mut choices = reel.puppet.pastimes(line);
        if choices.len() > 1 {
            choices.retain(|(name, _)| name != resting && *name != self.last_pastime);
        }
        let total: u32 = choices.iter().map(|(_, weight)| u32::from(*weight)).sum();
        let mut roll = self.dice.u32(..total.max(1));
        for (name, weight) in choices {
            if roll < weight.into() {
                return Some(name);
            }
            roll -= u32::from(weight);
        }
        None
    }

    fn next_frame(&mut self, situation: &Situation, reel: &Reel, studio: &Studio, now: Time) {
        let Some(activity) = &mut self.activity else { return };
        activity.frame = (activity.frame + 1) % activity.lengths.len();
        activity.due = Some(now + activity.lengths[activity.frame]);
        if activity.is_a_pastime {
            if activity.frame == 0 {
                self.rest(None, situation, reel, studio, now);
            }
            return;
        }

        let resting = activity.pose.clone();
        let has_time = situation.free_until.is_none_or(|until| now + LONGEST_PASTIME < until);
        if resting == "sway" && !self.hears_music {
            self.rest(Some("sit"), situation, reel, studio, now);
        } else if self.next_pastime <= now
            && has_time
            && let Some(chosen) = self.choose(&resting, situation, reel)
        {
            if reel.puppet.pastimes(&chosen).is_empty() {
                self.begin(&chosen, true, reel, studio, now);
                self.last_pastime = chosen;
            } else {
                self.rest(Some(&chosen), situation, reel, studio, now);
            }
        }
    }

    pub(crate) fn advance(
        &mut self,
        situation: &Situation,
        reel: &Reel,
        studio: &Studio,
        now: Time,
    ) {
        let duty = if situation.is_asleep { Some(Duty::Asleep) } else { self.duty };
        let has_a_new_duty = std::mem::replace(&mut self.on_duty, duty) != duty;
        let is_still = self.pace == Pace::Still;
        let must_stop = |it: &Activity| is_still && (it.is_a_pastime || it.pose == "sway");
        if has_a_new_duty || self.activity.as_ref().is_none_or(must_stop) {
            self.rest(None, situation, reel, studio, now);
        }

        let Some(activity) = &mut self.activity else { return };
        let has_settled = duty == Some(Duty::Asleep) && now >= activity.began + SETTLING;
        if is_still || has_settled {
            // Not in the middle of a blink.
            activity.frame = 0;
            activity.due = None;
        } else if activity.due.is_none_or(|due| due <= now) {
            self.next_frame(situation, reel, studio, now);
        }
    }
}
