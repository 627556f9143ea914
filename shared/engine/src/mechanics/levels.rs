//! `[levels]`: enough experience brings a level.

use super::Mechanic;
use crate::{Scene, Turn, rules::Checker, turn::event};
use pocketkin_protocol::{Cue, EventKind, Pet, Status};
use serde::Deserialize;

const HIGHEST: u32 = 9999;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Levels {
    /// The experience that level 2 takes.
    first: u32,
    /// How much more each later level takes.
    step: u32,
}

impl Levels {
    pub fn cost_after(&self, level: u32) -> u64 {
        u64::from(self.first) + u64::from(self.step) * u64::from(level.saturating_sub(1))
    }
}

impl Mechanic for Levels {
    fn check(&self, check: &mut Checker) {
        check.require(self.first > 0, "levels.first", "`first` must be at least 1");
    }

    fn settle(&self, turn: &mut Turn) {
        let pet = &mut turn.game.pet;
        let before = pet.level;
        while pet.level < HIGHEST && pet.experience >= self.cost_after(pet.level) {
            pet.experience -= self.cost_after(pet.level);
            pet.level += 1;
        }
        if pet.level > before {
            let mut reached =
                event(EventKind::Level, format!("{} reached level {}!", pet.name, pet.level));
            (reached.speech, reached.cue) = (turn.speak("level"), Some(Cue::Grow));
            turn.announce(reached);
        }
    }

    fn show(&self, scene: &Scene, _: &mut Status, pet: &mut Pet) {
        pet.next_level = Some(self.cost_after(scene.pet.level));
    }
}

impl Turn<'_> {
    /// A penalty takes experience down to 0, and never a level.
    pub(crate) fn gain_experience(&mut self, amount: i64) {
        if self.rules.levels.is_some() {
            self.game.pet.experience = self.game.pet.experience.saturating_add_signed(amount);
            self.unsettled |= amount != 0;
        }
    }
}
