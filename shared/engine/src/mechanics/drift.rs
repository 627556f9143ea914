//! `[[drift]]`: changes that time brings.

use crate::{
    content::condition::Condition,
    event::Cause,
    mechanics::Mechanic,
    mechanics::rules::Checker,
    state::{points::Amounts, timers::Timer},
    turn::Turn,
    world::Period,
};
use pocketkin_language::message;
use pocketkin_protocol::CauseKind;
use serde::Deserialize;

const MOST_DRIFTS: usize = 64;

#[derive(Debug, Clone, Deserialize)]
#[serde(transparent)]
pub struct Drifts(Vec<Drift>);

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Drift {
    /// The cause that its changes carry.
    name: String,
    every: Period,
    #[serde(default)]
    when: Condition,
    #[serde(default)]
    changes: Amounts,
    /// Further changes at random, of up to this much either way.
    #[serde(default)]
    spread: Amounts,
}

impl Mechanic for Drifts {
    fn check(&self, check: &mut Checker) {
        check.require(self.0.len() <= MOST_DRIFTS, "drift", message!("rules-too-many-drifts"));
        for (index, drift) in self.0.iter().enumerate() {
            check.period(&format!("drift.{index}.every"), drift.every);
            check.stats(&format!("drift.{index}.changes"), drift.changes.keys());
            check.stats(&format!("drift.{index}.spread"), drift.spread.keys());
            drift.when.check(check, &format!("drift.{index}.when"));
        }
    }

    fn settle(&self, turn: &mut Turn) {
        for (index, drift) in self.0.iter().enumerate() {
            turn.keep_timer(Timer::Drift(index), drift.every.length(turn.world));
        }
    }

    /// Each drift looks for its timer among those of all the others.
    fn effort(&self) -> usize {
        self.0.len() + self.0.len().pow(2) / 16
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        let Timer::Drift(index) = timer else { return };
        let Some(drift) = self.0.get(index).filter(|drift| drift.when.holds(&turn.scene())) else {
            return;
        };
        let cause = Cause::new(CauseKind::Time, pocketkin_language::Message::line(&drift.name));
        let mut changes = turn.apply(&drift.changes, &cause);
        for (stat, most) in &drift.spread {
            let by = turn.game.dice.spread(*most);
            changes.extend(turn.change(*stat, by, &cause));
        }
        turn.drifted(changes);
    }
}
