//! Moves a game from deadline to deadline.

use crate::{
    GameTurn,
    calendar::{self, Calendar},
    state::{game::to_millisecond, timers::Timer},
    turn::{Turn, attention, setback},
};
use jiff::Timestamp;

/// Mechanics answer each other's changes, but a rules file cannot make them do so for ever.
const MOST_PASSES: usize = 8;

impl GameTurn<'_> {
    /// Lives through the time up to `now`, deadlines at that very moment included.
    pub fn advance_to(&mut self, now: Timestamp) {
        let now = to_millisecond(now);
        if now < self.game.seen {
            setback::set_clock_back(self, now);
        }
        self.settle();
        while self.scene().is_running() {
            self.ring_due();
            if self.game.seen >= now || !self.scene().is_running() {
                break;
            }
            self.move_to(self.scene().next_deadline().min(now));
            if self.timer_due().is_none() {
                self.settle();
            }
        }

        // Word of an ending in the night comes in the morning.
        while self.calendar.night && self.calendar.until <= now && self.game.seen < now {
            self.set_wall_clock(self.calendar.until);
            attention::attend(self);
        }
        self.set_wall_clock(now);
    }

    fn timer_due(&self) -> Option<Timer> {
        let (at, timer) = self.scene().next_timer()?;
        (at <= self.game.now && self.scene().is_running()).then_some(timer)
    }

    pub(super) fn ring_due(&mut self) {
        while let Some(timer) = self.timer_due() {
            let Ok(mut turn) = self.with_pet() else { return };
            turn.timers_for(timer).clear(timer);
            for mechanic in turn.rules.mechanics() {
                mechanic.ring(&mut turn, timer);
            }
            self.settle();
        }
    }

    pub(super) fn move_to(&mut self, moment: Timestamp) {
        self.game.now = self.game.now + calendar::between(self.game.seen, moment);
        if let Some(pet) = self.pet {
            pet.active_until = self.game.now;
        }
        self.set_wall_clock(moment);
    }

    pub(super) fn set_wall_clock(&mut self, moment: Timestamp) {
        if moment < self.game.seen || moment >= self.calendar.until {
            self.calendar = Calendar::at(moment, &self.world.zone, self.world.options.bedtime);
        }
        self.game.seen = moment;
    }

    /// Lets every mechanic answer the state as it is. Doing so twice is the same as once, which
    /// is why a span can be split anywhere.
    pub(crate) fn settle(&mut self) {
        if let Ok(mut turn) = self.with_pet() {
            settle_mechanics(&mut turn);
        }
        attention::attend(self);
    }
}

fn settle_mechanics(turn: &mut Turn) {
    for _ in 0..MOST_PASSES {
        turn.log.unsettled = false;
        for mechanic in turn.rules.mechanics() {
            if turn.scene().whole().is_running() {
                mechanic.settle(turn);
                turn.log.effort = turn.log.effort.saturating_add(mechanic.effort());
            }
        }
        if !turn.log.unsettled {
            return;
        }
    }
}
