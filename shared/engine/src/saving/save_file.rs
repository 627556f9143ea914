//! A game as the bytes of its save.

use crate::{
    Game, Pet, RunId,
    mechanics::news,
    saving::migrations::{FORMAT, migrate},
    state::{game::State, timers::GameTime},
};
use pocketkin_language::{message, text};
use pocketkin_notation::decode;
use serde::Deserialize;
use serde_json::Value;

/// The most that is read, and so the most that is written.
pub const LARGEST_SAVE: usize = 16 << 20;

/// A game as it was read, and what its file says of its origin.
pub struct SaveFile {
    pub game: Game,
    /// The format of the file. The game is in the present one.
    pub format: u32,
    /// If the file is not as Pocketkin wrote it, an id for that edit, made from its text.
    pub edit: Option<RunId>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unwritable {
    #[error("{}", message!("save-too-large", mib = LARGEST_SAVE >> 20))]
    TooLarge,
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("{}", message!("save-newer-format", format = _0))]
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

/// A checksum of the rest of the file. It tells a hand edit from a copy that another machine wrote.
fn seal_of(unsealed: &str) -> String {
    format!("{:016x}", text::fingerprint(unsealed.trim().as_bytes()))
}

fn parse(json: &str) -> Result<Game, Unreadable> {
    // A fault in a flattened field is laid to the end of the file. Read alone, it has its line.
    serde_json::from_str(json)
        .map_err(|why| damaged(serde_json::from_str::<State>(json).err().unwrap_or(why)))
}

impl SaveFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            format: u64,
            #[serde(default)]
            seal: Value,
        }
        let text = decode(bytes);
        let header: Header = serde_json::from_str(&text).map_err(damaged)?;
        let format = match u32::try_from(header.format) {
            Ok(0) => return Err(damaged(message!("save-no-format-0"))),
            Ok(format) if format <= FORMAT => format,
            _ => return Err(Unreadable::Newer(header.format)),
        };
        let id = RunId::from(text::fingerprint(text.trim().as_bytes()));
        let is_sealed = |seal: &str| seal_of(&text.replacen(seal, "", 1)) == seal;
        // Format 1 had no seal.
        let is_edited = format > 1 && !header.seal.as_str().is_some_and(is_sealed);
        let text = disarmed(text).map_err(damaged)?;
        let mut game: Game = if format == FORMAT {
            parse(&text)?
        } else {
            let mut save = Value::Object(serde_json::from_str(&text).map_err(damaged)?);
            migrate(&mut save, format, id);
            parse(&format!("{save:#}"))?
        };
        if game.state.now > GameTime::LATEST {
            return Err(damaged(message!("save-too-far-on")));
        }
        game.pets().try_for_each(Pet::check).map_err(damaged)?;
        game.state.news.truncate(news::MOST_KEPT);
        Ok(Self { game, format, edit: is_edited.then_some(id) })
    }

    pub fn is_of_an_older_format(&self) -> bool {
        self.format < FORMAT
    }
}

impl Game {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        SaveFile::read(bytes).map(|file| file.game)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, Unwritable> {
        let json = serde_json::to_string_pretty(self)?;
        let fields = json.strip_suffix("\n}").unwrap_or(&json);
        let with_seal = |seal: &str| format!("{fields},\n  \"seal\": \"{seal}\"\n}}\n");
        let sealed = with_seal(&seal_of(&with_seal("")));
        if sealed.len() > LARGEST_SAVE {
            return Err(Unwritable::TooLarge);
        }
        Ok(sealed.into_bytes())
    }
}
