//! The pet cannot be lost.

use crate::support::*;
use std::fs;

fn kept(sandbox: &Sandbox, word: &str) -> Vec<Vec<u8>> {
    let files =
        fs::read_dir(sandbox.home().backups().join("mochi")).unwrap().map(|file| file.unwrap());
    let files = files.filter(|file| file.file_name().to_string_lossy().starts_with(word));
    files.map(|file| fs::read(file.path()).unwrap()).collect()
}

/// Set `POCKETKIN_TEST_KILLS` for more rounds.
#[test]
fn no_acknowledged_action_is_lost_to_a_kill() {
    let sandbox = Sandbox::with_pet();
    let rounds = std::env::var("POCKETKIN_TEST_KILLS").map_or(25, |rounds| rounds.parse().unwrap());
    let mut sent = 0u64;
    let mut acknowledged = 0;
    let mut luck = 1u64;
    sandbox.ok(&["rename", "0"]);
    for _ in 0..rounds {
        let mut wire = sandbox.wire();
        let pid = sandbox.daemon_pid().unwrap();
        luck = luck.wrapping_mul(6364136223846793005).wrapping_add(1);
        let moment = std::time::Duration::from_micros((luck >> 33) % 40_000);
        let killer = std::thread::spawn(move || {
            std::thread::sleep(moment);
            signal(pid, Signal::KILL);
        });
        loop {
            sent += 1;
            let Some(answer) = wire.request("rename", json!({"name": sent.to_string()})) else {
                break;
            };
            assert!(answer["error"].is_null(), "{answer}");
            acknowledged = sent;
        }
        killer.join().unwrap();
        eventually("the daemon has gone", || sandbox.daemon_pid().is_none());
        let status = sandbox.json(&["start"])["status"].clone();
        let survived: u64 = status["pet"]["name"].as_str().unwrap().parse().unwrap();
        assert!((acknowledged..=sent).contains(&survived), "{survived} after {acknowledged}");
        assert_eq!(status["warnings"], json!([]), "a kill damages nothing");
    }
    assert!(acknowledged > 0);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_backup_takes_over() {
    let spoil: [fn(Vec<u8>) -> Vec<u8>; 3] =
        [|b| b[..b.len() / 2].to_vec(), |b| vec![0; b.len()], |_| vec![]];
    for spoil in spoil {
        let sandbox = Sandbox::with_pet();
        sandbox.ok(&["rename", "Latest"]);
        sandbox.ok(&["stop"]);
        let damaged = spoil(fs::read(sandbox.save()).unwrap());
        fs::write(sandbox.save(), &damaged).unwrap();
        assert!(text(&sandbox.run(&["start"]).stderr).contains("was damaged"));
        assert_eq!(sandbox.status()["pet"]["name"], "Latest");
        assert_eq!(kept(&sandbox, "damaged"), [damaged]);
    }
}

#[test]
fn with_no_good_backup_or_a_newer_format_nothing_is_touched() {
    for (contents, reason) in
        [("{\"form", "no good backup"), ("{\"format\": 99}", "newer Pocketkin")]
    {
        let sandbox = Sandbox::with_pet();
        sandbox.ok(&["stop"]);
        fs::write(sandbox.save(), contents).unwrap();
        if reason == "no good backup" {
            fs::remove_dir_all(sandbox.root.join("backups")).unwrap();
        }
        sandbox.refused(&["feed"], reason);
        assert!(sandbox.status()["pet"].is_null() && sandbox.warnings().contains(reason));
        sandbox.ok(&["stop"]);
        assert_eq!(fs::read_to_string(sandbox.save()).unwrap(), contents);
    }
}

#[test]
fn a_read_error_is_not_damage() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["stop"]);
    fs::rename(sandbox.save(), sandbox.path("away")).unwrap();
    fs::create_dir(sandbox.save()).unwrap();
    sandbox.refused(&["feed"], "could not read");
    assert!(kept(&sandbox, "damaged").is_empty());
    fs::remove_dir(sandbox.save()).unwrap();
    fs::rename(sandbox.path("away"), sandbox.save()).unwrap();
    sandbox.ok(&["feed"]);
}

/// Lets the daemon write no more than this to any file, as a full disk would.
#[cfg(target_os = "linux")]
fn limit_writing(sandbox: &Sandbox, bytes: Option<u64>) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let daemon = Pid::from_raw(sandbox.daemon_pid().unwrap() as i32);
    prlimit(daemon, Resource::Fsize, Rlimit { current: bytes, maximum: None }).unwrap();
}

#[cfg(target_os = "linux")]
fn with_a_daemon_that_survives_a_limit() -> Sandbox {
    let sandbox = Sandbox::new();
    assert!(
        sandbox
            .program("sh")
            .args(["-c", "trap '' XFSZ; pocketkin new Mochi --seed 1"])
            .output()
            .unwrap()
            .status
            .success()
    );
    sandbox
}

#[cfg(target_os = "linux")]
#[test]
fn an_action_that_cannot_be_saved_did_not_happen() {
    let sandbox = with_a_daemon_that_survives_a_limit();
    limit_writing(&sandbox, Some(100));
    sandbox.refused(&["feed"], "Nothing was changed");
    assert_eq!(sandbox.stat("fullness"), 60.0);
    assert_eq!(sandbox.warnings().matches("cannot be saved").count(), 1);
    limit_writing(&sandbox, None);
    assert_eq!(sandbox.warnings(), "[]");
}

#[test]
fn trouble_with_backups_refuses_nothing() {
    let sandbox = Sandbox::with_pet();
    fs::remove_dir_all(sandbox.root.join("backups")).unwrap();
    fs::write(sandbox.root.join("backups"), "in the way").unwrap();
    sandbox.ok(&["feed"]);
}

#[test]
fn a_hand_edit_is_adopted_and_both_versions_are_kept() {
    let sandbox = Sandbox::with_pet();
    fs::write(
        sandbox.save(),
        fs::read_to_string(sandbox.save()).unwrap().replace("Mochi", "Edited"),
    )
    .unwrap();
    assert_eq!(sandbox.status()["pet"]["name"], "Edited");
    assert!(sandbox.warnings().contains("changed outside"));
    assert!(text(&kept(&sandbox, "replaced")[0]).contains("Mochi"));
    fs::write(sandbox.save(), "oops").unwrap();
    assert_eq!(sandbox.status()["pet"]["name"], "Edited");
    assert_eq!(kept(&sandbox, "damaged"), [b"oops"]);
}

#[test]
fn fourteen_daily_backups_are_kept_and_a_wrong_clock_prunes_none() {
    let sandbox = Sandbox::with_pet();
    for _ in 0..16 {
        sandbox.leap(DAY);
        sandbox.ok(&["cuddle"]);
    }
    let before = kept(&sandbox, "daily");
    assert_eq!(before.len(), 14);
    for leap in [365 * DAY, -365 * DAY, -30 * DAY] {
        sandbox.leap(leap);
        sandbox.ok(&["cuddle"]);
    }
    assert!(before.iter().all(|backup| kept(&sandbox, "daily").contains(backup)));
}

#[test]
fn saves_are_never_replaced_and_a_deleted_one_comes_back() {
    let sandbox = Sandbox::with_pet();
    sandbox.refused(&["new", "mochi"], "already a save");
    sandbox.ok(&["new", "Tofu", "--species", "cat"]);
    sandbox.refused(&["saves", "delete", "mochi"], "--yes");
    sandbox.ok(&["saves", "delete", "mochi", "--yes"]);
    assert!(!sandbox.save().exists());
    sandbox.ok(&["saves", "restore", "mochi"]);
    sandbox.ok(&["rename", "Mistake"]);
    sandbox.ok(&["saves", "restore"]);
    assert_eq!(sandbox.status()["pet"]["name"], "Mochi");
    sandbox.ok(&["saves", "open", "TOFU"]);
    sandbox.ok(&["restart"]);
    assert_eq!(sandbox.status()["pet"]["species"], "cat");
}

#[test]
fn a_save_whose_rules_have_gone_stands_still_and_names_them() {
    let sandbox = Sandbox::new();
    let rules = include_str!("../../shared/builtin/rules/companion.toml");
    let path = sandbox.write("kin/rules/mine.toml", rules);
    sandbox.ok(&["new", "Mochi", "--rules", "mine"]);
    fs::remove_file(path).unwrap();
    sandbox.refused(&["feed"], "`mine` is missing");
    sandbox.live(HOUR);
    assert_eq!(sandbox.stat("fullness"), 60.0);
    sandbox.write("kin/rules/mine.toml", rules);
    sandbox.ok(&["feed"]);
}

#[test]
fn sigterm_saves() {
    let sandbox = Sandbox::with_pet();
    sandbox.live(7 * MINUTE);
    let fullness = sandbox.stat("fullness");
    assert!(fullness < 60.0);
    sandbox.end_daemon(Signal::TERM);
    assert_eq!(sandbox.json(&["start"])["status"]["pet"]["stats"]["fullness"], fullness);
}

#[test]
fn a_hand_edit_made_while_stopped_is_adopted_and_its_news_stands_until_it_can_be_seen() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["stop"]);
    fs::write(
        sandbox.save(),
        fs::read_to_string(sandbox.save()).unwrap().replace("Mochi", "Edited"),
    )
    .unwrap();
    sandbox.ok(&["start"]);
    sandbox.live(2 * HOUR);
    assert!(
        sandbox.status()["pet"]["name"] == "Edited"
            && sandbox.warnings().contains("changed outside")
    );
    assert!(text(&kept(&sandbox, "replaced")[0]).contains("Mochi"));
}

#[test]
fn the_backups_alone_bring_back_every_pet_but_a_deleted_one() {
    let sandbox = Sandbox::with_pet();
    for command in ["new Tofu", "new Gone", "saves delete gone --yes", "stop"] {
        sandbox.ok(&command.split(' ').collect::<Vec<_>>());
    }
    for folder in ["saves", "state"] {
        fs::remove_dir_all(sandbox.root.join(folder)).unwrap();
    }
    assert!(text(&sandbox.run(&["start"]).stderr).contains("was missing, and has been restored"));
    assert_eq!(sandbox.status()["pet"]["name"], "Tofu");
    sandbox.refused(&["new", "Mochi"], "already a save");
    sandbox.refused(&["saves", "open", "gone"], "gone");
    sandbox.ok(&["saves", "open", "mochi"]);
    assert_eq!(sandbox.status()["pet"]["name"], "Mochi");
}

#[cfg(target_os = "linux")]
#[test]
fn a_save_that_cannot_be_written_can_still_be_exported_and_stop_tells_the_truth() {
    let sandbox = with_a_daemon_that_survives_a_limit();
    sandbox.ok(&["rename", "Rescued"]);
    limit_writing(&sandbox, Some(100));
    sandbox.ok(&["export", "out.kin"]);
    assert_eq!(sandbox.json(&["inspect", "out.kin"])["pets"], json!(["Rescued"]));
    let said = sandbox.ok(&["stop"]);
    assert!(said.contains("could not be written") && !said.contains("is saved"), "{said}");
}

#[test]
fn an_export_that_fails_leaves_the_last_one_whole() {
    let sandbox = Sandbox::with_pet();
    for (file, command) in
        [("out.kin", "export --yes out.kin"), ("out.png", "pack preview -o out.png")]
    {
        sandbox.write(format!("out/{file}"), "the last one");
        let script = format!("cd out; trap '' XFSZ; ulimit -f 1; pocketkin {command}");
        let output = sandbox.program("sh").args(["-c", &script]).output().unwrap();
        assert!(text(&output.stderr).contains("could not write"), "{output:?}");
        assert_eq!(fs::read_to_string(sandbox.path("out").join(file)).unwrap(), "the last one");
    }
    assert_eq!(fs::read_dir(sandbox.path("out")).unwrap().count(), 2);
}

#[test]
fn no_save_is_written_that_is_too_large_to_read() {
    let sandbox = Sandbox::with_pet();
    let mut save: Value = serde_json::from_slice(&fs::read(sandbox.save()).unwrap()).unwrap();
    save["summary"] = "".into();
    save["summary"] = "x".repeat((16 << 20) - save.to_string().len()).into();
    sandbox
        .refused(&["import", &sandbox.write("large.json", save.to_string())], "larger than 16 MiB");
    sandbox.write("kin/saves/mochi.json", save.to_string());
    sandbox.refused(&["rename", "Larger"], "larger than 16 MiB");
    assert!(fs::metadata(sandbox.save()).unwrap().len() <= 16 << 20);
}

#[test]
fn a_linked_save_stays_a_link_while_its_target_is_away() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["stop"]);
    fs::rename(sandbox.save(), sandbox.path("unmounted")).unwrap();
    std::os::unix::fs::symlink(sandbox.path("synced"), sandbox.save()).unwrap();
    sandbox.refused(&["feed"], "could not read");
    fs::rename(sandbox.path("unmounted"), sandbox.path("synced")).unwrap();
    sandbox.ok(&["feed"]);
    assert!(sandbox.save().is_symlink());
}

#[test]
fn a_save_that_is_ahead_of_its_backups_is_no_news() {
    let sandbox = Sandbox::with_pet();
    let latest = sandbox.backup("latest");
    let stale = fs::read(&latest).unwrap();
    sandbox.ok(&["feed"]);
    sandbox.ok(&["stop"]);
    fs::write(latest, stale).unwrap();
    assert_eq!(sandbox.json(&["start"])["status"]["warnings"], json!([]));
}

#[test]
fn a_damaged_mirror_never_pushes_out_the_backup_before_it() {
    let sandbox = Sandbox::with_pet();
    let read = |name: &str| fs::read(sandbox.backup(name)).unwrap();
    let first = read("latest");
    sandbox.ok(&["feed"]);
    assert_eq!(read("previous"), first);
    sandbox.write(sandbox.backup("latest"), "{");
    sandbox.ok(&["cuddle"]);
    assert_eq!(read("previous"), first);
    assert_eq!(read("latest"), fs::read(sandbox.save()).unwrap());
}

#[test]
fn what_a_crash_left_half_written_is_removed_once_nothing_can_be_writing_it() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["stop"]);
    let [old, new] = ["old", "new"].map(|it| {
        sandbox.write(sandbox.backup("").with_file_name(format!(".pocketkin-writing-{it}")), "{")
    });
    fs::File::open(&old).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    sandbox.ok(&["start"]);
    assert_eq!([old, new].map(|path| fs::exists(path).unwrap()), [false, true]);
}

#[test]
fn a_save_and_its_diary_keep_messages_and_not_their_english() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["outing", "10m"]);
    sandbox.leap(3 * HOUR);
    let status = sandbox.json(&["start"])["status"].clone();
    let diary = sandbox.ok(&["diary"]);
    assert!(status["tale"].as_str().unwrap().starts_with("Mochi is back"), "{status}");
    assert!(diary.contains("Mochi hatched!") && diary.contains("You were away"), "{diary}");
    sandbox.ok(&["buy", "apple"]);
    let files = sandbox.files().into_keys().filter(|it| it.starts_with(sandbox.root.join("saves")));
    let stored: String = files.filter_map(|it| fs::read_to_string(it).ok()).collect();
    assert!(stored.contains("narrator-event-hatched"));
    for prose in ["is back", "hatched!", "You were away", "time away", "brought home"] {
        assert!(!stored.contains(prose), "{prose}");
    }
}

#[test]
fn a_mistake_in_a_hand_edit_is_placed_on_its_line() {
    let sandbox = Sandbox::with_pet();
    let save = fs::read_to_string(sandbox.save()).unwrap();
    let line = save.lines().position(|line| line.contains("\"paused\"")).unwrap() + 1;
    let wrong = sandbox.write("wrong.json", save.replace("\"paused\": false", "\"paused\": 7"));
    sandbox.refused(&["inspect", &wrong], &format!("line {line} "));
    let misspelt = sandbox.write("misspelt.json", save.replace("\"summary\"", "\"sumary\""));
    sandbox.refused(&["inspect", &misspelt], "sumary");
}

#[test]
fn a_restore_undoes_the_owners_last_deed_however_long_ago_that_was() {
    let sandbox = Sandbox::with_pet();
    sandbox.refused(&["saves", "restore"], "nothing that can be undone");
    sandbox.live(HOUR);
    let fullness = sandbox.stat("fullness");
    sandbox.ok(&["buy", "apple", "3"]);
    sandbox.live(12 * MINUTE);
    for command in [["react", "done"], ["resume", "--json"], ["restart", "--json"]] {
        sandbox.ok(&command);
    }

    let apples_and_coins = || {
        ["/bag/apple", "/coins"].map(|it| sandbox.status().pointer(it).unwrap().as_i64().unwrap())
    };
    let [apples, coins] = apples_and_coins();
    sandbox.ok(&["saves", "restore"]);
    assert_eq!(apples_and_coins(), [apples - 3, coins + 15]);
    assert!((fullness - 1.0..=fullness).contains(&sandbox.stat("fullness")));
    sandbox.ok(&["saves", "restore"]);
    assert_eq!(apples_and_coins(), [apples, coins]);
}

#[test]
fn an_old_folder_that_is_put_back_is_kept_and_offered_and_the_diary_is_whole() {
    for change in ["rm -r kin/saves; cp -Rp old kin/saves", "cp old/mochi.json kin/saves"] {
        let sandbox = Sandbox::with_pet();
        let shell = |script| {
            assert!(sandbox.program("sh").args(["-c", script]).status().unwrap().success())
        };
        shell("cp -Rp kin/saves old");
        sandbox.leap(40 * DAY);
        sandbox.ok(&["rename", "Later"]);
        let diary = sandbox.diary();
        sandbox.ok(&["stop"]);
        shell(change);

        assert_eq!(sandbox.json(&["start"])["status"]["pet"]["name"], "Later");
        assert!(
            sandbox.warnings().contains("saves restore mochi --backup older-00001"),
            "{change}"
        );
        assert_eq!(kept(&sandbox, "older"), [fs::read(sandbox.path("old/mochi.json")).unwrap()]);
        assert_eq!(sandbox.diary(), diary);
        sandbox.ok(&["saves", "restore", "mochi", "--backup", "older-00001"]);
        assert_eq!(sandbox.status()["pet"]["name"], "Mochi");
    }
}
