//! `[absence]`: time that nobody saw pass. Its cost does not grow with its length.

use crate::{
    Points, event::Cause, mechanics::Mechanic, mechanics::rules::Checker, state::points::Amounts,
    turn::Turn,
};
use pocketkin_language::message;
use pocketkin_notation::Span;
use pocketkin_protocol::CauseKind;
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AbsenceRules {
    /// Only this much of an absence counts.
    at_most: Span,
    /// It takes no stat below this. By default, the stat's `want`.
    #[serde(default)]
    floor: Amounts,
    drift: Vec<Decay>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Decay {
    every: Span,
    changes: Amounts,
}

impl Mechanic for AbsenceRules {
    fn check(&self, check: &mut Checker) {
        check.stats("absence.floor", self.floor.keys());
        for (index, decay) in self.drift.iter().enumerate() {
            check.period(&format!("absence.drift.{index}.every"), decay.every);
            check.stats(&format!("absence.drift.{index}.changes"), decay.changes.keys());
        }
    }

    fn absent(&self, turn: &mut Turn, before: Span, gap: Span) {
        let cause = Cause::new(CauseKind::Absence, message!("cause-time-away"));
        for decay in &self.drift {
            let steps_in = |span: Span| span.min(self.at_most).periods(decay.every);
            let steps = steps_in(before + gap) - steps_in(before);
            for (stat, by) in &decay.changes {
                let Some(scale) = turn.rules.stats.get(*stat) else { continue };
                let floor = self.floor.get(stat).copied().or(scale.want).unwrap_or(scale.min);
                let floor = floor.max(turn.rules.least_survivable(*stat).unwrap_or(floor));
                let by = turn.scene().soften(*stat, by.times(steps));
                let most_lost = (floor - turn.pet.stat(*stat)).min(Points::ZERO);
                let change = turn.change(*stat, by.max(most_lost), &cause);
                turn.drifted(change);
            }
        }
    }
}
