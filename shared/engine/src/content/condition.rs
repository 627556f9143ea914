//! The `when` of a rule, and what `opens` a place or a set of furniture.

use crate::{GameScene, Scene, content::rules::Checker, state::points::Amounts};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{Light, Season};
use serde::Deserialize;

/// Holds when every part that is given does.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    asleep: Option<bool>,
    ill: Option<bool>,
    heavy: Option<bool>,
    thin: Option<bool>,
    below: Amounts,
    above: Amounts,
    /// Of the owner's highest pet.
    pub level: u32,
    /// Items, wherever the owner keeps them.
    pub has: Vec<String>,
    pub flags: Vec<String>,
    season: Option<Season>,
    light: Option<Light>,
    month: Option<i8>,
}

impl Condition {
    pub fn holds(&self, scene: &Scene) -> bool {
        self.suits_the_pet(scene) && self.lacks(&scene.whole()).next().is_none()
    }

    /// Likewise, in a game that has perhaps no active pet.
    pub fn holds_in(&self, scene: &GameScene) -> bool {
        self.needs(scene).next().is_none()
    }

    /// Whether it asks nothing, and so holds from the start.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn suits_the_pet(&self, scene: &Scene) -> bool {
        let is = |wanted: Option<bool>, actual: bool| wanted.is_none_or(|wanted| wanted == actual);
        is(self.asleep, scene.is_asleep())
            && is(self.ill, scene.is_ill())
            && is(self.heavy, scene.build().is_gt())
            && is(self.thin, scene.build().is_lt())
            && self.below.iter().all(|(stat, line)| scene.pet.stat(*stat) < *line)
            && self.above.iter().all(|(stat, line)| scene.pet.stat(*stat) > *line)
    }

    /// The parts that do not hold, apart from the pet's own.
    fn lacks(&self, scene: &GameScene) -> impl Iterator<Item = Message> {
        let level = Some(self.level).filter(|level| *level > 1 && *level > scene.highest_level());
        let items = self.has.iter().filter(|item| !scene.owns(item));
        let flag = self.flags.iter().find(|flag| !scene.game.progress.flags.contains(*flag));
        let season = self.season.filter(|season| *season != scene.season());
        let light = self.light.filter(|light| *light != scene.light());
        let month = self.month.filter(|month| *month != scene.calendar.date.month());
        (level.into_iter().map(|level| message!("word-level", level)))
            .chain(items.map(|item| scene.world.library.item_name(item)))
            .chain(flag.into_iter().map(|_| message!("needs-a-story")))
            .chain(season.into_iter().map(|season| message!("needs-time", time = season)))
            .chain(light.into_iter().map(|light| message!("needs-time", time = light)))
            .chain(month.into_iter().map(|_| message!("needs-another-month")))
    }

    /// What is missing, in words.
    pub fn needs(&self, scene: &GameScene) -> impl Iterator<Item = Message> {
        let is_unsuited = scene.with_pet().is_some_and(|scene| !self.suits_the_pet(&scene));
        self.lacks(scene).chain(is_unsuited.then(|| message!("needs-another-mood")))
    }

    /// Whether no pet, on no day, could meet it.
    pub fn is_impossible(&self) -> bool {
        let crosses = |(stat, above)| self.below.get(stat).is_some_and(|below| below <= above);
        self.level > crate::mechanics::levels::HIGHEST
            || self.month.is_some_and(|month| !(1..=12).contains(&month))
            || self.above.iter().any(crosses)
            || (self.heavy, self.thin) == (Some(true), Some(true))
    }

    pub fn check(&self, check: &mut Checker, path: &str) {
        check.stats(path, self.below.keys().chain(self.above.keys()));
    }
}
