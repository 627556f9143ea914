//! `[age]`: how a pet gets older.

use crate::{
    Points, World, mechanics::Mechanic, mechanics::rules::Checker, state::timers::Timer,
    turn::Turn, world::Period,
};
use pocketkin_language::message;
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
        check.require(self.by > Points::ZERO, "age.by", message!("rules-age-by"));
    }

    fn settle(&self, turn: &mut Turn) {
        turn.keep_timer(Timer::Age, self.every.length(turn.world));
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        if timer == Timer::Age {
            turn.pet.age = turn.pet.age + self.by;
        }
    }

    fn absent(&self, turn: &mut Turn, _: Span, gap: Span) {
        let now = turn.game.now;
        let pet = &mut *turn.pet;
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

impl Ageing {
    /// How much older a pet gets in so many days.
    pub fn in_days(&self, days: u64, world: &World) -> Points {
        self.by.times(Span::days(days).periods(self.every.length(world)))
    }
}

/// The clock went back, so that much of what looked like an absence never happened. Gives what is
/// taken from the pet's age, and from the part of it that passed unseen.
pub(crate) fn take_back(turn: &mut Turn, span: Span) -> (Points, Span) {
    let Some(ageing) = &turn.rules.age else { return Default::default() };
    let span = span.min(turn.pet.aged_away);
    let age = ageing.by.times(span.periods(ageing.every.length(turn.world))).min(turn.pet.age);
    turn.pet.age = turn.pet.age - age;
    turn.pet.aged_away = turn.pet.aged_away - span;
    (age, span)
}
