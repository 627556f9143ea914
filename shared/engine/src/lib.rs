//! The game as pure functions. Internal to Pocketkin.
//!
//! Nothing here reads a file or a clock. A [`Game`] is all the state; a [`World`] is everything
//! else that it depends on. A [`GameScene`] looks at the two, and a [`GameTurn`] changes the game.

pub mod actions;
mod calendar;
mod content;
mod event;
mod library;
mod mechanics;
mod merging;
mod refusals;
mod reports;
mod saving;
mod scene;
pub mod simulation;
mod state;
mod turn;
mod world;

pub use content::{
    item::Item,
    perks::{Bonus, Perk, Skill, Trait},
    picture_of,
    place::Place,
    species::{Intimacy, Recipe, Species},
};
pub use event::{Event, Happening};
pub use library::{
    Library, NoRules,
    pack::{Manifest, Pack, PackFiles},
};
pub use mechanics::{
    Rules,
    household::card::{BadStamp, Stamp},
};
pub use merging::{
    claims::OnceId,
    ids::{DeedId, GameId, MachineId, Moment, PetId},
    version::Version,
    walk::Author,
};
pub use saving::save_file::{Provenance, SaveFile, Unreadable, Unwritable};
pub use scene::{GameScene, Scene};
pub use state::{
    game::Game,
    pet::{AVERAGE_STRENGTH, BadPet, LONGEST_NAME, Pet},
    points::Points,
};
pub use turn::{GameTurn, actor::Actor};
pub use world::{Budget, Options, World};

/// What an operation did, or why it did nothing.
pub type Done = Result<Event, pocketkin_protocol::Refusal>;
