//! Daily tallies, which start afresh with each local date.

use crate::{
    mechanics::{Mechanic, coins::Source},
    state::{is_default, points::Amounts},
    turn::Turn,
};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Today {
    date: Date,
    pub gains: Amounts,
    pub earned: std::collections::BTreeMap<Source, u64>,
    /// Whether the owner has been by.
    pub visited: bool,
    /// What plugins have given.
    pub gifted_items: u32,
    pub gifted_experience: u32,
    pub notices: u32,
    pub sayings: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chapters: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sessions: u32,
}

impl Today {
    pub fn new(date: Date) -> Self {
        Self { date, ..Self::default() }
    }
}

/// What a date has given already, in case the clock comes back to it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EarlierDay {
    date: Date,
    earned: std::collections::BTreeMap<Source, u64>,
    chapters: u32,
    visited: bool,
}

const DAYS_REMEMBERED: usize = 14;

fn carry_over(turn: &mut Turn, Today { date, earned, chapters, visited, .. }: Today) {
    let (today, earlier) = (&mut turn.game.today, &mut turn.game.earlier_days);
    if let Some(index) = earlier.iter().position(|it| it.date == today.date) {
        let it = earlier.remove(index);
        (today.earned, today.chapters, today.visited) = (it.earned, it.chapters, it.visited);
    }
    if visited || !earned.is_empty() {
        earlier.push(EarlierDay { date, earned, chapters, visited });
        earlier.drain(..earlier.len().saturating_sub(DAYS_REMEMBERED));
    }
}

pub struct NewDay;

impl Mechanic for NewDay {
    fn settle(&self, turn: &mut Turn) {
        // Any other date, not only a later one: a clock that was a year ahead must freeze nothing.
        if turn.game.today.date != turn.calendar.date {
            let ended = std::mem::replace(&mut turn.game.today, Today::new(turn.calendar.date));
            if turn.rules.seasons.is_some() {
                carry_over(turn, ended);
            }
            turn.game.ledger.turn_page(turn.game.seen);
            (turn.game.tale, turn.game.story) = (None, None);
        }
    }
}
