//! Daily tallies, which start afresh with each local date.

use crate::{
    mechanics::{
        Mechanic,
        coins::{Purse, Source},
    },
    merging::{counts::Counting, merges, rules::*, walk::Walk},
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
    /// Kinds of fish that have been caught for the first time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub new_fish: u32,
}

merges!(Today {
    date: Greatest,
    gains: EachCounted,
    earned: EachCounted,
    visited: Counted,
    gifted_items: Counted,
    gifted_experience: Counted,
    notices: Local,
    sayings: Local,
    chapters: Counted,
    sessions: Counted,
    new_fish: Counted,
});

/// Only the tallies of one date add up.
pub struct OfItsDate;

impl Rule<Today> for OfItsDate {
    fn pair(walk: &mut Walk, ours: &mut Today, theirs: &Today) {
        let date = ours.date;
        Fields::pair(walk, ours, theirs);
        if ours.date != date {
            ours.notices = 0;
            ours.sayings = 0;
        }
    }

    fn count(counting: &mut Counting, today: &mut Today) {
        counting.until(today.date, |counting| Fields::count(counting, today));
    }
}

impl Today {
    pub fn date(&self) -> Date {
        self.date
    }

    pub fn new(date: Date) -> Self {
        Self { date, ..Self::default() }
    }
}

/// The dates that have been played, in case the clock comes back to one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EarlierDays {
    /// The latest last.
    recent: Vec<Today>,
    /// The first and the last date of each older run. These pay nothing more.
    spent: Vec<[Date; 2]>,
}

const MOST_RECENT: usize = 7;
const MOST_RUNS: usize = 16;
/// A run goes on over a gap of this many hours.
const RUN_GAP: i64 = 7 * 24;

impl EarlierDays {
    fn keep(&mut self, day: Today) {
        self.recent.push(Today { gains: Amounts::new(), notices: 0, sayings: 0, ..day });
        for Today { date, .. } in self.recent.drain(..self.recent.len().saturating_sub(MOST_RECENT))
        {
            let goes_on = |[_, last]: &&mut [Date; 2]| {
                (0..=RUN_GAP).contains(&date.duration_since(*last).as_hours())
            };
            match self.spent.iter_mut().find(goes_on) {
                Some([_, last]) => *last = date,
                None => self.spent.push([date, date]),
            }
        }
        self.spent.drain(..self.spent.len().saturating_sub(MOST_RUNS));
    }

    /// A date, with what it has given already.
    fn take(&mut self, date: Date, purse: &Purse) -> Today {
        if let Some(index) = self.recent.iter().position(|it| it.date == date) {
            return self.recent.remove(index);
        }
        if self.spent.iter().all(|[first, last]| !(first..=last).contains(&&date)) {
            return Today::new(date);
        }
        let earned = purse.daily.iter().map(|(source, cap)| (*source, (*cap).into())).collect();
        Today { earned, visited: true, chapters: u32::MAX, new_fish: 1, ..Today::new(date) }
    }
}

pub struct NewDay;

impl Mechanic for NewDay {
    fn settle(&self, turn: &mut Turn) {
        // Any other date, not only a later one: a clock that was a year ahead must freeze nothing.
        if turn.game.today.date != turn.calendar.date {
            let game = &mut *turn.game;
            let date = turn.calendar.date;
            let ended = std::mem::replace(&mut game.today, Today::new(date));
            if let Some(purse) = turn.rules.coins.as_ref().filter(|it| it.once_a_date) {
                game.today = game.earlier_days.take(date, purse);
                if ended.visited || !ended.earned.is_empty() {
                    game.earlier_days.keep(ended);
                }
            }
            turn.game.ledger.turn_page(turn.game.seen);
            super::outings::last::forget_if_read(turn);
        }
    }
}
