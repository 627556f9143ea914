//! Who is on the stage, and what they act out. Internal to Pocketkin.
//!
//! An event becomes a [`Scene`], whose [`Act`]s a player plays. A [`Portrait`] plays them in a square,
//! and a [`Creature`] with its whole body, which has a [`Life`] of its own between them. A [`Cast`] holds the creatures and props of one place, and
//! there are two places: the desktop, which a [`DesktopPlay`] directs, and a [`Room`] in the window.
//!
//! Nothing here has a clock or a display. The caller passes in the time and a seed, and asks for the
//! pictures and for when they next change.

mod bubble;
mod cast;
mod creature;
mod desktop;
mod hand;
mod idling;
mod life;
mod measures;
mod mingling;
mod player;
mod portrait;
mod reel;
mod room;
mod scene;
mod sprite;

pub use bubble::{Bubble, Lettering, PADDING, Placard, panel_pixel_size, time_to_read};
pub use cast::{Cast, Id, Layer, Placed, Prop, PropKind};
pub use creature::{Creature, Looks, Size};
pub use desktop::{
    Appearance, Away, DesktopPlay, Housemate, Intent, MenuOf, PET, Surroundings, Visibility, WILD,
};
pub use hand::{Gesture, Hand, Input};
pub use life::{Duty, Life};
pub use mingling::Spot;
pub use player::Act;
pub use portrait::Portrait;
pub use room::{Company, Idling, Resident, Room};
pub use scene::{Moment, Scene, subject_at};
pub use sprite::{Sprite, size_on};
