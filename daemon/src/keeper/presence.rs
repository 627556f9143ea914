//! Whether the owner is at the machine, and what their work is doing.

use jiff::{SignedDuration, Timestamp};
use pocketkin_protocol::Reaction;

/// Something done while logged out, over ssh say, counts as being there for this long.
const PRESENT_FOR: SignedDuration = SignedDuration::from_mins(2);
/// Work whose end is never reported, because its command was killed, is forgotten after this.
const LONGEST_ACTIVITY: SignedDuration = SignedDuration::from_mins(30);

#[derive(Default)]
pub struct Presence {
    logged_out: bool,
    /// When the owner last did something while logged out.
    acted_at: Option<Timestamp>,
    /// What the owner's work is doing, and since when.
    activity: Option<(Reaction, Timestamp)>,
}

impl Presence {
    pub fn log_in(&mut self) {
        self.logged_out = false;
    }

    pub fn log_out(&mut self) {
        (self.logged_out, self.acted_at) = (true, None);
    }

    /// The owner has done something. Says whether that is news, because they were logged out.
    pub fn note_owner(&mut self, now: Timestamp) -> bool {
        if self.logged_out {
            self.acted_at = Some(now);
        }
        self.logged_out
    }

    pub fn is_away(&self, now: Timestamp) -> bool {
        self.logged_out && self.acted_at.is_none_or(|at| now.duration_since(at).abs() > PRESENT_FOR)
    }

    /// Work that is done or has failed is no activity.
    pub fn note_work(&mut self, state: Reaction, now: Timestamp) {
        self.activity =
            matches!(state, Reaction::Working | Reaction::Waiting).then_some((state, now));
    }

    pub fn forget_work(&mut self) {
        self.activity = None;
    }

    pub fn activity(&self, now: Timestamp) -> Option<Reaction> {
        let (activity, since) = self.activity?;
        (now.duration_since(since).abs() < LONGEST_ACTIVITY).then_some(activity)
    }
}
