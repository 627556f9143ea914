//! Whether a condition of a rule or of a pack holds, and what it lacks.

use super::{rules::Checker, seasons::season_of};
use crate::{GameScene, Scene, content::condition::Condition};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{Light, Season};

/// A part that does not hold, other than the pet's own state.
enum Lack<'a> {
    Level(u32),
    Item(&'a str),
    Flag,
    Season(Season),
    Light(Light),
    Month,
}

impl Condition {
    pub fn holds(&self, scene: &Scene) -> bool {
        self.suits_the_pet(scene) && self.lacks(&scene.whole()).next().is_none()
    }

    /// Likewise, in a game that has perhaps no active pet.
    pub fn holds_in(&self, scene: &GameScene) -> bool {
        self.lacks(scene).next().is_none()
            && scene.with_pet().is_none_or(|it| self.suits_the_pet(&it))
    }

    pub fn lacks_only_a_level(&self, scene: &GameScene) -> bool {
        self.lacks(scene).all(|it| matches!(it, Lack::Level(_)))
    }

    /// Whether all that it lacks, if anything, is items.
    pub fn lacks_only_items(&self, scene: &GameScene) -> bool {
        self.lacks(scene).all(|it| matches!(it, Lack::Item(_)))
            && scene.with_pet().is_none_or(|it| self.suits_the_pet(&it))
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

    fn lacks<'a>(&'a self, scene: &'a GameScene) -> impl Iterator<Item = Lack<'a>> {
        let level = Some(self.level).filter(|level| *level > 1 && *level > scene.level_reached());
        let items = self.has.iter().filter(|item| !scene.owns(item));
        let has_its_flags = self.flags.iter().all(|flag| scene.game.progress.flags.contains(flag));
        let is_its_month =
            self.month.is_none_or(|month| month == scene.mirrored(scene.calendar.date.month()));
        let others = [
            (!has_its_flags).then_some(Lack::Flag),
            self.season.filter(|season| *season != scene.season()).map(Lack::Season),
            self.light.filter(|light| *light != scene.light()).map(Lack::Light),
            (!is_its_month).then_some(Lack::Month),
        ];
        level
            .map(Lack::Level)
            .into_iter()
            .chain(items.map(|it| Lack::Item(it)))
            .chain(others.into_iter().flatten())
    }

    /// What is missing, in words.
    pub fn needs(&self, scene: &GameScene) -> Vec<Message> {
        let words = |lack| match lack {
            Lack::Level(level) if scene.pooled_levels().is_some() && scene.pets().count() > 1 => {
                message!("word-level-together", level, now = scene.level_reached())
            }
            Lack::Level(level) => message!("word-level", level),
            Lack::Item(item) => scene.world.library.item_name(item),
            Lack::Flag => message!("needs-a-story"),
            Lack::Season(time) => message!("needs-time", time),
            Lack::Light(time) => message!("needs-time", time),
            Lack::Month => message!("needs-another-month"),
        };
        let is_unsuited = scene.with_pet().is_some_and(|scene| !self.suits_the_pet(&scene));
        self.lacks(scene)
            .map(words)
            .chain(is_unsuited.then(|| message!("needs-another-mood")))
            .collect()
    }

    /// Whether no pet, on no day, could meet it.
    pub fn is_impossible(&self) -> bool {
        let crosses = |(stat, above)| self.below.get(stat).is_some_and(|below| below <= above);
        self.level > super::levels::HIGHEST
            || self.month.is_some_and(|month| !(1..=12).contains(&month))
            || self.month.zip(self.season).is_some_and(|(month, season)| season_of(month) != season)
            || self.above.iter().any(crosses)
            || (self.heavy, self.thin) == (Some(true), Some(true))
    }

    pub fn check(&self, check: &mut Checker, path: &str) {
        check.stats(path, self.below.keys().chain(self.above.keys()));
    }
}
