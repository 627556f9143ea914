//! Turns a pack's sprites and tunes into pixels and samples. Internal to Pocketkin.

mod body;
mod card;
mod check;
mod coat;
mod compositor;
mod face;
mod film;
mod look;
mod outfit;
pub mod own_frames;
mod picture;
pub mod pixels;
mod portrait;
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

pub use body::Posture;
pub use card::{CardParts, has_the_shape_of_a_card};
pub use check::Checks;
pub use film::film_strip;
pub use picture::{
    Picture, Unusable, blend, crop, decode_picture, draw, encode_png, fit, is_lfs_pointer, magnify,
    shrink, zoom,
};
pub use portrait::{Frame, Portraits};
pub use puppet::{Beat, Clip, ClipRequest, Puppet};
pub use reader::PackReader;
pub use room::{AREA, Footprint, Stance, glaze};
pub use scenery::Scenery;
pub use sheet::{contact_sheet, gather};
pub use sprite::{LONGEST_DESKTOP_SIDE, MOST_FRAMES};
pub use studio::{Sound, Studio};
pub use subject::Subject;
pub use things::{FEATHER_REACH, Things, lone_sprite};
pub use tune::SAMPLE_RATE;
