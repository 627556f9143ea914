//! `[reckoning]`: every so many losses, the stats are turned into experience.

use super::{Mechanic, stats::cause};
use crate::{Points, Scene, Turn, rules::Checker, turn::event};
use pocketkin_protocol::{CauseKind, EventKind, Pet, Status};
use serde::Deserialize;

/// Each bonus and penalty is a share of the need or want that it concerns.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reckoning {
    every: u32,
    need_percent: u16,
    want_percent: u16,
    penalty_percent: u16,
}

impl Mechanic for Reckoning {
    fn check(&self, check: &mut Checker) {
        check.require(self.every > 0, "reckoning.every", "`every` must be at least 1");
        let complete = check.rules.losses.is_some() && check.rules.levels.is_some();
        check.require(complete, "reckoning", "the reckoning needs [losses] and [levels]");
    }

    fn settle(&self, turn: &mut Turn) {
        if turn.game.pet.losses < self.every {
            return;
        }
        turn.game.pet.losses = 0;
        let (mut surplus, mut bonus, mut changes) = (0, 0, vec![]);
        for (stat, scale) in turn.rules.stats.iter() {
            let value = turn.game.pet.stat(stat);
            if value > scale.max {
                surplus += (value - scale.max).floor();
                changes.extend(turn.set_stat(
                    stat,
                    scale.max,
                    &cause(CauseKind::Rule, "the reckoning"),
                ));
            }
            let share = |line: Points, percent: u16| line.percent(percent.into()).floor();
            bonus += match (scale.want, scale.need) {
                (Some(want), _) if value > want => share(want, self.want_percent),
                (_, Some(need)) if value > need => share(need, self.need_percent),
                (_, Some(need)) if value < need => -share(need, self.penalty_percent),
                _ => 0,
            };
        }
        let total = surplus + bonus;
        let text = format!(
            "The reckoning: {total:+} experience ({surplus} over the limits, {bonus:+} for needs and wants)."
        );
        let mut reckoned = event(EventKind::Reckoning, text);
        reckoned.changes = changes;
        turn.emit(reckoned);
        turn.gain_experience(total);
    }

    fn show(&self, scene: &Scene, status: &mut Status, pet: &mut Pet) {
        status.reckoning_in = Some(self.every.saturating_sub(scene.pet.losses).saturating_sub(1));
        for (stat, scale) in scene.rules.stats.iter() {
            if let (Some(gauge), Some(need), Some(want)) =
                (pet.gauges.get_mut(&stat), scale.need, scale.want)
            {
                gauge.note = Some(format!("need {need}, want {want}"));
            }
        }
    }
}
