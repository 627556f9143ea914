//! Whether the owner is at the machine.

use jiff::{SignedDuration, Timestamp};

/// Something done while logged out, over ssh say, counts as being there for this long.
const PRESENT_FOR: SignedDuration = SignedDuration::from_mins(2);

#[derive(Default)]
pub struct Presence {
    logged_out: bool,
    /// When the owner last did something while logged out.
    acted_at: Option<Timestamp>,
}

impl Presence {
    pub fn log_in(&mut self) {
        self.logged_out = false;
    }

    pub fn log_out(&mut self) {
        self.logged_out = true;
        self.acted_at = None;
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
}
