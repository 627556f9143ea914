//! A game as its clients see it, in the protocol's types and in words.

mod album;
mod forecast;
mod pets;
mod room;
mod scrapbook;
pub mod records;
mod status;
