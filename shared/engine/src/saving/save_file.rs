//! A game as the bytes of its save.

use crate::{
    Game, GameId, MachineId, Moment, Pet, PetId, Version,
    mechanics::news,
    merging::record::Record,
    saving::migrations::{FORMAT, OldFile, migrate},
    state::{game::State, timers::GameTime},
};
use pocketkin_language::{message, text};
use pocketkin_notation::decode;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::Value;
use std::collections::BTreeSet;

/// The most that is read, and so the most that is written.
pub const LARGEST_SAVE: usize = 16 << 20;

/// A game as it was read, and what its file says of where it comes from.
pub struct SaveFile {
    pub version: Version,
    pub provenance: Provenance,
    /// Whether it is not as Pocketkin wrote it.
    pub is_edited: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Provenance {
    /// A machine wrote it for the save of this name.
    Written { by: MachineId, name: String },
    /// An earlier release wrote it, in this format.
    Older(u32),
    /// It has no record of its deeds: it was exported or simulated, or an edit has taken that out.
    Bare,
}

#[derive(Serialize)]
struct ToWrite<'a> {
    format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<GameId>,
    #[serde(flatten)]
    game: &'a Game,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    id: Option<GameId>,
    rules: String,
    #[serde(deserialize_with = "Option::deserialize")]
    pet: Option<Pet>,
    #[serde(flatten)]
    state: State,
    sync: Option<Sync<Record>>,
    #[serde(default, rename = "seal")]
    _seal: IgnoredAny,
}

/// The part of a save that is not for people.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sync<R> {
    name: String,
    written_by: MachineId,
    record: R,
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

fn parse(json: &str) -> Result<Stored, Unreadable> {
    // A fault in a flattened field is laid to the end of the file. Read alone, it has its line.
    serde_json::from_str(json)
        .map_err(|why| damaged(serde_json::from_str::<State>(json).err().unwrap_or(why)))
}

/// Refuses what no game could have come to, and gives an id to a pet that was added by hand.
fn checked(mut game: Game) -> Result<Game, Unreadable> {
    if game.state.now > GameTime::LATEST {
        return Err(damaged(message!("save-too-far-on")));
    }
    game.all_pets().try_for_each(Pet::check).map_err(damaged)?;
    game.state.news.truncate(news::MOST_KEPT);

    let mut ids = BTreeSet::from([PetId::default()]);
    for pet in game.all_pets_mut() {
        while !ids.insert(pet.id) {
            pet.id = PetId::made_from(format_args!("{} {}", pet.id, ids.len()));
        }
    }
    Ok(game)
}

impl SaveFile {
    /// `name` is that of the save that the file belongs to.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self, Unreadable> {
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

        let is_sealed = |seal: &str| seal_of(&text.replacen(seal, "", 1)) == seal;
        // Format 1 had no seal.
        let is_edited = format > 1 && !header.seal.as_str().is_some_and(is_sealed);
        let (version, provenance) = if format == FORMAT {
            read_the_present_format(text, name)?
        } else {
            let print = text::fingerprint(text.trim().as_bytes()) >> 16;
            let file = OldFile { format, name, print, is_edited };
            (read_an_older_format(text, &file)?, Provenance::Older(format))
        };
        Ok(Self { version, provenance, is_edited })
    }

    /// Drops what only concerned the machine that wrote it, if that is another.
    pub fn arrive_on(&mut self, machine: MachineId) {
        if matches!(self.provenance, Provenance::Written { by, .. } if by != machine) {
            self.version.game.forget_news();
        }
    }
}

fn read_the_present_format(text: String, name: &str) -> Result<(Version, Provenance), Unreadable> {
    let text = disarmed(text).map_err(damaged)?;
    let Stored { id, rules, pet, state, sync, .. } = parse(&text)?;
    let game = checked(Game { rules, pet, state })?;
    let id = id.unwrap_or_else(|| GameId::made_from(format_args!("{name} {text}")));
    let Some(Sync { name, written_by, record }) = sync else {
        return Ok((Version::first(id, game), Provenance::Bare));
    };

    let latest = record.latest_deed().map(|deed| deed.moment).unwrap_or_default();
    if latest.max(record.stamps.latest()) > Moment::LATEST {
        return Err(damaged(message!("save-too-far-on")));
    }
    Ok((Version { id, game, record }, Provenance::Written { by: written_by, name }))
}

fn read_an_older_format(text: String, file: &OldFile) -> Result<Version, Unreadable> {
    let text = disarmed(text).map_err(damaged)?;
    let mut save = Value::Object(serde_json::from_str(&text).map_err(damaged)?);
    let descent = migrate(&mut save, file);

    let Stored { rules, pet, state, .. } = parse(&format!("{save:#}"))?;
    let game = checked(Game { rules, pet, state })?;
    let mut version = Version::from_origin(descent.game, game, descent.origin);
    version.record.stamps.unstamped = descent.stamp;
    Ok(version)
}

/// The game is laid out to be read, and the record is one line after it.
fn write(game: ToWrite, sync: Option<Sync<&Record>>) -> Result<Vec<u8>, Unwritable> {
    const END: &str = "\"\n}\n";

    let mut json = serde_json::to_string_pretty(&game)?;
    json.truncate(json.len() - "\n}".len());
    if let Some(sync) = sync {
        json += ",\n  \"sync\": ";
        json += &serde_json::to_string(&sync)?;
    }
    json += ",\n  \"seal\": \"";
    json += END;
    json.insert_str(json.len() - END.len(), &seal_of(&json));

    if json.len() > LARGEST_SAVE {
        return Err(Unwritable::TooLarge);
    }
    Ok(json.into_bytes())
}

impl Version {
    pub fn to_bytes(&self, name: &str, written_by: MachineId) -> Result<Vec<u8>, Unwritable> {
        let sync = Sync { name: name.to_owned(), written_by, record: &self.record };
        write(ToWrite { format: FORMAT, id: Some(self.id), game: &self.game }, Some(sync))
    }
}

impl Game {
    /// The game in any save, without its record.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        SaveFile::read(bytes, "").map(|file| file.version.game)
    }

    /// A bare save, which is a game of its own wherever it is opened.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Unwritable> {
        write(ToWrite { format: FORMAT, id: None, game: self }, None)
    }
}
