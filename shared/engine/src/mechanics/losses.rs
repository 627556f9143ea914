//! `[losses]`: at random times, a random stat loses a random amount.

use crate::{
    Event, Points,
    event::Cause,
    mechanics::rules::Checker,
    mechanics::{Mechanic, growth::tally},
    state::timers::Timer,
    turn::Turn,
};
use pocketkin_language::message;
use pocketkin_notation::Span;
use pocketkin_protocol::{CauseKind, EventKind, Stat};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Losses {
    stats: Vec<Stat>,
    /// The least and the most.
    after: [Span; 2],
    amount: [u32; 2],
}

impl Mechanic for Losses {
    fn check(&self, check: &mut Checker) {
        check.stats("losses.stats", &self.stats);
        check.require(!self.stats.is_empty(), "losses.stats", message!("rules-losses-no-stat"));
        check.period("losses.after", self.after[0]);
        check.require(self.after.is_sorted(), "losses.after", message!("rules-least-then-most"));
        check.require(self.amount.is_sorted(), "losses.amount", message!("rules-least-then-most"));
    }

    fn settle(&self, turn: &mut Turn) {
        if !turn.pet.timers.has(Timer::Loss) {
            let wait = turn.game.dice.between(self.after[0].as_millis(), self.after[1].as_millis());
            turn.set_timer(Timer::Loss, Span::millis(wait));
        }
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        if timer != Timer::Loss {
            return;
        }
        let Some(stat) = turn.game.dice.pick(&self.stats) else { return };
        let amount = turn.game.dice.between(self.amount[0].into(), self.amount[1].into());
        tally(&mut turn.pet.losses);
        let mut loss = Event::bare(EventKind::Loss);
        loss.changes.extend(turn.change(
            *stat,
            -Points::whole(amount),
            &Cause::new(CauseKind::Chance, message!("cause-random-losses")),
        ));
        turn.emit(loss);
    }
}
