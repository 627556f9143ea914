//! Other programs' files, to and from ours. Internal to Pocketkin.

mod archive;
mod bundle;
pub mod civ2;
pub mod codex;
pub mod cypet;
pub mod hercules;
mod look;
pub mod lookalikes;
pub mod moving;
pub mod naming;
mod pictures;
pub mod qr;
pub mod shimeji;
pub mod tree;

pub use archive::is_zip;
pub use bundle::{Bundle, is_part_of_a_pack, read_file};
pub use tree::{Links, Tree};
