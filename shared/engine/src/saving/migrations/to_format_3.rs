//! From format 2, which had no ids. Each id is made from what all copies of a game share, so that
//! copies that are upgraded apart can still merge.

use super::OldFile;
use crate::{
    GameId, Moment, PetId,
    merging::{origins::Origin, stamps::Stamp},
};
use serde_json::{Map, Value, json};
use std::{cmp::Reverse, collections::BTreeMap};

/// Each form that format 2's own species could evolve into, after the species that it came from.
const EVOLUTIONS: [(&str, &[&str]); 8] = [
    ("axolotl", &["tidelotl"]),
    ("bunny", &["moonhare"]),
    ("cat", &["nightlynx", "velvetcat"]),
    ("dog", &["sunhound", "cloudpup"]),
    ("emberling", &["hearthdrake"]),
    ("mossling", &["thistlekin", "bloomling"]),
    ("owl", &["sagewing"]),
    ("wisp", &["starwisp"]),
];

/// How one copy of an old game stands to the others.
pub struct Descent {
    pub game: GameId,
    pub origin: Origin,
    /// For all of its fields. Of two copies, the one that has been played more has the greater.
    pub stamp: Stamp,
}

type Object = Map<String, Value>;

pub fn migrate(save: &mut Value, file: &OldFile) -> Descent {
    let game = id_of_the_game(save, file.name);
    let mut origin = Origin {
        sittings: sittings(save, file),
        generation: number(&save["generation"]),
        given: gifts_given(&save["progress"]),
        ..Origin::default()
    };
    let stamp = stamp(save, &origin);

    name_the_pets(save, game);
    sort_the_novelties(save);
    move_the_owners_timers(save);
    name_the_postcards(save);
    gather_the_last_outing(save);
    name_what_is_under_way(save, &mut origin);

    let pet = save["pet"]["id"].clone();
    if let Some(ending) = object_at(save, "/ending") {
        ending.insert("pet".into(), pet.clone());
    }
    // It was emptied whenever the active pet changed.
    for page in ["/ledger/before/entries", "/ledger/today/entries"] {
        for entry in objects_in(save, page) {
            entry.insert("pet".into(), json!(pet.as_str().unwrap_or("0")));
        }
    }

    // The game that gave way is now merged, so that news would be untrue.
    if let Some(Value::Array(news)) = save.get_mut("news") {
        news.retain(|it| it["id"] != "save-news-diverged");
    }

    if let Some(save) = save.as_object_mut() {
        save.remove("deeds");
        save.remove("generation");
        if let Value::Object(progress) = save.entry("progress").or_insert(json!({})) {
            progress.insert("is_upgraded".into(), true.into());
        }

        if let Some(Value::Object(mut life)) = save.remove("best_life") {
            life.insert("pet".into(), json!(PetId::made_from(json!(life))));
            life.insert("rebirths".into(), 0.into());
            save.insert("lives".into(), json!([life]));
        }
    }
    Descent { game, origin, stamp }
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or(0)
}

fn object_at<'a>(save: &'a mut Value, pointer: &str) -> Option<&'a mut Object> {
    save.pointer_mut(pointer)?.as_object_mut()
}

fn objects_in<'a>(
    save: &'a mut Value,
    list: &str,
) -> impl Iterator<Item = &'a mut Object> + use<'a> {
    let list = save.pointer_mut(list).and_then(Value::as_array_mut);
    list.into_iter().flatten().filter_map(Value::as_object_mut)
}

/// The dice's increment was drawn as the game began. Format 1 kept it with its lowest bit set.
/// A copy that the owner has made under another name is a game of its own.
fn id_of_the_game(save: &Value, name: &str) -> GameId {
    let seed = save["dice"]["seed"].as_str().unwrap_or_default();
    let increment = (u128::from_str_radix(seed, 16).unwrap_or(0) >> 64) | 1;
    GameId::made_from(format_args!("{increment} {name}"))
}

fn sittings(save: &Value, file: &OldFile) -> Vec<(u64, u64)> {
    let runs = save["deeds"].as_array().into_iter().flatten();
    // The game went on without those that were set aside.
    let played = runs.filter(|run| run["set_aside"] != true);
    let mut sittings: Vec<_> =
        played.map(|run| (number(&run["id"]), number(&run["count"]))).collect();
    if file.is_edited {
        sittings.push((file.print, 1));
    }
    sittings
}

fn gifts_given(progress: &Value) -> BTreeMap<String, u64> {
    let mut given = BTreeMap::new();
    for (series, field) in [("chapter", "chapters"), ("call", "calls"), ("festival", "festivals")] {
        for (id, so_far) in progress[field].as_object().into_iter().flatten() {
            let next = match so_far {
                Value::Array(years) => years.last().map_or(0, number).saturating_add(1),
                count => number(count),
            };
            given.insert(format!("{series}:{id}"), next);
        }
    }
    given
}

/// The line of deeds forgot its oldest, so the pets' own tallies are asked first.
fn stamp(save: &Value, origin: &Origin) -> Stamp {
    let resting = save["household"]["resting"].as_array().into_iter().flatten();
    let mut play: u64 = 0;
    for pet in resting.map(|it| &it["pet"]).chain([&save["pet"]]) {
        for tally in ["visits", "romps", "comforts"] {
            play = play.saturating_add(number(&pet["raising"][tally]));
        }
    }
    let deeds = origin.sittings.iter().map(|(_, count)| *count).fold(0, u64::saturating_add);

    // All of these are far below the moment of any real deed.
    let weight = Moment(play.min(u32::MAX.into()) << 16 | deeds.min(u16::MAX.into()));
    Stamp::from([weight, weight, Moment(origin.generation.min(u32::MAX.into()))])
}

/// What never changes in a pet. Only twins have the same.
fn birthmark(pet: &Value) -> String {
    let species = pet["species"].as_str().unwrap_or_default();
    let evolved_from = EVOLUTIONS.iter().find(|(_, forms)| forms.contains(&species));
    let first_form = evolved_from.map_or(species, |(first, _)| first);
    format!("{first_form} {} {}", pet["birthday"], pet["rare"] == true)
}

fn name_the_pets(save: &mut Value, game: GameId) {
    let now = save["now"].clone();
    if let Some(pet) = object_at(save, "/pet") {
        pet.insert("active_until".into(), now);
    }
    for (index, resting) in objects_in(save, "/household/resting").enumerate() {
        let since = resting.remove("since").unwrap_or_default();
        if let Some(Value::Object(pet)) = resting.remove("pet") {
            *resting = pet;
            resting.insert("active_until".into(), since);
            resting.insert("rested".into(), (index + 1).into());
        }
    }

    let resting = save["household"]["resting"].as_array().map_or(0, Vec::len);
    let places = (0..resting).map(|index| format!("/household/resting/{index}"));
    let mut pets = vec![];
    for place in places.chain(["/pet".to_owned()]) {
        if let Some(pet) = save.pointer(&place) {
            let age = pet["age"].as_f64().unwrap_or(0.0).to_bits();
            pets.push((birthmark(pet), Reverse(age), pet["name"].to_string(), place));
        }
    }

    pets.sort();
    for twins in pets.chunk_by(|a, b| a.0 == b.0) {
        for (nth, (birthmark, .., place)) in twins.iter().enumerate() {
            if let Some(pet) = object_at(save, place) {
                let id = PetId::made_from(format_args!("{game} {birthmark} {nth}"));
                pet.insert("id".into(), json!(id));
            }
        }
    }
}

/// A novelty was the message that told of it.
fn sort_the_novelties(save: &mut Value) {
    let sorted = |novelty: &Value| {
        let Some(id) = novelty["id"].as_str().and_then(|id| id.strip_prefix("novelty-")) else {
            return json!({"kind": "told", "words": novelty});
        };
        let kind = if id.starts_with("keepsake-") { "keepsake" } else { "habit" };
        json!({"kind": kind, "id": id.replace("trick", "knack")})
    };

    let resting = save["household"]["resting"].as_array().map_or(0, Vec::len);
    let places = (0..resting).map(|index| format!("/household/resting/{index}"));
    for pet in places.chain(["/pet".to_owned()]) {
        if let Some(Value::Array(novelties)) = save.pointer_mut(&format!("{pet}/raising/novelties"))
        {
            *novelties = novelties.iter().map(sorted).collect();
        }
    }
}

/// What it had found stood only in its tale.
fn gather_the_last_outing(save: &mut Value) {
    let Some(fields) = save.as_object_mut() else { return };
    let tale = fields.remove("tale").unwrap_or_default();
    let story = fields.remove("story");
    if tale.is_null() {
        return;
    }

    let mut finds = Object::new();
    let mut unread = vec![&tale];
    while let Some(message) = unread.pop() {
        let item = &message["args"]["item"];
        // An egg is a message of its own, which names the item.
        let id = item["item"].as_str().or(item["args"]["item"].as_str());
        if let Some(id) = id.filter(|_| message["id"] == "count-of-item") {
            finds.insert(id.into(), message["args"]["count"].clone());
        }
        unread.extend(message["args"].as_object().into_iter().flat_map(Object::values));
        unread.extend(message["parts"].as_array().into_iter().flatten());
    }
    save["last_outing"] = json!({"tale": tale, "story": story, "finds": finds});
}

fn move_the_owners_timers(save: &mut Value) {
    let take_from = |pet: &mut Object| -> Vec<Value> {
        let Some(Value::Array(timers)) = pet.get_mut("timers") else { return vec![] };
        let is_the_owners = |entry: &mut Value| {
            matches!(entry["timer"].as_str(), Some("attention" | "news" | "visitor"))
        };
        timers.extract_if(.., is_the_owners).collect()
    };

    // A resting pet's were stale.
    for pet in objects_in(save, "/household/resting") {
        take_from(pet);
    }
    save["timers"] = object_at(save, "/pet").map(take_from).unwrap_or_default().into();
}

fn name_the_postcards(save: &mut Value) {
    let mut ids = vec![];
    for card in objects_in(save, "/postcards") {
        let id = json!(GameId::made_from(json!(card)));
        card.insert("id".into(), id.clone());
        ids.push(id);
    }

    if let Some(postcard) = save.pointer_mut("/story/postcard") {
        let id = postcard.as_u64().and_then(|index| ids.get(index as usize));
        *postcard = id.cloned().unwrap_or_default();
    }
}

fn name_what_is_under_way(save: &mut Value, origin: &mut Origin) {
    if let Some(outing) = object_at(save, "/outing") {
        let began = outing.get("began").map_or(0, number);
        outing.insert("id".into(), json!(origin.note_under_way(format_args!("outing:{began}"))));
    }

    let Some(visitor) = save["calling"]["waiting"].as_str() else { return };
    let calls = number(&save["progress"]["calls"][visitor]);
    let id = origin.note_under_way(format_args!("{visitor}:{calls}"));
    if let Some(calling) = object_at(save, "/calling") {
        calling.insert("call".into(), json!(id));
    }
}
