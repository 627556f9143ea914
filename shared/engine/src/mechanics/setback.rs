//! A clock that goes back, and is perhaps put right again later.

use crate::{Points, Turn, calendar, timers::GameTime};
use jiff::Timestamp;
use pocketkin_notation::Span;
use serde::{Deserialize, Serialize};

/// After this much game time, the clock is taken to have been set back for good.
const REMEMBERED_FOR: Span = Span::days(7);
/// Less than this is only the clock being kept in step.
const NOTICEABLE: Span = Span::minutes(10);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setback {
    by: Span,
    when: GameTime,
    /// What was taken from the active pet's age, and from the part of it that passed unseen.
    age: Points,
    aged_away: Span,
}

impl Turn<'_> {
    pub(crate) fn set_clock_back(&mut self, now: Timestamp) {
        let by = calendar::between(now, self.game.seen);
        if by >= NOTICEABLE {
            let before = (self.game.pet.age, self.game.pet.aged_away);
            self.take_back_age(by);
            let (age, aged_away) =
                (before.0 - self.game.pet.age, before.1 - self.game.pet.aged_away);
            self.game.setback = Some(Setback { by, when: self.game.now, age, aged_away });
            self.forget_absence();
        }
        self.set_wall_clock(now);
    }

    /// A leap forward at least as long as the last setback undoes it: that part is no absence.
    pub(crate) fn undo_setback(&mut self, now: Timestamp) {
        let (gap, game_now) = (calendar::between(self.game.seen, now), self.game.now);
        let Some(setback) =
            self.game.setback.take_if(|it| it.by <= gap && game_now - it.when <= REMEMBERED_FOR)
        else {
            return;
        };
        let pet = &mut self.game.pet;
        (pet.age, pet.aged_away) = (pet.age + setback.age, pet.aged_away + setback.aged_away);
        self.set_wall_clock(calendar::after(self.game.seen, setback.by));
    }
}
