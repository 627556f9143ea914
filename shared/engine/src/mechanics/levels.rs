//! `[levels]`: enough experience brings a level.

use crate::{Event, Scene, mechanics::Mechanic, mechanics::rules::Checker, turn::Turn};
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
    /// Whether all the pets' experience counts together towards what a level opens, so that
    /// bringing up a new pet never holds up a story.
    #[serde(default)]
    pub pooled: bool,
}

impl Levels {
    /// Turns experience into levels, and gives the level with what is left over.
    fn spend(&self, mut level: u32, mut experience: u64) -> (u32, u64) {
        while level < HIGHEST && experience >= self.cost_after(level) {
            experience -= self.cost_after(level);
            level += 1;
        }
        (level, experience)
    }

    pub(crate) fn raise(&self, pet: &mut crate::Pet) {
        (pet.level, pet.experience) = self.spend(pet.level, pet.experience);
    }

    /// Gives a pet what it has earned on other machines, and takes back what a restore there has
    /// cancelled.
    pub(crate) fn catch_up(&self, pet: &mut crate::Pet) {
        let more = pet.earned.saturating_sub(pet.applied);
        if more == 0 {
            return;
        }
        pet.applied = pet.earned;

        while pet.level > 1
            && pet.level <= HIGHEST
            && more < 0
            && pet.experience < more.unsigned_abs()
        {
            pet.level -= 1;
            pet.experience = pet.experience.saturating_add(self.cost_after(pet.level));
        }
        pet.experience = pet.experience.saturating_add_signed(more);
        self.raise(pet);
    }

    /// The level that one pet would have, with the experience of all these.
    pub(crate) fn of_them_all<'a>(&self, pets: impl Iterator<Item = &'a crate::Pet>) -> u32 {
        let all_that_it_earned = |pet: &crate::Pet| {
            let spent = (1..pet.level.min(HIGHEST)).map(|level| self.cost_after(level));
            spent.fold(pet.experience, u64::saturating_add)
        };
        self.spend(1, pets.map(all_that_it_earned).fold(0, u64::saturating_add)).0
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
            reached.speech = turn.speak("level");
            reached.cue = Some(Cue::Grow);
            turn.announce_once(format!("level:{}:{}", turn.pet.id, turn.pet.level), reached);
        }
        let has_new_experience = std::mem::take(&mut turn.log.has_new_experience);
        if turn.pet.level > before || (self.pooled && has_new_experience) {
            turn.open_up();
        }
    }

    fn show_pet(&self, scene: &Scene, pet: &mut Pet) {
        pet.next_level = Some(self.cost_after(scene.pet.level));
    }
}

/// A penalty takes experience down to 0, and never a level.
pub(crate) fn add_experience(pet: &mut crate::Pet, amount: i64) {
    let amount = amount.max(0i64.saturating_sub_unsigned(pet.experience));
    pet.experience = pet.experience.saturating_add_signed(amount);
    pet.earned = pet.earned.saturating_add(amount);
    pet.applied = pet.applied.saturating_add(amount);
}

pub(crate) fn gain_experience(turn: &mut Turn, amount: i64) {
    if turn.rules.levels.is_some() {
        add_experience(turn.pet, amount);
        turn.log.unsettled |= amount != 0;
        turn.log.has_new_experience |= amount > 0;
    }
}
