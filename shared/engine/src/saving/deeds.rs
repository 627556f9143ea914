//! A save's line of deeds, which tells how two copies of it are related.
//!
//! A deed is something that was done to the game, as opposed to time passing. The deeds that one
//! daemon does in a row are a run, and each run has a random id. Two machines never share a run, so
//! a copy has all of another's deeds exactly when it has that copy's last run, to its end.

use serde::{Deserialize, Serialize};

/// A copy that is further behind than this looks as if it had diverged, and is kept as one.
const RUNS_REMEMBERED: usize = 100;

/// Oldest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Deeds(Vec<Run>);

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    id: RunId,
    count: u64,
    /// Whether this game went on without these deeds, after a copy that has them was kept.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    set_aside: bool,
}

/// It has 48 bits, so that any tool that reads JSON keeps it exact.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunId(u64);

impl From<u64> for RunId {
    fn from(random: u64) -> Self {
        Self(random >> 16)
    }
}

/// How another copy of a save stands to ours.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Relation {
    /// It has the same deeds, so only time can have made it differ.
    Level,
    /// It has nothing that ours has not taken into account.
    Behind,
    /// It has all of our deeds, and more.
    Ahead,
    /// Our deeds were set aside for it elsewhere, and the owner is told so in it.
    Preferred,
    /// Each has deeds that the other lacks.
    Diverged,
}

impl Deeds {
    pub fn record(&mut self, id: RunId) {
        match self.0.last_mut() {
            Some(last) if last.id == id => last.count = last.count.saturating_add(1),
            _ => self.insert(self.0.len(), Run { id, count: 1, set_aside: false }),
        }
    }

    /// Notes that this game goes on in place of another copy, so that the two are never again
    /// taken to have diverged.
    pub fn set_aside(&mut self, other: &Self) {
        let unknown = other.0.last().filter(|_| self.find_last_of(other).is_none());
        if let Some(last) = unknown {
            self.insert(self.0.len().saturating_sub(1), Run { set_aside: true, ..*last });
        }
    }

    /// Takes over the other copy's notes of what was set aside, and says whether any was new.
    pub(crate) fn learn_from(&mut self, other: &Self) -> bool {
        let is_known = |run: &Run| self.0.iter().any(|it| it.id == run.id && it.count >= run.count);
        // What is older than all that we remember must not come back as news.
        let shared = other.0.iter().position(is_known).unwrap_or(other.0.len());
        let notes = other.0[shared..].iter().filter(|run| run.set_aside && !is_known(run));
        let notes: Vec<_> = notes.copied().collect();
        notes.iter().for_each(|run| self.insert(self.0.len().saturating_sub(1), *run));
        !notes.is_empty()
    }

    fn insert(&mut self, at: usize, run: Run) {
        self.0.insert(at, run);
        self.0.drain(..self.0.len().saturating_sub(RUNS_REMEMBERED));
    }

    fn find_last_of(&self, other: &Self) -> Option<&Run> {
        let last = other.0.last()?;
        let covering = self.0.iter().filter(|run| run.id == last.id && run.count >= last.count);
        covering.min_by_key(|run| run.set_aside)
    }

    pub fn relation_of(&self, theirs: &Self) -> Relation {
        let last = |deeds: &Self| deeds.0.last().map(|run| (run.id, run.count));
        match (theirs.find_last_of(self), self.find_last_of(theirs)) {
            _ if last(self) == last(theirs) => Relation::Level,
            (None, None) => Relation::Diverged,
            (None, Some(_)) => Relation::Behind,
            // Two machines have each given way to the other. Both must now pick the same copy.
            (Some(_), Some(_)) if last(theirs) < last(self) => Relation::Behind,
            (Some(ours), _) if ours.set_aside => Relation::Preferred,
            (Some(_), _) => Relation::Ahead,
        }
    }

    /// A name for this point in the line, which is the same on every machine.
    pub fn label(&self) -> String {
        self.0.last().map_or("0".into(), |Run { id, count, .. }| format!("{:012x}-{count}", id.0))
    }
}

#[cfg(test)]
mod tests {
    use super::{Relation::*, *};

    fn after(start: &Deeds, runs: impl IntoIterator<Item = u64>) -> Deeds {
        let mut deeds = start.clone();
        runs.into_iter().for_each(|id| deeds.record(RunId(id)));
        deeds
    }

    #[test]
    fn copies_are_related_by_their_deeds() {
        let common = after(&Deeds::default(), [1, 1]);
        let (here, there) = (after(&common, [1]), after(&common, [2, 3]));
        assert_eq!(common.relation_of(&common), Level);
        assert_eq!((common.relation_of(&here), here.relation_of(&common)), (Ahead, Behind));
        assert_eq!((common.relation_of(&there), there.relation_of(&common)), (Ahead, Behind));
        assert_eq!((here.relation_of(&there), there.relation_of(&here)), (Diverged, Diverged));
    }

    #[test]
    fn two_machines_that_each_give_way_settle_on_one_copy() {
        let (a, b) = (after(&Deeds::default(), [1, 1]), after(&Deeds::default(), [1, 2]));
        let (mut on_a, mut on_b) = (b.clone(), a.clone());
        on_a.set_aside(&a);
        assert_eq!((b.relation_of(&on_a), a.relation_of(&on_a)), (Level, Preferred));
        on_b.set_aside(&b);
        assert_eq!((on_a.relation_of(&on_b), on_b.relation_of(&on_a)), (Behind, Preferred));
    }

    #[test]
    fn the_line_is_bounded_and_a_forgotten_copy_counts_as_diverged() {
        let old = after(&Deeds::default(), [0]);
        assert_eq!(after(&old, 1..100).relation_of(&old), Behind);
        let new = after(&old, 1..1000);
        assert_eq!((new.0.len(), new.relation_of(&old)), (100, Diverged));
    }
}
