//! Moves the pet's stats, each time for a cause.

use crate::{
    Points,
    event::{Cause, Change},
    state::points::Amounts,
    turn::Turn,
};
use pocketkin_language::message;
use pocketkin_protocol::{CauseKind, Stat};

impl Turn<'_> {
    /// Fits the pet to its rules, since either may have been edited by hand.
    pub fn conform_stats(&mut self) {
        for (stat, scale) in self.rules.stats.iter() {
            let value = self.pet.stats.entry(stat).or_insert(scale.start);
            *value = scale.clamp(*value);
        }
    }

    /// The one way that a stat moves. A stat that the rule set lacks is left alone.
    pub fn change(&mut self, stat: Stat, mut by: Points, cause: &Cause) -> Option<Change> {
        let scale = self.rules.stats.get(stat)?;
        let by_plugin = self.log.actor.name().map(|plugin| {
            Cause::new(CauseKind::Plugin, message!("cause-plugin", plugin, cause = cause.name))
        });
        let cause = by_plugin.as_ref().unwrap_or(cause);
        if let Some(most) =
            scale.daily_gain.filter(|_| by > Points::ZERO && cause.kind != CauseKind::Cheat)
        {
            let gained = self.game.today.gains.entry(stat).or_default();
            by = by.min(most - *gained).max(Points::ZERO);
            *gained = *gained + by;
        }

        if by < Points::ZERO && matches!(cause.kind, CauseKind::Time | CauseKind::Chance) {
            by = self.scene().soften(stat, by);
        }
        let old = self.pet.stat(stat);

        // Death is tested before the stat is clamped.
        if by < Points::ZERO && self.rules.is_fatal(stat, old + by) {
            self.log.struck_down.get_or_insert((stat, cause.kind));
        }

        let new = scale.clamp(old + by);
        self.pet.stats.insert(stat, new);
        self.log.unsettled |= new != old;
        self.game.ledger.record(self.pet.id, stat, new - old, cause);
        (new != old).then(|| Change { stat, by: new - old, value: new, cause: cause.clone() })
    }

    pub fn set_stat(&mut self, stat: Stat, to: Points, cause: &Cause) -> Option<Change> {
        self.change(stat, to - self.pet.stat(stat), cause)
    }

    pub fn apply(&mut self, amounts: &Amounts, cause: &Cause) -> Vec<Change> {
        amounts.iter().filter_map(|(stat, by)| self.change(*stat, *by, cause)).collect()
    }

    /// Notes changes that no event of their own reports.
    pub fn drifted(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            let sums = &mut self.log.drifted;
            match sums.iter_mut().find(|sum| sum.stat == change.stat && sum.cause == change.cause) {
                Some(sum) => sum.by = sum.by + change.by,
                None => sums.push(change.clone()),
            }
            for sum in sums.iter_mut().filter(|sum| sum.stat == change.stat) {
                sum.value = change.value;
            }
        }
    }
}
