//! Makes a game agree with itself and with its rules, as each turn begins. Its parts may have come
//! from different machines, or have been edited by hand.

use crate::{GameTurn, mechanics::outings};

impl GameTurn<'_> {
    pub(super) fn conform(&mut self) {
        // One machine lost a pet, while on another the owner had gone on with a different one.
        let active = self.pet.as_ref().map(|pet| pet.id);
        self.game.ending.take_if(|ending| ending.pet != active);

        // A pet that has just become the active one on another machine goes on where it left off.
        if let Some(pet) = self.pet {
            pet.timers.postpone(self.game.now - pet.active_until, |_| true);
            pet.active_until = self.game.now;
        }

        outings::conform(self);
        if let Some(levels) = &self.rules.levels {
            for pet in self.pet.iter_mut().chain(&mut self.game.household.resting) {
                levels.catch_up(pet);
            }
        }
        if let Ok(mut turn) = self.with_pet() {
            turn.conform_stats();
        }
    }
}
