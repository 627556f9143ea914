//! Talking with the owner during a task, in a terminal or a window alike: questions, warnings, and how
//! the task fails. Internal to Pocketkin.

mod failure;
mod next_step;
mod owner;
pub mod settings;

pub use failure::{Failure, Outcome};
pub use next_step::NextStep;
pub use owner::{Owner, Progress};
