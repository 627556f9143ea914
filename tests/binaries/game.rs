//! The whole game, from the command line.

use crate::support::*;
use std::fs;

fn with_rules(rules: &str) -> Den {
    let den = Den::new();
    den.ok(&["new", "Mochi", "--rules", rules, "--seed", "1"]);
    den
}

#[test]
fn simulate_needs_no_daemon_and_counts_a_deadline_at_the_very_end() {
    let den = Den::new();
    let stats =
        den.json(&["simulate", "--rules", "mypet-dog", "--for", "90s"])["status"]["pet"]["stats"]
            .clone();
    assert_eq!((&stats["fullness"], &stats["health"]), (&json!(90.0), &json!(90.0)));
    let outcome = |span| {
        den.json(&["simulate", "--rules", "mypet-cat", "--for", span])["status"]["outcome"].clone()
    };
    assert_eq!((outcome("359s"), outcome("360s")), (Value::Null, json!("died")));
    let away = den.json(&["simulate", "--away", "--set", "fullness=10", "--for", "21d"]);
    assert_eq!(
        (&away["status"]["pet"]["stats"]["fullness"], &away["status"]["cheated"]),
        (&json!(10.0), &json!(false))
    );
    assert!(den.ok(&["simulate", "--for", "2d"]).contains("▁▁"));
    assert!(!den.root.exists());
}

#[test]
fn a_round_and_a_cooldown_survive_a_kill_and_the_secret_stays_in_the_daemon() {
    let den = with_rules("mypet-dog");
    den.ok(&["cuddle"]);
    let started = den.json(&["play", "guess"]);
    den.end_daemon(Signal::KILL);
    den.refused(&["cuddle"], "too soon");
    let saved: Value = serde_json::from_slice(&fs::read(den.save()).unwrap()).unwrap();
    let prompt = "Mochi is thinking of a number from 1 to 100. Tries left: 7.";
    assert_eq!(
        started["status"]["round"],
        json!({"game": "guess", "prompt": prompt, "range": [1, 100], "tries": 7})
    );
    let won = den.json(&["play", "guess", &saved["round"]["secret"][0].to_string()]);
    assert_eq!((&won["result"], &won["status"]["coins"]), (&json!("win"), &json!(50)));
}

#[test]
fn an_ending_has_a_way_on_and_cheated_records_rank_below_honest_ones() {
    let den = with_rules("cypet");
    den.refused(&["again"], "has not ended");
    den.live(20);
    den.refused(&["rename", "AXE SOFTWARE, HOW NICE IT IS"], "--yes or --no");
    den.ok(&["rename", "AXE SOFTWARE, HOW NICE IT IS", "--no"]);
    assert!(den.ok(&["status"]).contains("pocketkin again"));
    den.ok(&["config", "set", "owner", "Second"]);
    den.ok(&["again"]);
    let records = den.json(&["records"]);
    assert_eq!((&records[0]["owner"], &records[0]["age"]), (&json!("Second"), &json!(0.0)));
    assert_eq!((&records[1]["cheated"], &records[1]["age"]), (&json!(true), &json!(0.02)));
}

#[test]
fn uncheat_backs_up_and_removes_only_the_mark() {
    let den = Den::with_pet();
    den.ok(&["cheat", "coins", "500"]);
    let mut expected = den.status();
    assert_eq!(den.run(&["uncheat"]).status.code(), Some(2));
    den.ok(&["uncheat", "--pet"]);
    assert_eq!(std::mem::replace(&mut expected["cheated"], json!(false)), true);
    assert_eq!(den.status(), expected);
    assert!(
        fs::read_to_string(den.backup("replaced-00001")).unwrap().contains("\"cheated\": true")
    );
}

#[test]
fn the_owners_catalogue_replaces_ours() {
    let den = Den::with_pet();
    let path = den.json(&["shop", "--edit"])["path"].as_str().unwrap().to_owned();
    fs::write(
        path,
        "[pie]\nname = 'Pork Pie'\nkind = 'food'\nprice = 7\nchanges = { fullness = 11 }",
    )
    .unwrap();
    den.refused(&["buy", "cake"], "no item");
    den.ok(&["buy", "pork_pie", "2"]);
    den.refused(&["buy", "pie"], "you have 6 coins");
    den.ok(&["feed", "pie"]);
    assert_eq!((den.stat("fullness"), &den.status()["bag"]["pie"]), (71.0, &json!(1)));
    den.ok(&["use", "apple"]);
}

#[test]
fn an_owners_rules_file_plays_and_a_bad_edit_keeps_the_last_good_one() {
    let den = Den::new();
    let rules = "format = 1\nname = 'Mine'\nspecies = 'cat'\nstats.fullness = { start = 7 }\nactions.feed.changes.fullness = 1\n";
    den.ok(&["new", "Mochi", "--rules", &den.write("mine.toml", rules)]);
    den.refused(&["wash"], "they have feed");
    den.write("kin/rules/mine.toml", format!("{rules}oops"));
    assert!(text(&den.run(&["feed"]).stderr).contains("mine.toml, line 6"));
    assert_eq!(den.stat("fullness"), 8.0);
}

#[test]
fn the_pet_explains_itself_and_a_torn_diary_line_is_skipped() {
    let den = Den::with_pet();
    let is_the_diary = |path: &std::path::PathBuf| {
        path.starts_with(den.root.join("saves")) && path.extension().is_some_and(|it| it == "jsonl")
    };
    let diary = den.files().into_keys().find(is_the_diary).unwrap();
    fs::write(&diary, fs::read_to_string(&diary).unwrap() + "{\"at\": 12").unwrap();
    den.ok(&["feed"]);
    let entries = den.ok(&["diary"]);
    assert!(
        entries.contains("Mochi hatched!") && entries.contains("Mochi had a meal."),
        "{entries}"
    );
    assert!(den.ok(&["why", "fullness"]).contains("+40  your care: feed"));
    assert!(den.ok(&["forecast"]).contains("Mochi would like a meal"));
}

#[test]
fn settings_choose_what_opens_at_start_and_whether_warnings_pop_up() {
    let den = Den::with_pet();
    den.ok(&["new", "Tofu"]);
    den.ok(&["config", "set", "start.save", "mochi"]);
    for (open, save) in
        [("last", json!("tofu")), ("nothing", Value::Null), ("save", json!("mochi"))]
    {
        den.ok(&["config", "set", "start.open", open]);
        assert_eq!(den.json(&["restart"])["status"]["save"], save);
    }
    den.ok(&["config", "set", "warnings.popup", "off"]);
    den.ok(&["cheat", "set", "fullness", "5"]);
    assert!(den.subscriber().events("notice").is_empty() && den.warnings().contains("hungry"));
}

#[test]
fn chatter_is_silent_in_companion_unless_switched_on() {
    let den = Den::with_pet();
    den.ok(&["config", "set", "sound.chatter_one_in", "1"]);
    let mut wire = den.subscriber();
    for (chatter, heard) in [("auto", false), ("on", true)] {
        den.ok(&["config", "set", "sound.chatter", chatter]);
        den.live(60);
        assert_eq!(!wire.events("speech").is_empty(), heard);
    }
}

#[test]
fn a_cheat_sets_the_age_or_the_strength() {
    let den = Den::with_pet();
    den.refused(&["cheat", "set", "strength", "11"], "from 0 to 10");
    assert_eq!(den.status()["cheated"], false);
    den.ok(&["cheat", "set", "strength", "9"]);
    let status = &den.json(&["cheat", "set", "age", "3.5"])["status"];
    assert_eq!((&status["pet"]["age"], &status["pet"]["strength"]), (&json!(3.5), &json!(9)));
    assert_eq!(status["cheated"], true);
}

#[test]
fn the_hall_of_fame_puts_the_quickest_win_first_and_says_how_each_life_ended() {
    let den = Den::new();
    for (name, age, wins) in [("Idle", "9", false), ("Slow", "3", true), ("Quick", "2", true)] {
        den.ok(&["new", name, "--rules", "mypet-dog"]);
        den.ok(&["cheat", "set", "age", age]);
        den.ok(&["cheat", "coins", if wins { "100" } else { "0" }]);
    }
    den.ok(&["new", "Gone", "--rules", "hercules"]);
    den.ok(&["cheat", "set", "age", "1"]);
    den.ok(&["cheat", "give", "cat-egg"]);
    den.ok(&["cheat", "set", "bond", "0"]);
    assert!(den.ok(&["status"]).contains("Carry on with pocketkin hatch"));
    den.ok(&["hatch"]);
    let records = den.json(&["records"]);
    let line = |record: &Value| {
        format!("{} {}", record["pet"].as_str().unwrap(), record["outcome"].as_str().unwrap_or("-"))
    };
    let lines: Vec<_> = records.as_array().unwrap().iter().map(line).collect();
    assert_eq!(lines, ["Gone left", "Cat -", "Quick won", "Slow won", "Idle -"]);
}

#[test]
fn an_items_name_needs_no_quotes() {
    let den = Den::with_pet();
    den.ok(&["buy", "rice", "ball", "2"]);
    den.ok(&["feed", "rice", "ball"]);
    assert_eq!(den.status()["bag"]["rice-ball"], 1);
    assert_eq!(den.run(&["buy", "apple", "1.5"]).status.code(), Some(2));
}

#[test]
fn a_change_is_shown_with_where_it_left_the_stat_unless_a_rebirth_followed() {
    let den = with_rules("dynpet");
    let said = den.ok(&["cheat", "set", "fullness", "50"]);
    assert!(said.contains("fullness -30 (50)"), "{said}");
    let said = den.ok(&["cheat", "bad"]);
    assert!(said.contains("fullness -50, ") && said.contains("begun again"), "{said}");
}

#[test]
fn a_refusal_names_its_remedy_as_a_call_and_its_message_spells_the_command() {
    let den = Den::with_pet();
    let mut wire = den.wire();
    let error = wire.request("use", json!({"item": "ball"})).unwrap()["error"].take();
    assert_eq!(error["message"], "there is no Ball in the bag; `pocketkin buy ball` gets one");
    assert_eq!(error["data"]["reason"], "there is no Ball in the bag");
    den.ok(&["cheat", "coins", "100"]);
    wire.call(error["data"]["method"].as_str().unwrap(), error["data"]["params"].clone());
    let played = wire.call("use", json!({"item": "ball"}));
    let change = &played["changes"][0];
    assert_eq!(change["value"], played["status"]["pet"]["stats"][change["stat"].as_str().unwrap()]);

    let den = with_rules("cypet");
    den.ok(&["cheat", "bad"]);
    den.refused(&["feed"], "pocketkin again");
}
