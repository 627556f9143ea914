//! A game as a file, in each of its formats.

pub mod frozen;
pub mod migrations;
pub mod save_file;
