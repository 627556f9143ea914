//! The mechanics. Each file holds one: its section of a rules file, its state and its logic.

pub mod absence;
pub mod age;
pub mod attention;
pub mod care;
pub mod cheat;
pub mod drift;
pub mod news;
pub mod pause;
pub mod sleep;
pub mod stats;
pub mod today;

use crate::{Scene, Turn, rules::Checker, timers::Timer};
use pocketkin_notation::Span;
use pocketkin_protocol::{Care, Warning};

/// The moments at which a mechanic may act.
pub trait Mechanic {
    /// Says what is wrong with its section.
    fn check(&self, _: &mut Checker) {}

    /// Answers the state as it is: arms its timers, notices a threshold. It is called after every
    /// change, so it must do nothing the second time.
    fn settle(&self, _: &mut Turn) {}

    /// A timer, perhaps another mechanic's, is due and has been cleared.
    fn ring(&self, _: &mut Turn, _: Timer) {}

    /// The owner is about to give care, or with `None` to do something else with the pet.
    fn visited(&self, _: &mut Turn, _: Option<Care>) {}

    /// An absence has just grown by `gap`, having lasted `before` already.
    fn absent(&self, _: &mut Turn, _before: Span, _gap: Span) {}

    /// Adds what is wrong with the pet.
    fn warn(&self, _: &Scene, _: &mut Vec<Warning>) {}
}
