//! Who is acting in a turn.

use crate::{Done, Turn};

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
    pub(crate) fn name(&self) -> Option<&str> {
        match self {
            Self::Owner => None,
            Self::Plugin(name) | Self::Guest(name) => Some(name),
        }
    }
}

impl Turn<'_> {
    /// Does something as `actor`, and marks the result as theirs.
    pub fn act_as(&mut self, actor: Actor, deed: impl FnOnce(&mut Self) -> Done) -> Done {
        self.actor = actor;
        let done = deed(self);
        let actor = std::mem::take(&mut self.actor);
        let mut done = done?;
        // A program gets no sound except through the attention budget.
        done.audible &= actor.is_owner();
        match actor {
            Actor::Owner => {}
            Actor::Plugin(name) => done.plugin = Some(name),
            Actor::Guest(name) => done.guest = Some(name),
        }
        Ok(done)
    }
}
