//! Turns a pack's sprites and tunes into pixels and samples. Internal to Pocketkin.

mod look;
mod picture;
mod pose;
mod sheet;
mod sprite;
mod studio;
mod subject;
mod tune;

pub use picture::{Picture, decode_picture, encode_png, fit, shrink};
pub use sheet::contact_sheet;
pub use studio::{Frame, PackReader, Sound, Studio};
pub use subject::Subject;
pub use tune::SAMPLE_RATE;
