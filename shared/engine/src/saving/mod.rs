//! A game as a file: its formats, and how two copies of it are related.

pub mod deeds;
pub mod migrations;
pub mod save_file;
