//! A game as the bytes of its save.

use crate::{Game, timers::GameTime};
use pocketkin_notation::text;
use serde::Deserialize;
use serde_json::Value;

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

/// The JSON, with no control character in any text. A save may come from anyone, and its words
/// reach a terminal.
fn disarmed(json: String) -> serde_json::Result<String> {
    fn disarm(value: &mut Value) {
        match value {
            Value::String(words) => *words = text::plain(words),
            Value::Array(items) => items.iter_mut().for_each(disarm),
            Value::Object(fields) => fields.values_mut().for_each(disarm),
            _ => {}
        }
    }
    if !json.contains(|c: char| c == '\\' || (c > ' ' && text::is_control(c))) {
        return Ok(json);
    }
    let mut value = serde_json::from_str(&json)?;
    disarm(&mut value);
    serde_json::to_string_pretty(&value)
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
        let game: Self =
            serde_json::from_str(&disarmed(text).map_err(damaged)?).map_err(damaged)?;
        if game.now > GameTime::LATEST {
            return Err(damaged("its `now` is further on than any game can be"));
        }
        game.pets().try_for_each(crate::Pet::check).map_err(damaged)?;
        Ok(game)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, serde_json::Error> {
        let mut bytes = serde_json::to_vec_pretty(self)?;
        bytes.push(b'\n');
        Ok(bytes)
    }
}
