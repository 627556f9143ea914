//! What the owner has done for the first time, and when. The collections and the album come of it.

use crate::{GameScene, turn::Turn};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum First {
    Harvest,
    Recipe,
    Fish,
    Fork,
    /// One that has been won or dug up.
    Keepsake,
    /// With a number of years for an id.
    Birthday,
}

impl First {
    const ALL: [Self; 6] =
        [Self::Harvest, Self::Recipe, Self::Fish, Self::Fork, Self::Keepsake, Self::Birthday];

    fn word(self) -> &'static str {
        match self {
            Self::Harvest => "harvest",
            Self::Recipe => "recipe",
            Self::Fish => "fish",
            Self::Fork => "fork",
            Self::Keepsake => "keepsake",
            Self::Birthday => "birthday",
        }
    }

    fn key(self, id: &str) -> String {
        [self.word(), " ", id].concat()
    }

    /// The kind and the id that a key of the save stands for.
    pub fn of_key(key: &str) -> Option<(Self, &str)> {
        let (word, id) = key.split_once(' ')?;
        Some((Self::ALL.into_iter().find(|first| first.word() == word)?, id))
    }
}

impl GameScene<'_> {
    pub(crate) fn has_had(&self, first: First, id: &str) -> bool {
        self.game.progress.firsts.contains_key(&first.key(id))
    }

    pub(crate) fn has_had_any(&self, first: First) -> bool {
        let mut from_there = self.game.progress.firsts.range(first.key("")..);
        from_there.next().is_some_and(|(key, _)| key.starts_with(first.word()))
    }
}

impl Turn<'_> {
    /// Notes it, and says whether this is the first time.
    pub fn note_a_first(&mut self, first: First, id: &str) -> bool {
        if self.scene().whole().has_had(first, id) {
            return false;
        }
        self.game.progress.firsts.insert(first.key(id), self.calendar.date);
        self.game.progress.last_first = self.game.now;
        self.discover();
        if matches!(first, First::Recipe | First::Fish | First::Fork) {
            self.note_a_tale();
        }
        true
    }

    /// There has been something new to read or to collect, so a fork is the less needed.
    pub fn note_a_tale(&mut self) {
        if self.rules.forks.is_some() {
            self.game.progress.last_tale = self.game.now;
        }
    }
}
