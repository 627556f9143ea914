//! `[levels]`: enough experience brings a level.

use crate::{Event, Scene, content::rules::Checker, mechanics::Mechanic, turn::Turn};
use pocketkin_language::message;
use pocketkin_protocol::{Cue, EventKind, Pet};
use serde::Deserialize;

pub const HIGHEST: u32 = 9999;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Levels {
    /// The experience that level 2 takes.
    first: u32,
    /// How much more each later level takes.
    step: u32,
}

impl Levels {
    /// Turns a pet's experience into levels.
    pub(crate) fn raise(&self, pet: &mut crate::Pet) {
        while pet.level < HIGHEST && pet.experience >= self.cost_after(pet.level) {
            pet.experience -= self.cost_after(pet.level);
            pet.level += 1;
        }
    }

    pub fn cost_after(&self, level: u32) -> u64 {
        u64::from(self.first) + u64::from(self.step) * u64::from(level.saturating_sub(1))
    }
}

impl Mechanic for Levels {
    fn check(&self, check: &mut Checker) {
        check.require(self.first > 0, "levels.first", message!("rules-at-least-1", key = "first"));
    }

    fn settle(&self, turn: &mut Turn) {
        let pet = &mut *turn.pet;
        let before = pet.level;
        self.raise(pet);
        if pet.level > before {
            let mut reached = Event::new(
                EventKind::Level,
                message!("pet-level", name = pet.name, level = pet.level),
            );
            (reached.speech, reached.cue) = (turn.speak("level"), Some(Cue::Grow));
            turn.announce(reached);
            turn.open_up();
        }
    }

    fn show_pet(&self, scene: &Scene, pet: &mut Pet) {
        pet.next_level = Some(self.cost_after(scene.pet.level));
    }
}

/// A penalty takes experience down to 0, and never a level.
pub(crate) fn gain_experience(turn: &mut Turn, amount: i64) {
    if turn.rules.levels.is_some() {
        turn.pet.experience = turn.pet.experience.saturating_add_signed(amount);
        turn.log.unsettled |= amount != 0;
    }
}
