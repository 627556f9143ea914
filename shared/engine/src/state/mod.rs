//! What a save holds. A mechanic's own part of it is defined beside that mechanic.

pub mod bag;
pub mod dice;
pub mod game;
pub mod household;
pub mod ledger;
pub mod pet;
pub mod points;
pub mod timers;
