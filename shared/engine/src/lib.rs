//! The game as pure functions. Internal to Pocketkin.
//!
//! Nothing here reads a file or a clock. A [`Game`] is all the state; a [`World`] is everything
//! else that it depends on. A [`Scene`] looks at the two, and a [`Turn`] changes the game.

mod actor;
mod calendar;
mod condition;
mod deeds;
mod dice;
mod forecast;
mod game;
mod item;
mod library;
mod linking;
mod mechanics;
mod migrations;
mod pack;
mod pet;
mod points;
mod records;
mod rules;
mod save_file;
mod scene;
pub mod simulation;
mod species;
mod status;
mod timers;
mod turn;
mod voice;
mod world;

pub use actor::Actor;
pub use deeds::{Deeds, Relation, RunId};
pub use game::Game;
pub use item::Item;
pub use library::Library;
pub use pack::{Manifest, Pack, PackFiles};
pub use pet::{AVERAGE_STRENGTH, LONGEST_NAME, Pet};
pub use points::Points;
pub use rules::Rules;
pub use save_file::{SaveFile, Unreadable, Unwritable};
pub use scene::Scene;
pub use species::{Bonus, Intimacy, Perk, Recipe, Skill, Species, Trait};
pub use turn::{Happening, Turn};
pub use world::{Budget, Options, World};

use pocketkin_protocol::{ErrorCode, Refusal};

/// What an operation did, or why it did nothing.
pub type Done = Result<pocketkin_protocol::Event, Refusal>;

fn not_now(why: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::NOT_NOW, why)
}

fn not_found(why: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::NOT_FOUND, why)
}

fn invalid(why: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::INVALID_PARAMS, why)
}
