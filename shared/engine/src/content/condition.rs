//! The `when` of a rule.

use crate::{Scene, content::rules::Checker, state::points::Amounts};
use serde::Deserialize;

/// Holds when every part that is given does.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    asleep: Option<bool>,
    ill: Option<bool>,
    heavy: Option<bool>,
    thin: Option<bool>,
    below: Amounts,
    above: Amounts,
}

impl Condition {
    pub fn holds(&self, scene: &Scene) -> bool {
        let is = |wanted: Option<bool>, actual: bool| wanted.is_none_or(|wanted| wanted == actual);
        is(self.asleep, scene.is_asleep())
            && is(self.ill, scene.is_ill())
            && is(self.heavy, scene.build().is_gt())
            && is(self.thin, scene.build().is_lt())
            && self.below.iter().all(|(stat, line)| scene.pet.stat(*stat) < *line)
            && self.above.iter().all(|(stat, line)| scene.pet.stat(*stat) > *line)
    }

    pub fn check(&self, check: &mut Checker, path: &str) {
        check.stats(path, self.below.keys().chain(self.above.keys()));
    }
}
