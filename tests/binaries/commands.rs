//! The command line's conventions, and everyday commands.

use crate::support::*;
use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
};

#[test]
fn exit_statuses_tell_the_kinds_of_failure_apart() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&["status"]).status.code(), Some(3));
    assert_eq!(sandbox.run(&["watch"]).status.code(), Some(3));
    assert_eq!(sandbox.run(&["fed"]).status.code(), Some(2));
    assert_eq!(sandbox.daemon_pid(), None);
    sandbox.refused(&["feed"], "pocketkin new");
    assert!(sandbox.status()["pet"].is_null() && sandbox.status()["save"].is_null());
}

#[test]
fn care_reports_what_changed_and_why() {
    let sandbox = Sandbox::with_pet();
    let washed = sandbox.json(&["wash"]);
    let cleaner =
        washed["changes"].as_array().unwrap().iter().find(|c| c["stat"] == "cleanliness").unwrap();
    assert_eq!(cleaner["cause"], json!({"kind": "care", "name": "wash"}));
    assert_eq!(washed["status"]["pet"]["stats"]["cleanliness"], 100.0);
    assert!(washed["speech"].is_string());
    sandbox.refused(&["wash"], "spotless");
    sandbox.ok(&["sleep"]);
    assert_eq!(sandbox.status()["pet"]["mood"], "asleep");
    sandbox.ok(&["wake"]);
    sandbox.refused(&["wake"], "already awake");
}

#[test]
fn piped_status_has_bars_and_the_next_want_but_no_colour() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["cheat", "set", "fullness", "10"]);
    let card = sandbox.ok(&[]);
    assert!(
        card.contains("■■··") && card.contains("pocketkin feed") && card.contains("cheated"),
        "{card}"
    );
    assert!(!card.contains('\x1b'));
}

#[test]
fn names_are_any_plain_text_of_1_to_40_characters() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["rename", "../$(id) 猫"]);
    assert_eq!(sandbox.status()["pet"]["name"], "../$(id) 猫");
    sandbox.refused(&["rename", "a\x1b[2J"], "control");
    sandbox.refused(&["rename", &"猫".repeat(41)], "40");
    sandbox.refused(&["new", " "], "40");
    sandbox.refused(&["new", "Rex", "--species", "dgo"], "did you mean `dog`");
}

#[test]
fn a_paused_pet_stands_still() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["pause"]);
    let before = sandbox.status()["pet"].clone();
    sandbox.live(30 * MINUTE);
    sandbox.leap(3 * DAY);
    sandbox.refused(&["feed"], "paused");
    sandbox.ok(&["resume"]);
    assert_eq!(sandbox.status()["pet"], before);
}

#[test]
fn config_set_keeps_comments_and_a_bad_edit_keeps_the_last_good_settings() {
    let sandbox = Sandbox::with_pet();
    sandbox.write("kin/settings.toml", "# mine\n[sound]\nvolume = 5 # hush\n");
    sandbox.ok(&["config", "set", "sound.volume", "20"]);
    assert_eq!(
        fs::read_to_string(sandbox.root.join("settings.toml")).unwrap(),
        "# mine\n[sound]\nvolume = 20 # hush\n"
    );
    sandbox.refused(&["config", "set", "sound.volume", "101"], "0 to 100");
    sandbox.refused(&["config", "set", "sound.volum", "1"], "did you mean");
    sandbox.write("kin/settings.toml", "[sound]\n\nvolume = \"loud\"\n");
    assert_eq!(sandbox.status()["preferences"]["volume"], 20);
    assert!(sandbox.warnings().contains("settings.toml, line 3"));
    assert_eq!(sandbox.json(&["restart"])["status"]["preferences"]["volume"], 20);
}

#[test]
fn watch_prints_changes_and_rides_out_a_restart() {
    let sandbox = Sandbox::with_pet();
    let mut watch =
        sandbox.command(&["watch"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains("Mochi is content"));
    sandbox.ok(&["feed"]);
    assert!(lines.next().unwrap().contains("fullness +40"));
    sandbox.ok(&["restart"]);
    assert!(lines.any(|line| line.contains("fullness 100")));
    watch.kill().unwrap();
    watch.wait().unwrap();
}

#[test]
fn a_setting_is_not_changed_in_a_file_that_is_broken() {
    let sandbox = Sandbox::new();
    // Found by fuzzing: this made the TOML editor panic.
    let broken = "a=\"\"\"\"\"\"\n==\n[.";
    sandbox.write("kin/settings.toml", broken);
    sandbox.refused(&["config", "set", "volume", "5"], "line 2");
    assert_eq!(std::fs::read_to_string(sandbox.root.join("settings.toml")).unwrap(), broken);
}

#[test]
fn a_setting_takes_effect_while_another_is_bad() {
    for running in [true, false] {
        let sandbox = Sandbox::with_pet();
        sandbox.ok(&["config", "set", "sound.volume", "35"]);
        (!running).then(|| sandbox.ok(&["stop"]));
        sandbox.write("kin/settings.toml", "tick = 'often'\n");
        sandbox.ok(&["config", "set", "sound.enabled", "false"]);
        let status = sandbox.json(&["start"])["status"].clone();
        let preferences = &status["preferences"];
        assert_eq!((&preferences["sound"], &preferences["volume"]), (&json!(false), &json!(35)));
        assert!(status["warnings"].to_string().contains("often"));
    }
}

#[test]
fn watch_ends_with_its_reader() {
    let sandbox = Sandbox::with_pet();
    for command in ["watch", "watch --json", "watch --format prompt"] {
        let script = format!("pocketkin {command} | head -n1 >first");
        let mut shell = sandbox.program("sh").args(["-c", &script]).spawn().unwrap();
        eventually("it has ended", || shell.try_wait().unwrap().is_some());
        assert!(std::fs::read_to_string(sandbox.path("first")).unwrap().contains("Mochi"));
    }
}

#[test]
fn with_a_frozen_daemon_status_advises_doctor_which_has_the_remedy() {
    let sandbox = Sandbox::with_pet();
    signal(sandbox.daemon_pid().unwrap(), Signal::STOP);
    sandbox.refused(&["status"], "`pocketkin doctor`");
    assert!(text(&sandbox.run(&["doctor"]).stdout).contains("Kill it"));
}

#[test]
fn a_stop_that_is_reported_as_failed_never_happens() {
    let sandbox = Sandbox::with_pet();
    let daemon = sandbox.daemon_pid().unwrap();
    signal(daemon, Signal::STOP);
    sandbox.refused(&["stop"], "does not stop");
    signal(daemon, Signal::CONT);
    sandbox.ok(&["feed"]);
    assert_eq!(sandbox.daemon_pid(), Some(daemon));
}

#[cfg(target_os = "linux")]
#[test]
fn a_path_need_not_be_utf_8() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let mut sandbox = Sandbox::new();
    sandbox.root = sandbox.path("").join(OsStr::from_bytes(b"caf\xe9"));
    sandbox.env.insert("POCKETKIN_DIR", sandbox.root.clone().into());
    let script = r#"set -e; odd=$(printf 'caf\351')
        for json in "" --json; do
          mkdir "$odd$json-work"; cd "$odd$json-work"
          printf 'CIVILIZE\0\032\054\0\0\0\0\200\0\0\0\0\020' >"$odd.sav"
          for command in "new A$json" "export $odd.kin" "export $odd.cyp" "inspect $odd.kin" "import $odd.kin" \
            "pack new $odd" "pack preview $odd -o $odd.png" "pack bundle $odd -o $odd.zip" "import $odd.zip" \
            "plugin new p$odd" "inspect p$odd" "inspect ." "rules copy cypet mine" "shop --edit" paths \
            "uncheat $odd.sav" "autostart status" skin; do
            pocketkin $json $command
          done
          cd ..
        done"#;
    let output = sandbox.program("sh").args(["-c", script]).output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
}

#[test]
fn the_originals_own_figures_show_and_no_others() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["new", "Dyn", "--rules", "dynpet", "--gender", "female"]);
    assert!(sandbox.ok(&["status"]).contains("adult female"));
    let id = sandbox.status()["pet"]["id"].as_str().unwrap().to_owned();
    assert_eq!(sandbox.ok(&["pets"]), format!("* 1  Dyn  Mossling  level 1  {id}\n"));
    sandbox.ok(&["new", "Cy", "--rules", "cypet", "--strength", "7"]);
    sandbox.live(12);
    let card = sandbox.ok(&["status"]);
    assert!(card.contains("0.012 years old") && card.contains("strength 7"), "{card}");
    let id = sandbox.status()["pet"]["id"].as_str().unwrap().to_owned();
    assert_eq!(sandbox.ok(&["pets"]), format!("* 1  Cy  Dog  {id}\n"));
    sandbox.ok(&["cheat", "set", "health", "0.4"]);
    assert!(sandbox.ok(&["status"]).contains("Health       ··············    0"));
    assert!(sandbox.ok(&["cheat", "set", "health", "0"]).contains("ill health. A cheat did that."));
    assert!(
        sandbox.ok(&["new", "Rex", "--rules", "mypet-dog"]).contains("Win 100 coins before Rex's")
    );
    sandbox.ok(&["new", "Mochi"]);
    assert!(sandbox.ok(&["outing", "90m"]).contains("in 1 hour 30 minutes"));
}

#[test]
fn rules_that_would_exhaust_the_daemon_are_cut_short() {
    let sandbox = Sandbox::new();
    let head = "format = 1\nname = 'Busy'\nspecies = 'dog'\nstats.fullness = { start = 50 }\n";
    sandbox.write("kin/rules/huge.toml", format!("{head}x = [{}]", "{a=1},".repeat(2_600_000)));
    sandbox.write(
        "kin/rules/busy.toml",
        head.to_owned() + &"[[drift]]\nname = 'x'\nevery = '100ms'\n".repeat(64),
    );
    let cap = if cfg!(target_os = "linux") { "ulimit -v 1048576;" } else { "" };
    let script = format!("{cap} pocketkin new Mochi --rules busy");
    assert!(sandbox.program("sh").args(["-c", &script]).output().unwrap().status.success());
    assert!(sandbox.warnings().contains("huge.toml: it is too large"));
    let forecast = sandbox.json(&["forecast"]);
    assert!(forecast[0]["text"].as_str().unwrap().contains("too busy"), "{forecast}");
    assert!(forecast[0]["seconds"].as_f64().unwrap() < 10.0);
}

#[test]
fn commands_take_their_words_as_people_type_them() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["rename", "Mr", "Pip"]);
    assert_eq!(sandbox.status()["pet"]["name"], "Mr Pip");
    sandbox.ok(&["config", "volume", "30"]);
    assert_eq!(sandbox.json(&["config", "volume"]), 30);
    sandbox.refused(&["config", "volume", "300"], "from 0 to 100");
    for misuse in [&["config", "lsit"][..], &["config", "volume", "list"]] {
        assert_eq!(sandbox.run(misuse).status.code(), Some(2));
    }

    sandbox.write("my pets/note", "");
    let written = sandbox.json(&["export", "my pets"]);
    assert_eq!(written["path"], "my pets/mochi.kin");
    assert!(
        sandbox.ok(&["import", "my", "pets/mochi.kin"]).contains("`mochi` waits among your saves")
    );
    sandbox.ok(&["quit"]);
    assert_eq!(sandbox.run(&["status"]).status.code(), Some(3));
}

#[test]
fn a_sleeping_pet_does_not_wish_for_a_nap() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["cheat", "set", "energy", "30"]);
    let wish = || sandbox.status()["pet"]["wish"]["action"].clone();
    assert_eq!(wish(), "sleep");
    sandbox.ok(&["sleep"]);
    assert_ne!(wish(), "sleep");
}
