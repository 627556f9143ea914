//! The whole game, from the command line.

use crate::support::*;
use std::fs;

fn with_rules(rules: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok(&["new", "Mochi", "--rules", rules, "--seed", "1"]);
    sandbox
}

#[test]
fn simulate_needs_no_daemon_and_counts_a_deadline_at_the_very_end() {
    let sandbox = Sandbox::new();
    let stats =
        sandbox.json(&["simulate", "--rules", "mypet-dog", "--for", "90s"])["status"]["pet"]["stats"]
            .clone();
    assert_eq!((&stats["fullness"], &stats["health"]), (&json!(90.0), &json!(90.0)));
    let outcome = |span| {
        sandbox.json(&["simulate", "--rules", "mypet-cat", "--for", span])["status"]["outcome"]
            .clone()
    };
    assert_eq!((outcome("359s"), outcome("360s")), (Value::Null, json!("died")));
    let away = sandbox.json(&["simulate", "--away", "--set", "fullness=10", "--for", "21d"]);
    assert_eq!(
        (&away["status"]["pet"]["stats"]["fullness"], &away["status"]["cheated"]),
        (&json!(10.0), &json!(false))
    );
    assert!(sandbox.ok(&["simulate", "--for", "2d"]).contains("▁▁"));
    assert!(!sandbox.root.exists());
}

#[test]
fn a_round_and_a_cooldown_survive_a_kill_and_the_secret_stays_in_the_daemon() {
    let sandbox = with_rules("mypet-dog");
    sandbox.ok(&["cuddle"]);
    let started = sandbox.json(&["play", "guess"]);
    sandbox.end_daemon(Signal::KILL);
    sandbox.refused(&["cuddle"], "too soon");
    let saved: Value = serde_json::from_slice(&fs::read(sandbox.save()).unwrap()).unwrap();
    let prompt = "Mochi is thinking of a number from 1 to 100. Tries left: 7.";
    assert_eq!(
        started["status"]["round"],
        json!({"game": "guess", "prompt": prompt, "range": [1, 100], "tries": 7})
    );
    let won = sandbox.json(&["play", "guess", &saved["round"]["secret"][0].to_string()]);
    assert_eq!((&won["result"], &won["status"]["coins"]), (&json!("win"), &json!(50)));
}

#[test]
fn an_ending_has_a_way_on_and_cheated_records_rank_below_honest_ones() {
    let sandbox = with_rules("cypet");
    sandbox.refused(&["again"], "has not ended");
    sandbox.live(20);
    sandbox.refused(&["rename", "AXE SOFTWARE, HOW NICE IT IS"], "--yes or --no");
    sandbox.ok(&["rename", "AXE SOFTWARE, HOW NICE IT IS", "--no"]);
    assert!(sandbox.ok(&["status"]).contains("pocketkin again"));
    sandbox.ok(&["config", "set", "owner", "Second"]);
    sandbox.ok(&["again"]);
    let records = sandbox.json(&["records"]);
    assert_eq!((&records[0]["owner"], &records[0]["age"]), (&json!("Second"), &json!(0.0)));
    assert_eq!((&records[1]["cheated"], &records[1]["age"]), (&json!(true), &json!(0.02)));
}

#[test]
fn uncheat_backs_up_and_removes_only_the_mark() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["cheat", "coins", "500"]);
    let mut expected = sandbox.status();
    assert_eq!(sandbox.run(&["uncheat"]).status.code(), Some(2));
    sandbox.ok(&["uncheat", "--pet"]);
    assert_eq!(std::mem::replace(&mut expected["cheated"], json!(false)), true);
    assert_eq!(sandbox.status(), expected);
    assert!(
        fs::read_to_string(sandbox.backup("replaced-00001")).unwrap().contains("\"cheated\": true")
    );
}

#[test]
fn the_owners_catalogue_replaces_ours() {
    let sandbox = Sandbox::with_pet();
    let path = sandbox.json(&["shop", "--edit"])["path"].as_str().unwrap().to_owned();
    fs::write(
        path,
        "[pie]\nname = 'Pork Pie'\nkind = 'food'\nprice = 7\nchanges = { fullness = 11 }",
    )
    .unwrap();
    sandbox.refused(&["buy", "cake"], "no item");
    sandbox.ok(&["buy", "pork_pie", "2"]);
    sandbox.refused(&["buy", "pie"], "you have 6 coins");
    sandbox.ok(&["feed", "pie"]);
    assert_eq!((sandbox.stat("fullness"), &sandbox.status()["bag"]["pie"]), (71.0, &json!(1)));
    sandbox.ok(&["use", "apple"]);
}

#[test]
fn an_owners_rules_file_plays_and_a_bad_edit_keeps_the_last_good_one() {
    let sandbox = Sandbox::new();
    let rules = "format = 1\nname = 'Mine'\nspecies = 'cat'\nstats.fullness = { start = 7 }\nactions.feed.changes.fullness = 1\n";
    sandbox.ok(&["new", "Mochi", "--rules", &sandbox.write("mine.toml", rules)]);
    sandbox.refused(&["wash"], "they have feed");
    sandbox.write("kin/rules/mine.toml", format!("{rules}oops"));
    assert!(text(&sandbox.run(&["feed"]).stderr).contains("mine.toml, line 6"));
    assert_eq!(sandbox.stat("fullness"), 8.0);
}

#[test]
fn the_pet_explains_itself_and_a_torn_diary_line_is_skipped() {
    let sandbox = Sandbox::with_pet();
    let is_the_diary = |path: &std::path::PathBuf| {
        path.starts_with(sandbox.root.join("saves"))
            && path.extension().is_some_and(|it| it == "jsonl")
    };
    let diary = sandbox.files().into_keys().find(is_the_diary).unwrap();
    fs::write(&diary, fs::read_to_string(&diary).unwrap() + "{\"at\": 12").unwrap();
    sandbox.ok(&["feed"]);
    let entries = sandbox.ok(&["diary"]);
    assert!(
        entries.contains("Mochi hatched!") && entries.contains("Mochi had a meal."),
        "{entries}"
    );
    assert!(sandbox.ok(&["why", "fullness"]).contains("+40  your care: feed"));
    assert!(sandbox.ok(&["forecast"]).contains("Mochi would like a meal"));
}

#[test]
fn settings_choose_what_opens_at_start_and_whether_warnings_pop_up() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["new", "Tofu"]);
    sandbox.ok(&["config", "set", "start.save", "mochi"]);
    for (open, save) in
        [("last", json!("tofu")), ("nothing", Value::Null), ("save", json!("mochi"))]
    {
        sandbox.ok(&["config", "set", "start.open", open]);
        assert_eq!(sandbox.json(&["restart"])["status"]["save"], save);
    }
    sandbox.ok(&["config", "set", "warnings.popup", "off"]);
    sandbox.ok(&["cheat", "set", "fullness", "5"]);
    assert!(
        sandbox.subscriber().events("notice").is_empty() && sandbox.warnings().contains("hungry")
    );
}

#[test]
fn chatter_is_silent_in_companion_unless_switched_on() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["config", "set", "sound.chatter_one_in", "1"]);
    let mut wire = sandbox.subscriber();
    for (chatter, heard) in [("auto", false), ("on", true)] {
        sandbox.ok(&["config", "set", "sound.chatter", chatter]);
        sandbox.live(60);
        assert_eq!(!wire.events("speech").is_empty(), heard);
    }
}

#[test]
fn a_pet_on_the_desktop_makes_a_few_silent_remarks_in_a_working_day_unless_it_is_still() {
    for (liveliness, expected) in [("calm", 1..=2), ("still", 0..=0)] {
        let sandbox = Sandbox::with_pet();
        sandbox.ok(&["config", "set", "bedtime", "off"]);
        sandbox.ok(&["config", "set", "desktop.liveliness", liveliness]);
        let mut wire = sandbox.subscriber();
        for _ in 0..7 {
            sandbox.ok(&["cheat", "set", "energy", "100"]);
            sandbox.live(3600);
            // A subscriber that does not read is dropped.
            wire.events("speech");
        }
        let remarks = wire.events("speech");
        assert!(expected.contains(&remarks.len()), "{remarks:?}");
        assert!(remarks.iter().all(|it| it["audible"] != true && it["speech"].is_string()));
    }
}

#[test]
fn a_cheat_sets_the_age_or_the_strength() {
    let sandbox = Sandbox::with_pet();
    sandbox.refused(&["cheat", "set", "strength", "11"], "from 0 to 10");
    assert_eq!(sandbox.status()["cheated"], false);
    sandbox.ok(&["cheat", "set", "strength", "9"]);
    let status = &sandbox.json(&["cheat", "set", "age", "3.5"])["status"];
    assert_eq!((&status["pet"]["age"], &status["pet"]["strength"]), (&json!(3.5), &json!(9)));
    assert_eq!(status["cheated"], true);
}

#[test]
fn the_hall_of_fame_puts_the_quickest_win_first_and_says_how_each_life_ended() {
    let sandbox = Sandbox::new();
    for (name, age, wins) in [("Idle", "9", false), ("Slow", "3", true), ("Quick", "2", true)] {
        sandbox.ok(&["new", name, "--rules", "mypet-dog"]);
        sandbox.ok(&["cheat", "set", "age", age]);
        sandbox.ok(&["cheat", "coins", if wins { "100" } else { "0" }]);
    }
    sandbox.ok(&["new", "Gone", "--rules", "hercules"]);
    sandbox.ok(&["cheat", "set", "age", "1"]);
    sandbox.ok(&["cheat", "give", "cat-egg"]);
    sandbox.ok(&["cheat", "set", "bond", "0"]);
    assert!(sandbox.ok(&["status"]).contains("Carry on with pocketkin hatch"));
    sandbox.ok(&["hatch"]);
    let records = sandbox.json(&["records"]);
    let line = |record: &Value| {
        format!("{} {}", record["pet"].as_str().unwrap(), record["outcome"].as_str().unwrap_or("-"))
    };
    let lines: Vec<_> = records.as_array().unwrap().iter().map(line).collect();
    assert_eq!(lines, ["Gone left", "Cat -", "Quick won", "Slow won", "Idle -"]);
}

#[test]
fn an_items_name_needs_no_quotes() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["buy", "rice", "ball", "2"]);
    sandbox.ok(&["feed", "rice", "ball"]);
    assert_eq!(sandbox.status()["bag"]["rice-ball"], 1);
    assert_eq!(sandbox.run(&["buy", "apple", "1.5"]).status.code(), Some(2));
}

#[test]
fn a_change_is_shown_with_where_it_left_the_stat_unless_a_rebirth_followed() {
    let sandbox = with_rules("dynpet");
    let said = sandbox.ok(&["cheat", "set", "fullness", "50"]);
    assert!(said.contains("fullness -30 (50)"), "{said}");
    let said = sandbox.ok(&["cheat", "bad"]);
    assert!(said.contains("fullness -50, ") && said.contains("begun again"), "{said}");
}

#[test]
fn a_refusal_names_its_remedy_as_a_call_and_its_message_spells_the_command() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.wire();
    let error = wire.request("use", json!({"item": "ball"})).unwrap()["error"].take();
    assert_eq!(error["message"], "there is no Ball in the bag; `pocketkin buy ball` gets one");
    assert_eq!(error["data"]["reason"], "there is no Ball in the bag");
    sandbox.ok(&["cheat", "coins", "100"]);
    wire.call(error["data"]["method"].as_str().unwrap(), error["data"]["params"].clone());
    let played = wire.call("use", json!({"item": "ball"}));
    let change = &played["changes"][0];
    assert_eq!(change["value"], played["status"]["pet"]["stats"][change["stat"].as_str().unwrap()]);

    let sandbox = with_rules("cypet");
    sandbox.ok(&["cheat", "bad"]);
    sandbox.refused(&["feed"], "pocketkin again");
}
