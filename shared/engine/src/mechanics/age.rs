//! `[age]`: how a pet gets older.

use super::Mechanic;
use crate::{Points, Turn, rules::Checker, timers::Timer, world::Period};
use pocketkin_notation::Span;
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ageing {
    pub unit: String,
    every: Period,
    by: Points,
    /// Whether it ages during an absence too.
    #[serde(default)]
    while_away: bool,
}

impl Mechanic for Ageing {
    fn check(&self, check: &mut Checker) {
        check.period("age.every", self.every);
        check.require(self.by > Points::ZERO, "age.by", "`by` must be above 0");
    }

    fn settle(&self, turn: &mut Turn) {
        turn.keep_timer(Timer::Age, self.every.length(turn.world));
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        if timer == Timer::Age {
            turn.game.pet.age = turn.game.pet.age + self.by;
        }
    }

    fn absent(&self, turn: &mut Turn, _: Span, gap: Span) {
        let (now, pet) = (turn.game.now, &mut turn.game.pet);
        if !self.while_away {
            return pet.timers.postpone(gap, |timer| timer == Timer::Age);
        }
        pet.aged_away += gap;
        if let Some(due) = pet.timers.get(Timer::Age).filter(|due| *due <= now) {
            let every = self.every.length(turn.world);
            let steps = (now - due).periods(every) + 1;
            pet.age = pet.age + self.by.times(steps);
            pet.timers.set(Timer::Age, due + every * steps);
        }
    }
}

impl Turn<'_> {
    /// The clock went back, so that much of what looked like an absence never happened.
    pub(crate) fn take_back_age(&mut self, span: Span) {
        let Some(ageing) = &self.rules.age else { return };
        let pet = &mut self.game.pet;
        let span = span.min(pet.aged_away);
        pet.aged_away = pet.aged_away - span;
        pet.age = (pet.age - ageing.by.times(span.periods(ageing.every.length(self.world))))
            .max(Points::ZERO);
    }
}
