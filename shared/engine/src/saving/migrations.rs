//! Brings a save of an older format up to the present one, one format at a time.

use crate::{Deeds, RunId};
use pocketkin_language::text;
use serde_json::{Map, Value, json};

/// Each takes the save, and an id that is made from its text.
type Migration = fn(&mut Value, RunId);

/// The first makes format 2 of format 1, and so on.
const MIGRATIONS: [Migration; 1] = [to_format_2];

/// The save format that this release writes.
pub const FORMAT: u32 = MIGRATIONS.len() as u32 + 1;

/// `save` is a JSON object. Whatever is malformed in it is left for its reader to refuse.
pub fn migrate(save: &mut Value, format: u32, id: RunId) {
    for migration in MIGRATIONS.iter().skip(format.saturating_sub(1) as usize) {
        migration(save, id);
    }
    save["format"] = FORMAT.into();
}

fn to_format_2(save: &mut Value, id: RunId) {
    // Its past is one deed, which is the same wherever this very file is opened.
    let mut deeds = Deeds::default();
    deeds.record(id);
    save["deeds"] = json!(deeds);

    if let Some(attention) = save.get_mut("attention").and_then(Value::as_object_mut) {
        name_announcements(attention);
    }
    if let Some(dice) = own_layout_of(&save["dice"]) {
        save["dice"] = dice;
    }
    if let Some(pet) = save.get_mut("pet") {
        name_novelties(pet);
    }
    let resting = save.pointer_mut("/household/resting").and_then(Value::as_array_mut);
    resting.into_iter().flatten().filter_map(|it| it.get_mut("pet")).for_each(name_novelties);

    // A pet that had turned into an egg stayed in its place, unseen, until another took it.
    let household = save.get_mut("household").and_then(Value::as_object_mut);
    if household.and_then(|household| household.remove("vacant")) == Some(true.into()) {
        save["pet"] = Value::Null;
    }
}

fn name_announcements(attention: &mut Map<String, Value>) {
    if let Some(Value::Array(texts)) = attention.remove("tidings") {
        let announcements = texts.into_iter().map(|text| json!({"text": text}));
        attention.insert("announcements".into(), announcements.collect());
    }
    for list in attention.values_mut().filter_map(Value::as_array_mut) {
        for topic in list.iter_mut().filter_map(Value::as_object_mut) {
            if let Some(text) = topic.remove("tiding") {
                topic.insert("announcement".into(), text);
            }
        }
    }
}

/// Format 1 kept the generator's own fields. Seeding adds the increment and takes one step, so this
/// seed has that very state one step back.
fn own_layout_of(dice: &Value) -> Option<Value> {
    let (state, increment) = (dice["state"].as_u64()?, dice["increment"].as_u64()?);
    Some(
        json!({"seed": format!("{increment:016x}{:016x}", state.wrapping_sub(increment)), "steps": -1}),
    )
}

/// Format 1 kept a novelty as its sentence. This has the fingerprint of each, and its id.
const NOVELTIES: &str = include_str!("format-1-novelties.txt");

fn name_novelties(pet: &mut Value) {
    let name = pet["name"].as_str().unwrap_or_default().to_owned();
    let novelties = pet.pointer_mut("/raising/novelties").and_then(Value::as_array_mut);
    for novelty in novelties.into_iter().flatten() {
        let Some(sentence) = novelty.as_str() else { continue };
        let print = format!("{:016x} ", text::fingerprint(sentence.as_bytes()));
        *novelty = match NOVELTIES.lines().find_map(|line| line.strip_prefix(&print)) {
            Some(id) => json!({"id": id}),
            None => sentence.replace("{name}", &name).into(),
        };
    }
}
