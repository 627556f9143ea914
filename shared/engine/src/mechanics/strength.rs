//! `[strength]`: a hardy pet loses less to time and chance.

use crate::{
    AVERAGE_STRENGTH, GameScene, Points, Scene, mechanics::Mechanic, mechanics::rules::Checker,
};
use pocketkin_language::message;
use pocketkin_protocol::{Stat, Status, Whereabouts};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strength {
    protects: Vec<Stat>,
    /// Each point above average takes this share off a loss, and each below adds it.
    percent: u8,
}

impl Mechanic for Strength {
    fn check(&self, check: &mut Checker) {
        check.stats("strength.protects", &self.protects);
        check.require(self.percent <= 20, "strength.percent", message!("rules-strength-percent"));
    }

    fn show(&self, _: &GameScene, status: &mut Status) {
        status.strength = true;
    }
}

impl Scene<'_> {
    /// What is left of a change that the owner did not cause. At the sitter's, nothing worsens.
    pub(crate) fn soften(&self, stat: Stat, by: Points) -> Points {
        match self.rules.strength.as_ref().filter(|strength| strength.protects.contains(&stat)) {
            _ if by >= Points::ZERO => by,
            _ if self.pet.whereabouts == Whereabouts::Sitter => Points::ZERO,
            None => by,
            Some(strength) => {
                let edge = i64::from(self.pet.strength) - i64::from(AVERAGE_STRENGTH);
                by.percent(100 - edge * i64::from(strength.percent))
            }
        }
    }
}
