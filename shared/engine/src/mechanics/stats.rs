//! `[stats.NAME]`: which stats there are, their bounds, and when each wants attention.

use super::Mechanic;
use crate::{Points, Scene, Turn, points::Amounts, rules::Checker, turn::event};
use pocketkin_protocol::*;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Deserialize)]
#[serde(transparent)]
pub struct Scales(BTreeMap<Stat, Scale>);

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scale {
    pub start: Points,
    #[serde(default)]
    pub min: Points,
    #[serde(default = "hundred")]
    pub max: Points,
    /// At or below this, the pet wants attention.
    pub want: Option<Points>,
    /// Below this, it raises a warning.
    pub need: Option<Points>,
    /// The care that raises it.
    pub remedy: Option<Care>,
    /// Whether it may pass `max`, which is then only its limit.
    #[serde(default)]
    overflows: bool,
    /// The most that it rises in a day.
    daily_gain: Option<Points>,
}

fn hundred() -> Points {
    Points::whole(100)
}

impl Scales {
    pub fn get(&self, stat: Stat) -> Option<&Scale> {
        self.0.get(&stat)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Stat, &Scale)> {
        self.0.iter().map(|(stat, scale)| (*stat, scale))
    }
}

impl Scale {
    pub fn clamp(&self, value: Points) -> Points {
        value.max(self.min).min(if self.overflows { Points::MOST } else { self.max })
    }

    pub fn standing(&self, value: Points) -> Standing {
        if self.need.is_some_and(|need| value < need) {
            Standing::Needy
        } else if self.want.is_some_and(|want| value <= want) {
            Standing::Wanting
        } else {
            Standing::Fine
        }
    }
}

impl Mechanic for Scales {
    fn check(&self, check: &mut Checker) {
        check.require(!self.0.is_empty(), "stats", "a rule set needs at least one stat");
        for (stat, scale) in self.iter() {
            let at = |key: &str| format!("stats.{stat}.{key}");
            check.require(scale.min < scale.max, &at("max"), "`max` must be above `min`");
            for (key, value) in
                [("start", Some(scale.start)), ("want", scale.want), ("need", scale.need)]
            {
                let within = value.is_none_or(|value| scale.clamp(value) == value);
                check.require(
                    within,
                    &at(key),
                    &format!("`{key}` must be between `min` and `max`"),
                );
            }
            let offered = scale.remedy.is_none_or(|care| check.rules.action(care).is_some());
            check.require(offered, &at("remedy"), "the remedy must be one of the [actions]");
        }
    }

    fn settle(&self, turn: &mut Turn) {
        for (stat, scale) in self.iter() {
            let pet = &mut turn.game.pet;
            if scale.standing(pet.stat(stat)) != Standing::Needy {
                pet.needs.remove(&stat);
            } else if pet.needs.insert(stat) {
                // Whatever it last said, it said in better times.
                pet.speech = None;
                turn.emit(event(EventKind::Warning, turn.scene().tell("need", stat.as_str())));
            }
        }
    }

    fn warn(&self, scene: &Scene, warnings: &mut Vec<Warning>) {
        warnings.extend(scene.stats_standing(Standing::Needy).map(|(stat, scale)| {
            let text = scene.tell("need", stat.as_str());
            build!(Warning {
                kind: WarningKind::Need,
                stat: Some(stat),
                text,
                action: scale.remedy
            })
        }));
    }
}

impl<'a> Scene<'a> {
    pub(crate) fn stats_standing(
        self,
        standing: Standing,
    ) -> impl Iterator<Item = (Stat, &'a Scale)> {
        let stats = self.rules.stats.iter();
        stats.filter(move |(stat, scale)| scale.standing(self.pet.stat(*stat)) == standing)
    }
}

pub fn cause(kind: CauseKind, name: impl ToString) -> Cause {
    build!(Cause { kind, name: name.to_string() })
}

impl Turn<'_> {
    /// Fits the pet to its rules, since either may have been edited by hand.
    pub(crate) fn conform_stats(&mut self) {
        for (stat, scale) in self.rules.stats.iter() {
            let value = self.game.pet.stats.entry(stat).or_insert(scale.start);
            *value = scale.clamp(*value);
        }
    }

    /// The one way that a stat moves. A stat that the rule set lacks is left alone.
    pub(crate) fn change(&mut self, stat: Stat, mut by: Points, cause: &Cause) -> Option<Change> {
        let scale = self.rules.stats.get(stat)?;
        let by_plugin = self
            .actor
            .name()
            .map(|plugin| self::cause(CauseKind::Plugin, format!("{plugin} ({})", cause.name)));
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
        let old = self.game.pet.stat(stat);
        // Death is tested before the stat is clamped.
        if by < Points::ZERO && self.rules.is_fatal(stat, old + by) {
            self.struck_down.get_or_insert((stat, cause.kind));
        }
        let new = scale.clamp(old + by);
        self.game.pet.stats.insert(stat, new);
        self.unsettled |= new != old;
        self.game.ledger.record(stat, new - old, cause);
        (new != old)
            .then(|| build!(Change { stat, by: (new - old).as_f64(), cause: cause.clone() }))
    }

    pub(crate) fn set_stat(&mut self, stat: Stat, to: Points, cause: &Cause) -> Option<Change> {
        self.change(stat, to - self.game.pet.stat(stat), cause)
    }

    pub(crate) fn apply(&mut self, amounts: &Amounts, cause: &Cause) -> Vec<Change> {
        amounts.iter().filter_map(|(stat, by)| self.change(*stat, *by, cause)).collect()
    }
}
