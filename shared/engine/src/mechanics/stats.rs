//! `[stats.NAME]`: which stats there are, their bounds, and when each wants attention.

use crate::{
    Event, Points, Scene, event::Warning, mechanics::Mechanic, mechanics::rules::Checker,
    turn::Turn,
};
use pocketkin_language::message;
use pocketkin_protocol::{Care, EventKind, Standing, Stat, WarningKind};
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
    pub daily_gain: Option<Points>,
    /// Whether a first glance can do without it, while it stands fine.
    #[serde(default)]
    pub minor: bool,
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
        check.require(!self.0.is_empty(), "stats", message!("rules-no-stats"));
        for (stat, scale) in self.iter() {
            let at = |key: &str| format!("stats.{stat}.{key}");
            check.require(scale.min < scale.max, &at("max"), message!("rules-max-above-min"));
            for (key, value) in
                [("start", Some(scale.start)), ("want", scale.want), ("need", scale.need)]
            {
                let within = value.is_none_or(|value| scale.clamp(value) == value);
                check.require(within, &at(key), message!("rules-within-bounds", key));
            }
            let offered = scale.remedy.is_none_or(|care| check.rules.action(care).is_some());
            check.require(offered, &at("remedy"), message!("rules-remedy"));
        }
    }

    fn settle(&self, turn: &mut Turn) {
        for (stat, scale) in self.iter() {
            let pet = &mut *turn.pet;
            if scale.standing(pet.stat(stat)) != Standing::Needy {
                pet.needs.remove(&stat);
            } else if pet.needs.insert(stat) {
                // Whatever it last said, it said in better times.
                pet.speech = None;
                turn.emit(Event::new(
                    EventKind::Warning,
                    message!("narrator-need-{stat}", name = turn.pet.name),
                ));
            }
        }
    }

    fn warn(&self, scene: &Scene, warnings: &mut Vec<Warning>) {
        warnings.extend(scene.stats_standing(Standing::Needy).map(|(stat, scale)| {
            let text = message!("narrator-need-{stat}", name = scene.pet.name);
            Warning { kind: WarningKind::Need, stat: Some(stat), text, action: scale.remedy }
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
