//! A clock that goes back, and is perhaps put right again later.

use crate::{GameTurn, Points, calendar, mechanics::age, state::timers::GameTime};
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

pub fn set_clock_back(turn: &mut GameTurn, now: Timestamp) {
    let by = calendar::between(now, turn.game.seen);
    if by >= NOTICEABLE {
        let (age, aged_away) =
            turn.with_pet().map(|mut turn| age::take_back(&mut turn, by)).unwrap_or_default();
        turn.game.setback = Some(Setback { by, when: turn.game.now, age, aged_away });
        turn.game.forget_absence();
    }
    turn.set_wall_clock(now);
}

/// A leap forward at least as long as the last setback undoes it: that part is no absence.
pub fn undo_setback(turn: &mut GameTurn, now: Timestamp) {
    let gap = calendar::between(turn.game.seen, now);
    let game_now = turn.game.now;
    let Some(setback) =
        turn.game.setback.take_if(|it| it.by <= gap && game_now - it.when <= REMEMBERED_FOR)
    else {
        return;
    };
    if let Some(pet) = turn.pet {
        pet.age = pet.age + setback.age;
        pet.aged_away += setback.aged_away;
    }
    turn.set_wall_clock(calendar::after(turn.game.seen, setback.by));
}
