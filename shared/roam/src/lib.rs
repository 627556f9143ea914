//! How the pet moves about a desktop. Internal to Pocketkin.
//!
//! There is no I/O and no clock here. The caller passes in the desktop, the pointer and the time,
//! and asks where the pet is, in what pose, and when that next changes. Lengths are in the desktop's
//! own units, with y growing downwards.

mod ball;
mod body;
mod desktop;
mod geometry;
mod roamer;
mod trail;

pub use ball::Ball;
pub use body::{Body, Movement, Routine, Step, Surface};
pub use desktop::{Desktop, Monitor, Position, Window};
pub use geometry::{Point, Rect, Side};
pub use roamer::{Figure, Manner, Pace, Roamer, Temper};

/// A moment, counted from any start.
pub type Time = std::time::Duration;
