//! Turns a pack's sprites and tunes into pixels and samples. Internal to Pocketkin.

mod animation;
mod face;
mod look;
mod picture;
mod pose;
mod reader;
mod sheet;
mod sprite;
mod studio;
mod subject;
mod tune;

pub use animation::Animation;
pub use picture::{Picture, Unusable, decode_picture, encode_png, fit, is_lfs_pointer, shrink};
pub use reader::PackReader;
pub use sheet::contact_sheet;
pub use studio::{Frame, Sound, Studio};
pub use subject::Subject;
pub use tune::SAMPLE_RATE;
