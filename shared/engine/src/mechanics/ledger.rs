//! The sum of every cause of change, for today and the day before: what `why` shows.

use crate::{Game, Points};
use jiff::Timestamp;
use pocketkin_protocol::{Cause, Change, Explanation, Stat, build};
use serde::{Deserialize, Serialize};

/// Of different causes on one page. Later ones go unrecorded, so that the save stays small.
const MOST_ENTRIES: usize = 200;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    before: Page,
    today: Page,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Page {
    since: Timestamp,
    entries: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    stat: Stat,
    cause: Cause,
    by: Points,
}

impl Page {
    fn add(&mut self, stat: Stat, by: Points, cause: &Cause) {
        let has_room = self.entries.len() < MOST_ENTRIES;
        match self.entries.iter_mut().find(|entry| entry.stat == stat && entry.cause == *cause) {
            Some(sum) => sum.by = sum.by + by,
            None if has_room => self.entries.push(Entry { stat, cause: cause.clone(), by }),
            None => {}
        }
    }
}

impl Ledger {
    pub fn new(since: Timestamp) -> Self {
        let blank = Page { since, entries: vec![] };
        Self { before: blank.clone(), today: blank }
    }

    pub fn record(&mut self, stat: Stat, by: Points, cause: &Cause) {
        if by != Points::ZERO {
            self.today.add(stat, by, cause);
        }
    }

    pub fn turn_page(&mut self, since: Timestamp) {
        self.before = std::mem::replace(&mut self.today, Page { since, entries: vec![] });
    }
}

impl Game {
    pub fn why(&self, only: Option<Stat>) -> Explanation {
        let mut sums = self.ledger.before.clone();
        self.ledger.today.entries.iter().for_each(|it| sums.add(it.stat, it.by, &it.cause));
        sums.entries.retain(|it| only.is_none_or(|only| only == it.stat));
        sums.entries.sort_by_key(|it| (it.stat, -it.by.abs()));
        let changes = sums
            .entries
            .into_iter()
            .map(|Entry { stat, cause, by }| build!(Change { stat, cause, by: by.as_f64() }));
        build!(Explanation {
            since: sums.since.min(self.seen).as_second(),
            changes: changes.collect()
        })
    }
}
