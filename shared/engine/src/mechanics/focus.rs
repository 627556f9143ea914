//! `[focus]`: outings as a focus timer, with a break after each and a tally of the week.

use crate::{
    GameScene,
    mechanics::Mechanic,
    merging::{counts::Counting, merges, rules::*, walk::Walk},
    state::timers::GameTime,
    turn::Turn,
};
use jiff::{ToSpan, civil::Date};
use pocketkin_language::{Message, message};
use pocketkin_notation::Span;
use pocketkin_protocol::{self as protocol, Status, build};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Focus {
    /// A shorter outing is no session.
    counts_from: Span,
    short_break: Span,
    long_break: Span,
    /// One session in this many, of a day's, earns the long break.
    long_every: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    /// Its Monday.
    week: Date,
    sessions: u32,
    minutes: [u32; 7],
    pub break_ends: GameTime,
}

merges!(Tally { week: Greatest, sessions: Counted, minutes: EachCounted, break_ends: Latest });

/// Only the tallies of one week add up.
pub struct OfItsWeek;

impl Rule<Tally> for OfItsWeek {
    fn pair(walk: &mut Walk, ours: &mut Tally, theirs: &Tally) {
        Fields::pair(walk, ours, theirs);
    }

    fn count(counting: &mut Counting, tally: &mut Tally) {
        let sunday = tally.week.saturating_add(6.days());
        counting.until(sunday, |counting| Fields::count(counting, tally));
    }
}

impl Focus {
    /// Counts an outing that lasted from `began` for `length`, and suggests a break.
    pub(crate) fn count(&self, turn: &mut Turn, began: GameTime, length: Span) -> Option<Message> {
        if length < self.counts_from {
            return None;
        }
        let week = turn.calendar.week();
        let game = &mut *turn.game;
        if game.focus.week != week {
            game.focus = Tally { week, ..Tally::default() };
        }
        let day =
            &mut game.focus.minutes[turn.calendar.date.weekday().to_monday_zero_offset() as usize];
        *day = day.saturating_add(length.periods(Span::minutes(1)) as u32);
        game.focus.sessions = game.focus.sessions.saturating_add(1);
        game.today.sessions = game.today.sessions.saturating_add(1);
        let is_long = game.today.sessions.checked_rem(self.long_every) == Some(0);
        let rest = if is_long { self.long_break } else { self.short_break };
        game.focus.break_ends = began + length + rest;
        (game.focus.break_ends > game.now)
            .then(|| message!("focus-take-a-break", time = rest.in_words()))
    }
}

impl Mechanic for Focus {
    fn show(&self, scene: &GameScene, status: &mut Status) {
        let tally = &scene.game.focus;
        let none = Tally::default();
        let of_the_week = if tally.week == scene.calendar.week() { tally } else { &none };
        let break_ends = Some(tally.break_ends).filter(|at| *at > scene.game.now);
        status.focus = Some(build!(protocol::Focus {
            sessions: of_the_week.sessions,
            minutes: of_the_week.minutes,
            break_until: break_ends.map(|at| scene.wall(at).as_second()),
        }));
    }
}
