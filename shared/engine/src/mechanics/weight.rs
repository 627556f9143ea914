//! `[weight]`: the ideal weight, and straying from it.

use crate::{Points, Scene, event::Warning, mechanics::Mechanic, mechanics::rules::Checker};
use pocketkin_language::{message, render};
use pocketkin_protocol::{Care, Pet, Standing, Stat, WarningKind, build, *};
use serde::Deserialize;
use std::cmp::Ordering;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weight {
    ideal: Points,
    /// Added to the ideal for each unit of age.
    #[serde(default)]
    per_age: u16,
    /// How far from the ideal is still fine.
    tolerance_percent: u8,
}

impl Mechanic for Weight {
    fn check(&self, check: &mut Checker) {
        check.stats("weight", &[Stat::Weight]);
    }

    fn warn(&self, scene: &Scene, warnings: &mut Vec<Warning>) {
        let (key, care) = match scene.build() {
            Ordering::Equal => return,
            Ordering::Less => ("weight", Care::Feed),
            Ordering::Greater => ("heavy", Care::Play),
        };
        let action = scene.rules.action(care).map(|_| care);
        warnings.push(Warning {
            kind: WarningKind::Need,
            stat: Some(Stat::Weight),
            text: message!("narrator-need-{key}", name = scene.pet.name),
            action,
        });
    }

    fn show_pet(&self, scene: &Scene, pet: &mut Pet) {
        let ideal = scene.ideal_weight().unwrap_or_default();
        let standing = if scene.build().is_eq() { Standing::Fine } else { Standing::Needy };
        let note = Some(render!("gauge-ideal", ideal = ideal.floor()));
        pet.gauges
            .insert(Stat::Weight, build!(Gauge { max: 2.0 * ideal.as_f64(), standing, note }));
    }
}

impl Scene<'_> {
    pub fn ideal_weight(&self) -> Option<Points> {
        self.rules
            .weight
            .as_ref()
            .map(|weight| weight.ideal + self.pet.age.times(weight.per_age.into()))
    }

    /// Thin, fine or heavy.
    pub(crate) fn build(&self) -> Ordering {
        let (Some(rules), Some(ideal)) = (&self.rules.weight, self.ideal_weight()) else {
            return Ordering::Equal;
        };
        let weight = self.pet.stat(Stat::Weight);
        if (weight - ideal).abs() <= ideal.percent(rules.tolerance_percent.into()) {
            Ordering::Equal
        } else {
            weight.cmp(&ideal)
        }
    }
}
