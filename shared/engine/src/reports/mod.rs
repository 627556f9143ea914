//! A game as its clients see it, in the protocol's types and in words.

mod about;
mod album;
mod forecast;
mod missing;
mod months;
mod pets;
pub mod records;
pub(crate) mod room;
mod scrapbook;
mod status;
