//! Turns a pack's sprites and tunes into pixels and samples. Internal to Pocketkin.

mod animation;
mod face;
mod film;
mod look;
mod outfit;
mod picture;
mod pose;
mod puppet;
mod reader;
mod room;
mod scenery;
mod sheet;
mod sprite;
mod studio;
mod subject;
mod things;
mod tune;
mod warp;

pub use animation::Animation;
pub use film::film_strip;
pub use picture::{
    Picture, Unusable, blend, crop, decode_picture, draw, encode_png, fit, is_lfs_pointer, shrink,
    zoom,
};
pub use puppet::{Beat, Clip, Puppet, Take};
pub use reader::PackReader;
pub use room::{AREA, Footprint, Stance, glaze};
pub use sheet::{contact_sheet, gather};
pub use sprite::LONGEST_DESKTOP_SIDE;
pub use studio::{Frame, Sound, Studio};
pub use subject::Subject;
pub use things::lone_sprite;
pub use tune::SAMPLE_RATE;
