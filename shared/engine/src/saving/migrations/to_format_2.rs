//! From format 1, which kept sentences as prose, and had no line of deeds.

use pocketkin_language::text;
use serde_json::{Map, Value, json};

pub fn migrate(save: &mut Value, print: u64) {
    // Its past is one deed, with the id that the release of format 2 gave it.
    save["deeds"] = json!([{"id": print, "count": 1}]);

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
    let state = dice["state"].as_u64()?;
    let increment = dice["increment"].as_u64()?;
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
