//! What a save holds. A mechanic's own part of it is defined beside that mechanic.

pub mod bag;
pub mod dice;
pub mod firsts;
pub mod game;
pub mod household;
pub mod inborn;
pub mod ledger;
pub mod merging;
pub mod novelty;
pub mod pet;
pub mod points;
pub mod progress;
pub mod timers;

/// What a game has no use for is left out of its save.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
