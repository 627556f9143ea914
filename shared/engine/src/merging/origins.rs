//! The balances with which a game's record begins.
//!
//! A new game has one origin. A game from format 2 has one for each copy that was played apart.
//! Those have balances and no record of how they came about, so they cannot be added up: a copy
//! that went on from another stands for both, and otherwise the larger of each balance stands.

use super::{claims::OnceId, counts::Counts};
use crate::state::is_default;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Begins the id of what was under way in a save of format 2.
const UNDER_WAY: &str = "format-2:";

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Origin {
    /// Format 2's line of deeds, oldest first: the id of each sitting, and how many deeds it had.
    #[serde(skip_serializing_if = "is_default")]
    pub sittings: Vec<(u64, u64)>,
    /// How often that format had been written.
    #[serde(skip_serializing_if = "is_default")]
    pub generation: u64,
    /// The outing and the visitor's call that had yet to be paid.
    #[serde(skip_serializing_if = "is_default")]
    pub under_way: BTreeSet<OnceId>,
    /// How far each numbered series of gifts had got, such as a place's chapters. The ids of their
    /// claims are the series' name, a colon, and a number below this.
    #[serde(skip_serializing_if = "is_default")]
    pub given: BTreeMap<String, u64>,
    pub balances: Counts,
}

impl Origin {
    /// Gives an id to something that was under way.
    pub fn note_under_way(&mut self, what: impl std::fmt::Display) -> OnceId {
        let id = OnceId::named(format_args!("{UNDER_WAY}{what}"));
        self.under_way.insert(id.clone());
        id
    }

    fn went_on_from(&self, other: &Self) -> bool {
        if self.sittings.last() == other.sittings.last() {
            // Only time can have made them differ.
            return (self.generation, self) >= (other.generation, other);
        }
        other.sittings.last().is_some_and(|(last, deeds)| {
            self.sittings.iter().any(|(id, count)| id == last && count >= deeds)
        })
    }

    /// Format 2 forgot a pet that left, and so the union keeps it. It keeps its bond, too.
    fn inherit_pets_from(&mut self, earlier: &Self) {
        let own = self.balances.clone();
        for (account, balance) in earlier.balances.under("pets/") {
            let pet: String = account.split_inclusive('/').take(2).collect();
            if own.under(&pet).next().is_none() {
                self.balances.add(account, balance);
            }
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Origins(Vec<Origin>);

impl From<Origin> for Origins {
    fn from(origin: Origin) -> Self {
        Self(vec![origin])
    }
}

impl Origins {
    /// Whether the other's have nothing to add to these.
    pub fn cover(&self, other: &Self) -> bool {
        other.0.iter().all(|theirs| self.has_gone_on_from(theirs))
    }

    fn has_gone_on_from(&self, other: &Origin) -> bool {
        let is_the_same = |ours: &Origin| {
            (&ours.sittings, ours.generation) == (&other.sittings, other.generation)
        };
        self.0.iter().any(|ours| is_the_same(ours) || ours.went_on_from(other))
    }

    pub fn join(&mut self, other: &Self) {
        let mut all: Vec<Origin> = self.0.iter().chain(&other.0).cloned().collect();
        all.sort();
        all.dedup();

        let mut index = 0;
        while index < all.len() {
            let origin = all.remove(index);
            match all.iter_mut().find(|later| later.went_on_from(&origin)) {
                Some(later) => later.inherit_pets_from(&origin),
                None => {
                    all.insert(index, origin);
                    index += 1;
                }
            }
        }
        self.0 = all;
    }

    pub fn balances(&self) -> Counts {
        let mut largest: BTreeMap<&str, i64> = BTreeMap::new();
        for (account, balance) in self.0.iter().flat_map(|origin| origin.balances.iter()) {
            largest.entry(account).and_modify(|it| *it = balance.max(*it)).or_insert(balance);
        }

        let mut balances = Counts::default();
        for (account, balance) in largest {
            balances.add(account, balance);
        }
        balances
    }

    /// Whether a copy in format 2 went on to finish this, so that its balances include it.
    pub fn have_paid(&self, id: &OnceId) -> bool {
        let Some(name) = id.name() else { return false };
        if name.starts_with(UNDER_WAY) {
            return self.0.iter().all(|origin| !origin.under_way.contains(id));
        }
        let Some((series, number)) = name.rsplit_once(':') else { return false };
        let mut given = self.0.iter().filter_map(|origin| origin.given.get(series));
        given.any(|given| number.parse().is_ok_and(|number: u64| number < *given))
    }

    pub fn all_counts(&mut self) -> impl Iterator<Item = &mut Counts> {
        self.0.iter_mut().map(|origin| &mut origin.balances)
    }
}
