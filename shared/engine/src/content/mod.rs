//! What packs bring: rules, species, items and voices. Play never changes it.

pub mod condition;
pub mod item;
pub mod library;
mod linking;
pub mod pack;
pub mod perks;
pub mod rules;
pub mod species;
pub mod voice;
