//! What a release stored opens whole in every later one. Never edit a folder in `tests/fixtures`:
//! when a format changes, add another.

use crate::support::*;
use std::fs;

/// Whether everything in `old` is in `new`.
fn contains(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| contains(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| contains(new, old))
        }
        _ => new == old,
    }
}

/// An old save without what format 3 lays out anew. The tests of whole games show that it means the
/// same there.
fn without_what_has_moved(mut old: Value) -> Value {
    for field in ["format", "generation", "deeds", "seal", "best_life"] {
        old.as_object_mut().unwrap().remove(field);
    }
    let resting = old["household"]["resting"].as_array_mut().unwrap();
    for entry in resting.iter_mut() {
        let since = entry["since"].take();
        *entry = entry["pet"].take();
        entry["active_until"] = since;
        lay_out_anew(entry);
    }
    lay_out_anew(&mut old["pet"]);

    let [tale, story] = ["tale", "story"].map(|it| old.as_object_mut().unwrap().remove(it));
    if let Some(tale) = tale.filter(|it| !it.is_null()) {
        old["last_outing"] = json!({"tale": tale, "story": story});
    }
    old
}

fn lay_out_anew(pet: &mut Value) {
    pet.as_object_mut().unwrap().remove("timers");
    for novelty in pet["raising"]["novelties"].as_array_mut().unwrap() {
        let (kind, number) = novelty["id"].as_str().unwrap().rsplit_once('-').unwrap();
        *novelty = match kind {
            "novelty-keepsake" => json!({"kind": "keepsake", "id": format!("keepsake-{number}")}),
            "novelty-habit" => json!({"kind": "habit", "id": format!("habit-{number}")}),
            _ => json!({"kind": "habit", "id": format!("knack-{number}")}),
        };
    }
}

/// The owner's and the active pet's.
fn timers(save: &Value) -> Vec<String> {
    let lists = [&save["timers"], &save["pet"]["timers"]];
    let entries = lists.into_iter().filter_map(Value::as_array).flatten();
    let mut timers: Vec<_> = entries.map(Value::to_string).collect();
    timers.sort();
    timers
}

#[test]
fn an_installation_in_format_1_opens_whole() {
    let sandbox = Sandbox::new();
    let fixture = format!("{}/tests/fixtures/format-1", env!("CARGO_MANIFEST_DIR"));
    assert!(sandbox.program("cp").args(["-R", &fixture, "kin"]).status().unwrap().success());
    let status = sandbox.json(&["start"])["status"].clone();
    assert_eq!(
        (&status["warnings"], &status["rules"], &status["preferences"]["volume"]),
        (&json!([]), &json!("mine"), &json!(35))
    );
    assert_eq!(
        (&status["pet"]["species"], &status["pet"]["whereabouts"], &status["resting"][0]["name"]),
        (&json!("blob:blob"), &json!("outing"), &json!("Owl"))
    );
    assert!(sandbox.ok(&["diary"]).contains("Mochi hatched!"));
    eventually("the plugin runs, with its setting", || {
        sandbox.status()["menu"][0]["label"] == "Mine"
    });
    assert_eq!(sandbox.json(&["records"])[0]["age"], 12.5);
    sandbox.ok(&["stop"]);
    let read = |root: &str| {
        serde_json::from_slice::<Value>(&fs::read(format!("{root}/saves/mochi.json")).unwrap())
            .unwrap()
    };
    let mut old = read(&fixture);
    let new = read(sandbox.root.to_str().unwrap());
    assert_eq!(timers(&new), timers(&old));
    // Format 2 lays these out anew. The games below show that they mean the same.
    for (part, field) in [("", "dice"), ("/household", "vacant"), ("/attention", "tidings")] {
        old.pointer_mut(part).unwrap().as_object_mut().unwrap().remove(field).unwrap();
    }
    assert!(contains(&new, &without_what_has_moved(old)));
    assert_eq!(
        fs::read(sandbox.backup("format-1")).unwrap(),
        fs::read(format!("{fixture}/saves/mochi.json")).unwrap()
    );
}

#[test]
fn an_installation_and_an_export_in_format_2_open_whole() {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2");
    let read = |path: String| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap();
    let old = read(format!("{fixture}/saves/mochi.json"));
    let later = old["seen"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap().as_second()
        - 1_894_006_800;
    let sandbox = Sandbox::new();
    let moved = Sandbox::new();
    assert!(sandbox.program("cp").args(["-R", fixture, "kin"]).status().unwrap().success());
    sandbox.leap(later);
    moved.leap(later);
    let status = sandbox.json(&["start"])["status"].clone();
    assert_eq!(
        (&status["warnings"], &status["preferences"]["language"]),
        (&json!([]), &json!("fr"))
    );
    eventually("the plugin runs, in French", || sandbox.status()["menu"][0]["label"] == "À moi");
    assert!(sandbox.ok(&["bag"]).contains("Pomme") && sandbox.ok(&["room"]).contains("Bouée"));
    moved.ok(&["import", &format!("{fixture}.kin")]);
    let stored = fs::read_to_string(format!("{fixture}/saves/mochi.diary.jsonl")).unwrap();
    for sandbox in [&sandbox, &moved] {
        let diary = sandbox.wire().call("diary", json!({"limit": 2000})).to_string();
        // A message that had lost its text or an argument would show as its id, or in braces.
        for id in stored.split("\"id\":\"").skip(1).map(|it| it.split('"').next().unwrap()) {
            assert!(
                !diary.contains(id) && !diary.contains("{$") && !diary.contains("{name}"),
                "{id}"
            );
        }
        assert!(diary.matches("\"kind\"").count() >= stored.lines().count());
        assert_eq!(
            sandbox.json(&["postcards"]).as_array().unwrap().len(),
            old["postcards"].as_array().unwrap().len()
        );
    }
    sandbox.ok(&["stop"]);
    let new = read(sandbox.save().to_str().unwrap().into());
    assert_eq!(timers(&new), timers(&old));
    assert!(contains(&new, &without_what_has_moved(old)));
}

#[test]
fn a_popup_that_was_waiting_in_format_1_still_comes_and_its_backups_are_no_news() {
    let sandbox = Sandbox::new();
    let save = include_bytes!("../fixtures/format-1-waiting.json");
    for place in ["saves/mochi.json", "backups/mochi/latest.json"] {
        sandbox.write(format!("kin/{place}"), save);
    }
    sandbox.leap(HOUR);
    sandbox.ok(&["start"]);
    sandbox.end_daemon(Signal::KILL);
    assert!(!sandbox.json(&["start"])["status"]["warnings"].to_string().contains("save"));
    let mut wire = sandbox.subscriber();
    sandbox.live(3 * MINUTE);
    let notices = wire.events("notice");
    assert!(
        notices.iter().any(|it| it["text"].as_str().unwrap().contains("begun again")),
        "{notices:?}"
    );
}

#[test]
fn the_owner_of_an_old_game_is_told_once_what_is_new() {
    let is_told =
        |sandbox: &Sandbox| sandbox.ok(&["play", "rps", "rock"]).contains("starting with legs");
    let sandbox = Sandbox::new();
    let save = include_bytes!("../fixtures/format-1-games/companion-on-an-outing.json");
    sandbox.write("kin/saves/kin.json", save);
    sandbox.leap(32 * DAY);
    assert!(is_told(&sandbox));
    sandbox.ok(&["restart"]);
    assert!(!is_told(&sandbox));
    assert!(!is_told(&Sandbox::with_pet()));
}

#[test]
fn an_export_in_format_1_moves_in_whole() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["import", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.kin")]);
    let status = sandbox.status();
    assert_eq!(
        (&status["warnings"], &status["rules"], &status["pet"]["species"]),
        (&json!([]), &json!("mine"), &json!("blob:blob"))
    );
    assert!(sandbox.ok(&["diary"]).contains("Mochi hatched!"));
}

/// Each `.released.json` has what the release of format 1 answered on opening that game, and how the
/// game stood there after some moves and ten minutes.
#[test]
fn a_game_in_format_1_reads_as_it_did_and_goes_on_with_the_same_luck() {
    let games = [
        "companion-on-an-outing",
        "cypet",
        "dynpet",
        "hercules",
        "hercules-with-only-an-egg",
        "mypet-cat",
        "mypet-dog-in-a-round",
    ];
    for game in games {
        let read = |ending: &str| {
            fs::read(format!(
                "{}/tests/fixtures/format-1-games/{game}.{ending}",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap()
        };
        let mut released: Value = serde_json::from_slice(&read("released.json")).unwrap();
        let sandbox = Sandbox::new();
        sandbox.write("kin/saves/kin.json", read("json"));
        // An owner's own copy of the released default rules, which plays on as it did.
        sandbox.write(
            "kin/rules/companion.toml",
            include_bytes!("../fixtures/format-1-companion.toml"),
        );
        sandbox.write("kin/saves/kin.diary.jsonl", read("diary.jsonl"));
        sandbox.leap(released["at"].as_i64().unwrap() - 1_894_006_800);
        sandbox.ok(&["start"]);
        let mut wire = sandbox.wire();
        if game.starts_with("mypet") {
            // Under these rules energy now falls with time, as it does in the original.
            released["ten_minutes_later"]["pet"]["stats"].as_object_mut().unwrap().remove("energy");
        }
        for (method, answer) in released["answers"].as_object().unwrap() {
            let now = wire.call(method, json!({}));
            assert!(contains(&now, answer), "{game}, {method}:\n{now}\n{answer}");
        }
        for step in released["moves"].as_array().unwrap() {
            wire.call(step[0].as_str().unwrap(), step[1].clone());
        }
        sandbox.live(10 * MINUTE);
        let now = sandbox.status();
        let expected = &released["ten_minutes_later"];
        assert!(contains(&now, expected), "{game}:\n{now}\n{expected}");
    }
}

#[test]
fn a_game_from_format_1_keeps_everything_and_moves_into_its_home() {
    let sandbox = Sandbox::new();
    let save = include_str!("../fixtures/format-1-games/companion-on-an-outing.json");
    let mut old: Value = serde_json::from_str(save).unwrap();
    old["pet"]["level"] = 10.into();
    sandbox.write("kin/saves/kin.json", old.to_string());
    let status = sandbox.json(&["start"])["status"].clone();
    assert_eq!((&status["coins"], &status["bag"]), (&old["coins"], &old["bag"]));
    let count = |list: &Value| list.as_array().map_or(0, Vec::len);
    let room = sandbox.json(&["room"]);
    let shelved: usize =
        room["areas"][0]["pieces"].as_array().unwrap().iter().map(|it| count(&it["holds"])).sum();
    let habits = count(&status["pet"]["habits"]);
    assert!(shelved > 0 && habits > 0 && shelved + habits == 7, "{shelved} and {habits}");
    let places = sandbox.json(&["places"]);
    let open: Vec<_> = places
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["open"] == true)
        .map(|it| &it["id"])
        .collect();
    assert_eq!(open, ["meadow", "lane", "wood", "pond"]);
    assert_eq!(sandbox.json(&["buy", "apple"])["coins"], -5);
}

#[test]
fn a_keepsake_from_format_1_is_known_for_the_same_one() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "kin/saves/kin.json",
        include_bytes!("../fixtures/format-1-games/companion-on-an-outing.json"),
    );
    sandbox.ok(&["rename", "Pip"]);
    let save: Value =
        serde_json::from_slice(&fs::read(sandbox.root.join("saves/kin.json")).unwrap()).unwrap();
    let novelties = save["pet"]["raising"]["novelties"].as_array().unwrap();
    assert!(
        novelties.len() == 7 && novelties.iter().all(|it| it["id"].is_string()),
        "{novelties:?}"
    );
    assert!(sandbox.json(&["pets"])[0]["novelties"][6].as_str().unwrap().starts_with("Pip "));
}

#[test]
fn a_game_with_no_active_pet_can_shop_travel_and_hatch_and_refuses_the_rest() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "kin/saves/kin.json",
        include_bytes!("../fixtures/format-1-games/hercules-with-only-an-egg.json"),
    );
    let status = sandbox.json(&["start"])["status"].clone();
    assert_eq!((&status["pet"], &status["has_successor"]), (&Value::Null, &json!(true)));
    let mut wire = sandbox.wire();
    for (method, params) in [
        ("act", json!({"action": "feed"})),
        ("rename", json!({"name": "Boo"})),
        ("cheat.all", json!({"good": false})),
        ("skin", json!({})),
    ] {
        assert_eq!(wire.request(method, params).unwrap()["error"]["code"], 1, "{method}");
    }
    assert_eq!(wire.call("say", json!({"text": "Boo"}))["speech"], "Boo");
    assert_eq!((sandbox.json(&["records"]), sandbox.json(&["forecast"])), (json!([]), json!([])));
    for command in [
        "buy gravy-bone",
        "pause",
        "resume",
        "export out.kin",
        "import out.kin",
        "restart",
        "hatch",
    ] {
        sandbox.ok(&command.split(' ').collect::<Vec<_>>());
    }
    assert_eq!(
        (sandbox.json(&["pets"]).as_array().unwrap().len(), &sandbox.status()["pet"]["name"]),
        (1, &json!("Sunhound"))
    );
}

#[test]
fn a_codex_skin_of_format_1_moves_and_gains_its_full_size_when_it_is_imported_again() {
    let sandbox = Sandbox::with_pet();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1-codex");
    sandbox.ok(&["import", &format!("{fixture}/codex-pebble")]);
    sandbox.ok(&["skin", "Pebble"]);
    sandbox.ok(&["pack", "film", "codex-pebble:skin"]);
    sandbox.ok(&["import", &format!("{fixture}/download")]);
    let frame = |name: &str| {
        image::open(sandbox.root.join("packs/codex-pebble/sprites").join(name)).unwrap()
    };
    assert_eq!((frame("idle-0.png").height(), frame("full/running-left-0.png").height()), (64, 81));
    let look =
        std::fs::read_to_string(sandbox.root.join("packs/codex-pebble/looks/skin.toml")).unwrap();
    let look: Value = pocketkin_notation::TomlFile::new("", look.as_bytes()).parse().unwrap();
    assert_eq!(look["desktop"]["frames"]["walk-right"][0]["sprite"], "full/running-right-0");
}

#[test]
fn a_codex_skin_of_format_1_is_brought_up_to_date_from_its_source_unless_its_owner_has_changed_it()
{
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1-codex");
    for (change, is_updated) in [("", true), ("pitch = 1.5\n", false)] {
        let sandbox = Sandbox::with_pet();
        sandbox.ok(&["import", &format!("{fixture}/codex-pebble")]);
        let look = sandbox.root.join("packs/codex-pebble/looks/skin.toml");
        fs::write(&look, format!("{change}{}", fs::read_to_string(&look).unwrap())).unwrap();
        for name in ["pet.json", "spritesheet.png"] {
            sandbox.write(
                format!("home/.codex/pets/pebble/{name}"),
                fs::read(format!("{fixture}/download/{name}")).unwrap(),
            );
        }

        sandbox.ok(&["skin"]);
        assert_eq!(fs::read_to_string(&look).unwrap().contains("loops = true"), is_updated);
    }
}

#[test]
fn the_chart_of_an_earlier_release_is_kept() {
    let sandbox = Sandbox::new();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2");
    assert!(sandbox.program("cp").args(["-R", fixture, "kin"]).status().unwrap().success());
    sandbox.ok(&["start"]);

    let old = fs::read_to_string(format!("{fixture}/saves/mochi.history.jsonl")).unwrap();
    let last: Value = serde_json::from_str(old.lines().last().unwrap()).unwrap();
    let chart = sandbox.wire().call("history", json!({}));
    let is_the_last = |it: &Value| (&it["at"], &it["stats"]) == (&last["at"], &last["stats"]);
    assert!(chart.as_array().unwrap().iter().any(is_the_last), "{chart}");
}
