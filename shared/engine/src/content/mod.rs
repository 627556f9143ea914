//! What packs bring: species, items, places, visitors and the like. Play never changes it, and it knows
//! nothing of the mechanics that use it.

pub mod belongings;
pub mod coats;
pub mod condition;
pub mod dish;
pub mod effect;
pub mod festival;
pub mod fish;
pub mod fork;
pub mod furniture;
pub mod habit;
pub mod item;
pub mod perks;
pub mod place;
pub mod plant;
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
