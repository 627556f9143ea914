//! The mechanics. Each file holds one: its section of a rules file, its state and its logic.

pub mod absence;
pub mod age;
pub mod appetite;
pub mod attention;
pub mod bag;
pub mod care;
pub mod chance;
pub mod cheat;
pub mod coins;
pub mod death;
pub mod discipline;
pub mod drift;
pub mod evolution;
pub mod games;
pub mod growth;
pub mod household;
pub mod illness;
pub mod ledger;
pub mod levels;
pub mod losses;
pub mod news;
pub mod outings;
pub mod pause;
pub mod performance;
pub mod reckoning;
pub mod reward;
pub mod setback;
pub mod shop;
pub mod sitter;
pub mod skin;
pub mod sleep;
pub mod stats;
pub mod strength;
pub mod taming;
pub mod today;
pub mod wardrobe;
pub mod weight;
pub mod work;

use crate::{Scene, Turn, rules::Checker, timers::Timer};
use pocketkin_notation::Span;
use pocketkin_protocol::{Care, Pet, Status, Warning};

/// The moments at which a mechanic may act.
pub trait Mechanic {
    /// Says what is wrong with its section.
    fn check(&self, _: &mut Checker) {}

    /// A new game has begun.
    fn begin(&self, _: &mut Turn) {}

    /// Adds its part of the status.
    fn show(&self, _: &Scene, _: &mut Status, _: &mut Pet) {}

    /// Answers the state as it is: arms its timers, notices a threshold. It is called after every
    /// change, so it must do nothing the second time.
    fn settle(&self, _: &mut Turn) {}

    /// How much work one `settle` is, where that depends on the rules file.
    fn effort(&self) -> usize {
        1
    }

    /// A timer, perhaps another mechanic's, is due and has been cleared.
    fn ring(&self, _: &mut Turn, _: Timer) {}

    /// The owner is about to give care, or with `None` to do something else with the pet.
    fn visited(&self, _: &mut Turn, _: Option<Care>) {}

    /// An absence has just grown by `gap`, having lasted `before` already.
    fn absent(&self, _: &mut Turn, _before: Span, _gap: Span) {}

    /// Adds what is wrong with the pet.
    fn warn(&self, _: &Scene, _: &mut Vec<Warning>) {}
}
