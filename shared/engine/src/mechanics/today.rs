//! Daily tallies, which start afresh with each local date.

use crate::{
    mechanics::{Mechanic, coins::Source},
    state::points::Amounts,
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
}

impl Today {
    pub fn new(date: Date) -> Self {
        Self { date, ..Self::default() }
    }
}

pub struct NewDay;

impl Mechanic for NewDay {
    fn settle(&self, turn: &mut Turn) {
        // Any other date, not only a later one: a clock that was a year ahead must freeze nothing.
        if turn.game.today.date != turn.calendar.date {
            turn.game.today = Today::new(turn.calendar.date);
            turn.game.ledger.turn_page(turn.game.seen);
            turn.game.tale = None;
        }
    }
}
