//! `[reckoning]`: every so many losses, the stats are turned into experience.

use crate::{
    Event, GameScene, Points, Scene,
    event::Cause,
    mechanics::rules::Checker,
    mechanics::{Mechanic, levels},
    turn::Turn,
};
use pocketkin_language::{message, render};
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
        check.require(
            self.every > 0,
            "reckoning.every",
            message!("rules-at-least-1", key = "every"),
        );
        let complete = check.rules.losses.is_some() && check.rules.levels.is_some();
        check.require(complete, "reckoning", message!("rules-reckoning-needs"));
    }

    fn settle(&self, turn: &mut Turn) {
        if turn.pet.losses < self.every {
            return;
        }
        turn.pet.losses = 0;
        let mut surplus = 0;
        let mut bonus = 0;
        let mut changes = vec![];
        for (stat, scale) in turn.rules.stats.iter() {
            let value = turn.pet.stat(stat);
            if value > scale.max {
                surplus += (value - scale.max).floor();
                changes.extend(turn.set_stat(
                    stat,
                    scale.max,
                    &Cause::new(CauseKind::Rule, message!("cause-reckoning")),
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
        let text = message!(
            "pet-reckoning",
            total = format!("{total:+}"),
            surplus,
            bonus = format!("{bonus:+}")
        );

        let mut reckoned = Event::new(EventKind::Reckoning, text);
        reckoned.changes = changes;
        turn.emit(reckoned);
        turn.once_now("reckoning", |turn| levels::gain_experience(turn, total));
    }

    fn show(&self, scene: &GameScene, status: &mut Status) {
        status.reckoning_in =
            scene.pet.map(|pet| self.every.saturating_sub(pet.losses).saturating_sub(1));
    }

    fn show_pet(&self, scene: &Scene, pet: &mut Pet) {
        for (stat, scale) in scene.rules.stats.iter() {
            if let (Some(gauge), Some(need), Some(want)) =
                (pet.gauges.get_mut(&stat), scale.need, scale.want)
            {
                gauge.note = Some(render!("gauge-need-and-want", need, want));
            }
        }
    }
}
