//! The sum of every cause of change, for today and the day before: what `why` shows.

use crate::{Game, PetId, Points, event::Cause};
use jiff::Timestamp;
use pocketkin_protocol::{self as protocol, Explanation, Stat, build};
use serde::{Deserialize, Serialize};

/// Of different causes for one pet on one page. Later ones go unrecorded, so that the save stays small.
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
    pet: PetId,
    stat: Stat,
    cause: Cause,
    by: Points,
}

impl Page {
    fn add(&mut self, pet: PetId, stat: Stat, by: Points, cause: &Cause) {
        let is_the_sum = |it: &&mut Entry| it.stat == stat && it.pet == pet && it.cause == *cause;
        if let Some(sum) = self.entries.iter_mut().find(is_the_sum) {
            sum.by = sum.by + by;
        } else if self.entries.iter().filter(|entry| entry.pet == pet).count() < MOST_ENTRIES {
            self.entries.push(Entry { pet, stat, cause: cause.clone(), by });
        }
    }
}

impl Ledger {
    pub fn new(since: Timestamp) -> Self {
        let blank = Page { since, entries: vec![] };
        Self { before: blank.clone(), today: blank }
    }

    pub fn record(&mut self, pet: PetId, stat: Stat, by: Points, cause: &Cause) {
        if by != Points::ZERO {
            self.today.add(pet, stat, by, cause);
        }
    }

    pub fn turn_page(&mut self, since: Timestamp) {
        self.before = std::mem::replace(&mut self.today, Page { since, entries: vec![] });
    }
}

impl Game {
    /// Of the active pet, or else of the one that has just gone.
    pub fn why(&self, only: Option<Stat>) -> Explanation {
        let Ledger { before, today } = &self.state.ledger;
        // By their words, since format 1 kept a cause as prose, and the same one is now a message.
        let mut sums: Vec<(Stat, protocol::Cause, Points)> = vec![];
        let pet = self.pet.as_ref().or(self.state.household.former.last());
        let subject = pet.map(|pet| pet.id).unwrap_or_default();
        for Entry { pet, stat, cause, by } in before.entries.iter().chain(&today.entries) {
            if *pet != subject {
                continue;
            }
            let cause = cause.render();
            match sums.iter_mut().find(|sum| sum.0 == *stat && sum.1 == cause) {
                Some((.., sum)) => *sum = *sum + *by,
                None => sums.push((*stat, cause, *by)),
            }
        }

        sums.retain(|(stat, ..)| only.is_none_or(|only| only == *stat));
        sums.sort_by_key(|(stat, _, by)| (*stat, -by.abs()));
        let changes = sums
            .into_iter()
            .map(|(stat, cause, by)| build!(protocol::Change { stat, cause, by: by.as_f64() }));
        build!(Explanation {
            since: before.since.min(self.state.seen).as_second(),
            changes: changes.collect()
        })
    }
}
