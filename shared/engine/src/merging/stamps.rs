//! When each field of a game last changed, by its path, such as `pets/1a2b3c4d/name`.

use super::ids::Moment;
use crate::state::is_default;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Of two values of a field, the one with the greater stamp stands. The order of these three is
/// what lets the owner outrank a program, and care outrank time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[Moment; 3]", into = "[Moment; 3]")]
pub struct Stamp {
    /// When the owner last changed it.
    pub by_owner: Moment,
    /// When the owner was last with the pet, even if that left it as it was.
    pub attended: Moment,
    /// When anything last changed it.
    pub changed: Moment,
}

impl From<[Moment; 3]> for Stamp {
    fn from([by_owner, attended, changed]: [Moment; 3]) -> Self {
        Self { by_owner, attended, changed }
    }
}

impl From<Stamp> for [Moment; 3] {
    fn from(stamp: Stamp) -> Self {
        [stamp.by_owner, stamp.attended, stamp.changed]
    }
}

/// What is known of a member of a collection. Most have only ever been added, and need none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Membership {
    /// How often it has been added or removed, so it is present if this is odd. Of two versions,
    /// the one that has seen more of these stands.
    pub changes: u32,
    /// Its place in the order of a list, if that is not its index.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stamps {
    /// For a field that has not changed since the game began, or since it came from format 2.
    #[serde(skip_serializing_if = "is_default")]
    pub unstamped: Stamp,
    fields: BTreeMap<String, Stamp>,
    /// For each field that usually only grows, the heights from which it has been brought down and
    /// which it has not passed since, highest first.
    #[serde(skip_serializing_if = "is_default")]
    peaks: BTreeMap<String, Vec<i64>>,
    #[serde(skip_serializing_if = "is_default")]
    members: BTreeMap<String, Membership>,
}

impl Stamps {
    pub fn of(&self, path: &str) -> Stamp {
        self.fields.get(path).copied().unwrap_or(self.unstamped)
    }

    pub fn set(&mut self, path: &str, stamp: Stamp) {
        self.fields.insert(path.to_owned(), stamp);
    }

    /// The peaks that a field has yet to pass, at this height.
    pub fn peaks(&self, path: &str, height: i64) -> Vec<i64> {
        let peaks = self.peaks.get(path).into_iter().flatten();
        peaks.copied().take_while(|peak| *peak >= height).collect()
    }

    pub fn set_peaks(&mut self, path: &str, peaks: Vec<i64>) {
        if peaks.is_empty() {
            self.peaks.remove(path);
        } else {
            self.peaks.insert(path.to_owned(), peaks);
        }
    }

    /// Of a member that the game has or lacks. The game is believed, since it may have been edited.
    pub fn membership(&self, path: &str, is_present: bool) -> Membership {
        let mut known = self.members.get(path).copied().unwrap_or_default();
        if known.is_present() != is_present {
            known.changes = known.changes.saturating_add(1);
        }
        known
    }

    pub fn set_membership(&mut self, path: &str, membership: Membership) {
        if membership.changes > 1 || membership.rank.is_some() {
            self.members.insert(path.to_owned(), membership);
        } else {
            self.members.remove(path);
        }
    }

    /// The later of each. Walking the two games then settles the peaks and the members.
    pub fn joined(&self, other: &Self) -> Self {
        let mut joined = Self { unstamped: self.unstamped.max(other.unstamped), ..self.clone() };
        for path in self.fields.keys().chain(other.fields.keys()) {
            joined.set(path, self.of(path).max(other.of(path)));
        }
        joined.fields.retain(|_, stamp| *stamp != joined.unstamped);

        for (path, theirs) in &other.peaks {
            if self.peaks.get(path).is_none_or(|ours| ours < theirs) {
                joined.set_peaks(path, theirs.clone());
            }
        }
        for (path, theirs) in &other.members {
            if self.members.get(path).is_none_or(|ours| ours.changes < theirs.changes) {
                joined.members.insert(path.clone(), *theirs);
            }
        }
        joined
    }

    pub fn latest(&self) -> Moment {
        let stamps = self.fields.values().chain([&self.unstamped]);
        stamps.flat_map(|stamp| <[Moment; 3]>::from(*stamp)).max().unwrap_or_default()
    }
}

impl Membership {
    pub fn is_present(self) -> bool {
        self.changes % 2 == 1
    }
}
