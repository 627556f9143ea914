//! A game as its clients see it, in the protocol's types and in words.

mod album;
mod forecast;
mod missing;
mod pets;
pub mod records;
mod room;
mod scrapbook;
mod status;
