//! A game as the bytes of its save.

use crate::Game;
use pocketkin_notation::text;
use serde::Deserialize;

/// The save format that this release writes.
pub const FORMAT: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it is in format {0}, from a newer Pocketkin; upgrade to open it")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

fn damaged(why: impl ToString) -> Unreadable {
    Unreadable::Damaged(text::plain(&why.to_string()))
}

impl Game {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            format: u64,
        }
        let text = text::decode(bytes);
        match serde_json::from_str::<Header>(&text).map_err(damaged)?.format {
            format if format == u64::from(FORMAT) => {}
            0 => return Err(damaged("there is no format 0")),
            format => return Err(Unreadable::Newer(format)),
        }
        let game: Self = serde_json::from_str(&text).map_err(damaged)?;
        game.pets().try_for_each(crate::Pet::check).map_err(damaged)?;
        Ok(game)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, serde_json::Error> {
        let mut bytes = serde_json::to_vec_pretty(self)?;
        bytes.push(b'\n');
        Ok(bytes)
    }
}
