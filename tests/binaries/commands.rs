//! The command line's conventions, and everyday commands.

use crate::support::*;
use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
};

#[test]
fn exit_statuses_tell_the_kinds_of_failure_apart() {
    let den = Den::new();
    assert_eq!(den.run(&["status"]).status.code(), Some(3));
    assert_eq!(den.run(&["watch"]).status.code(), Some(3));
    assert_eq!(den.run(&["fed"]).status.code(), Some(2));
    assert_eq!(den.daemon_pid(), None);
    den.refused(&["feed"], "pocketkin new");
    assert!(den.status()["pet"].is_null() && den.status()["save"].is_null());
}

#[test]
fn care_reports_what_changed_and_why() {
    let den = Den::with_pet();
    let washed = den.json(&["wash"]);
    let cleaner =
        washed["changes"].as_array().unwrap().iter().find(|c| c["stat"] == "cleanliness").unwrap();
    assert_eq!(cleaner["cause"], json!({"kind": "care", "name": "wash"}));
    assert_eq!(washed["status"]["pet"]["stats"]["cleanliness"], 100.0);
    assert!(washed["speech"].is_string());
    den.refused(&["wash"], "spotless");
    den.ok(&["sleep"]);
    assert_eq!(den.status()["pet"]["mood"], "asleep");
    den.ok(&["wake"]);
    den.refused(&["wake"], "already awake");
}

#[test]
fn piped_status_has_bars_and_the_next_want_but_no_colour() {
    let den = Den::with_pet();
    den.ok(&["cheat", "set", "fullness", "10"]);
    let card = den.ok(&[]);
    assert!(
        card.contains("■■··") && card.contains("pocketkin feed") && card.contains("cheated"),
        "{card}"
    );
    assert!(!card.contains('\x1b'));
}

#[test]
fn names_are_any_plain_text_of_1_to_40_characters() {
    let den = Den::with_pet();
    den.ok(&["rename", "../$(id) 猫"]);
    assert_eq!(den.status()["pet"]["name"], "../$(id) 猫");
    den.refused(&["rename", "a\x1b[2J"], "control");
    den.refused(&["rename", &"猫".repeat(41)], "40");
    den.refused(&["new", " "], "40");
    den.refused(&["new", "Rex", "--species", "dgo"], "did you mean `dog`");
}

#[test]
fn a_paused_pet_stands_still() {
    let den = Den::with_pet();
    den.ok(&["pause"]);
    let before = den.status()["pet"].clone();
    den.live(30 * MINUTE);
    den.leap(3 * DAY);
    den.refused(&["feed"], "paused");
    den.ok(&["resume"]);
    assert_eq!(den.status()["pet"], before);
}

#[test]
fn config_set_keeps_comments_and_a_bad_edit_keeps_the_last_good_settings() {
    let den = Den::with_pet();
    den.write("kin/settings.toml", "# mine\n[sound]\nvolume = 5 # hush\n");
    den.ok(&["config", "set", "sound.volume", "20"]);
    assert_eq!(
        fs::read_to_string(den.root.join("settings.toml")).unwrap(),
        "# mine\n[sound]\nvolume = 20 # hush\n"
    );
    den.refused(&["config", "set", "sound.volume", "101"], "0 to 100");
    den.refused(&["config", "set", "sound.volum", "1"], "did you mean");
    den.write("kin/settings.toml", "[sound]\n\nvolume = \"loud\"\n");
    assert_eq!(den.status()["preferences"]["volume"], 20);
    assert!(den.warnings().contains("settings.toml, line 3"));
    assert_eq!(den.json(&["restart"])["status"]["preferences"]["volume"], 20);
}

#[test]
fn watch_prints_changes_and_rides_out_a_restart() {
    let den = Den::with_pet();
    let mut watch =
        den.command(&["watch"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains("Mochi is content"));
    den.ok(&["feed"]);
    assert!(lines.next().unwrap().contains("fullness +40"));
    den.ok(&["restart"]);
    assert!(lines.any(|line| line.contains("fullness 100")));
    watch.kill().unwrap();
    watch.wait().unwrap();
}

#[test]
fn a_setting_is_not_changed_in_a_file_that_is_broken() {
    let den = Den::new();
    // Found by fuzzing: this made the TOML editor panic.
    let broken = "a=\"\"\"\"\"\"\n==\n[.";
    den.write("kin/settings.toml", broken);
    den.refused(&["config", "set", "volume", "5"], "line 2");
    assert_eq!(std::fs::read_to_string(den.root.join("settings.toml")).unwrap(), broken);
}
