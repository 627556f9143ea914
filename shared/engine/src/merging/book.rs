//! What one machine's deeds have gained and spent, and which of them a restore has cancelled.
//!
//! A book holds sums, and no single deed. That is enough, because a restore always cancels from
//! one version to another, and each of the two knows the sum up to its own last deed.

use super::{counts::Counts, ids::Moment};
use crate::state::is_default;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Book {
    /// Oldest first.
    stretches: Vec<Stretch>,
    pub last_by_owner: Moment,
    /// Whoever deleted the game had seen this machine's deeds up to here.
    #[serde(skip_serializing_if = "is_default")]
    pub deleted_through: Moment,
    #[serde(skip_serializing_if = "is_default")]
    pub settled: Settled,
}

/// The deeds after the stretch before, up to and including `last`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stretch {
    last: Moment,
    /// How often they have been cancelled or brought back. They stand if this is even.
    #[serde(default, skip_serializing_if = "is_default")]
    reversals: u32,
    gains: Counts,
}

/// The sum of the [claims](super::claims) that came of this machine's deeds up to `through`.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settled {
    pub through: Moment,
    pub gains: Counts,
}

impl Book {
    pub fn last(&self) -> Moment {
        self.stretches.last().map(|stretch| stretch.last).unwrap_or_default()
    }

    pub fn add_deed(&mut self, at: Moment, gains: Counts) {
        self.push(Stretch { last: at, reversals: 0, gains });
    }

    fn push(&mut self, next: Stretch) {
        match self.stretches.last_mut() {
            Some(last) if last.reversals == next.reversals => {
                last.last = next.last;
                last.gains.add_all(&next.gains);
            }
            _ => self.stretches.push(next),
        }
    }

    /// Adds all that stands.
    pub fn add_to(&self, total: &mut Counts) {
        for stretch in &self.stretches {
            if stretch.reversals.is_multiple_of(2) {
                total.add_all(&stretch.gains);
            }
        }
        total.add_all(&self.settled.gains);
    }

    pub fn all_counts(&mut self) -> impl Iterator<Item = &mut Counts> {
        let gains = self.stretches.iter_mut().map(|stretch| &mut stretch.gains);
        gains.chain([&mut self.settled.gains])
    }

    pub fn stands(&self, deed: Moment) -> bool {
        self.reversals_of(deed).is_some_and(|reversals| reversals.is_multiple_of(2))
    }

    /// `None` for a deed that this book has not seen.
    fn reversals_of(&self, deed: Moment) -> Option<u32> {
        let index = self.stretches.partition_point(|stretch| stretch.last < deed);
        self.stretches.get(index).map(|stretch| stretch.reversals)
    }

    /// Cuts the book wherever either of the two is cut. `reversals` is given each one's count for a
    /// stretch, and gives the new count, or `None` to leave the stretch out.
    fn recut(&mut self, other: &Self, reversals: impl Fn(Option<u32>, Option<u32>) -> Option<u32>) {
        let mut sums_up_to: BTreeMap<Moment, Counts> = BTreeMap::new();
        for book in [&*self, other] {
            let mut sum = Counts::default();
            for stretch in &book.stretches {
                sum.add_all(&stretch.gains);
                let known = sums_up_to.entry(stretch.last).or_insert_with(|| sum.clone());
                // They differ only in accounts that one side has already let expire.
                if *known < sum {
                    known.clone_from(&sum);
                }
            }
        }

        let mut recut = Self::default();
        let mut sum_before = Counts::default();
        for (last, sum) in sums_up_to {
            let Some(reversals) = reversals(self.reversals_of(last), other.reversals_of(last))
            else {
                break;
            };
            recut.push(Stretch { last, reversals, gains: sum.clone().less(&sum_before) });
            sum_before = sum;
        }
        self.stretches = recut.stretches;
    }

    pub fn join(&mut self, other: &Self) {
        self.recut(other, Option::max);
        self.last_by_owner = self.last_by_owner.max(other.last_by_owner);
        self.deleted_through = self.deleted_through.max(other.deleted_through);
        if self.settled < other.settled {
            self.settled.clone_from(&other.settled);
        }
    }

    /// Cancels or brings back each deed that this book has seen, to stand as it does in `target`.
    pub fn go_back_to(&mut self, target: &Self) {
        self.recut(target, |ours, theirs| {
            let ours = ours?;
            let should_stand = theirs.is_some_and(|theirs| theirs.is_multiple_of(2));
            Some(ours.saturating_add((ours.is_multiple_of(2) != should_stand).into()))
        });
    }
}
