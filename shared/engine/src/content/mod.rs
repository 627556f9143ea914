//! What packs bring: rules, species, items, places, visitors and the like. Play never changes it.

mod belongings;
pub mod condition;
pub mod effect;
pub mod festival;
pub mod furniture;
pub mod item;
pub mod library;
mod linking;
pub mod pack;
pub mod perks;
pub mod place;
mod reach;
pub mod rules;
pub mod species;
pub mod visitor;
pub mod voice;
mod words;

pub use words::Words;

/// The id of the sprite that has a thing's name, in this folder of the thing's own pack.
pub fn picture_of(folder: &str, id: &str) -> String {
    match id.split_once(':') {
        Some((pack, name)) => format!("{pack}:{folder}/{name}"),
        None => format!("{folder}/{id}"),
    }
}
