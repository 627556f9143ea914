//! Who is acting in a turn.

use crate::{Done, Event, GameTurn, mechanics::Mechanic, turn::Turn};
use pocketkin_protocol::Care;

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Actor {
    #[default]
    Owner,
    Plugin(String),
    /// A program on the socket that has asked for fewer permissions than the owner has.
    Guest(String),
}

impl Actor {
    pub fn is_owner(&self) -> bool {
        *self == Self::Owner
    }

    /// The name of the program, unless this is the owner.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Owner => None,
            Self::Plugin(name) | Self::Guest(name) => Some(name),
        }
    }
}

impl GameTurn<'_> {
    /// Does something as `actor`, and marks the result as theirs.
    pub fn act_as(&mut self, actor: Actor, deed: impl FnOnce(&mut Self) -> Done) -> Done {
        self.log.actor = actor;
        let done = deed(self);
        let actor = std::mem::take(&mut self.log.actor);
        // A program gets no sound except through the attention budget.
        let mut done = done?;
        done.audible &= actor.is_owner();
        done.pet = done.pet.or(self.pet.as_ref().map(|pet| pet.id));
        Ok(Event { actor, ..done })
    }
}

impl Turn<'_> {
    /// The owner is here, and doing something with the pet.
    pub fn visit(&mut self, care: Option<Care>) {
        // A program's care has its effects, but it is no visit: the owner has still seen nothing.
        if !self.log.actor.is_owner() {
            let rules = self.rules;
            if let Some(sleep) = &rules.sleep {
                sleep.visited(self, care);
            }
            return rules.illness.iter().for_each(|illness| illness.visited(self, care));
        }
        self.game.forget_absence();
        self.log.visiting = true;
        self.game.attention.owner_is_here();
        self.game.owner.clone_from(&self.world.options.owner);
        super::tour::give_if_due(self);
        let rules = self.rules;
        for mechanic in rules.mechanics() {
            mechanic.visited(self, care);
        }
        self.open_up();
    }

    /// Tells of whatever has opened.
    pub fn open_up(&mut self) {
        for mechanic in self.rules.mechanics() {
            mechanic.open_up(self);
        }
    }
}
