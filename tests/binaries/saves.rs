//! The pet cannot be lost.

use crate::support::*;
use std::fs;

fn kept(den: &Den, word: &str) -> Vec<Vec<u8>> {
    let files = fs::read_dir(den.home().backups().join("mochi")).unwrap().map(|file| file.unwrap());
    let files = files.filter(|file| file.file_name().to_string_lossy().starts_with(word));
    files.map(|file| fs::read(file.path()).unwrap()).collect()
}

/// Set `POCKETKIN_TEST_KILLS` for more rounds.
#[test]
fn no_acknowledged_action_is_lost_to_a_kill() {
    let den = Den::with_pet();
    let rounds = std::env::var("POCKETKIN_TEST_KILLS").map_or(25, |rounds| rounds.parse().unwrap());
    let (mut sent, mut acknowledged, mut luck) = (0u64, 0, 1u64);
    den.ok(&["rename", "0"]);
    for _ in 0..rounds {
        let (mut wire, pid) = (den.wire(), den.daemon_pid().unwrap());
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
        eventually("the daemon has gone", || den.daemon_pid().is_none());
        let status = den.json(&["start"])["status"].clone();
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
        let den = Den::with_pet();
        den.ok(&["rename", "Latest"]);
        den.ok(&["stop"]);
        let damaged = spoil(fs::read(den.save()).unwrap());
        fs::write(den.save(), &damaged).unwrap();
        assert!(text(&den.run(&["start"]).stderr).contains("was damaged"));
        assert_eq!(den.status()["pet"]["name"], "Latest");
        assert_eq!(kept(&den, "damaged"), [damaged]);
    }
}

#[test]
fn with_no_good_backup_or_a_newer_format_nothing_is_touched() {
    for (contents, reason) in
        [("{\"form", "no good backup"), ("{\"format\": 99}", "newer Pocketkin")]
    {
        let den = Den::with_pet();
        den.ok(&["stop"]);
        fs::write(den.save(), contents).unwrap();
        if reason == "no good backup" {
            fs::remove_dir_all(den.root.join("backups")).unwrap();
        }
        den.refused(&["feed"], reason);
        assert!(den.status()["pet"].is_null() && den.warnings().contains(reason));
        den.ok(&["stop"]);
        assert_eq!(fs::read_to_string(den.save()).unwrap(), contents);
    }
}

#[test]
fn a_read_error_is_not_damage() {
    let den = Den::with_pet();
    den.ok(&["stop"]);
    fs::rename(den.save(), den.path("away")).unwrap();
    fs::create_dir(den.save()).unwrap();
    den.refused(&["feed"], "could not read");
    assert!(kept(&den, "damaged").is_empty());
    fs::remove_dir(den.save()).unwrap();
    fs::rename(den.path("away"), den.save()).unwrap();
    den.ok(&["feed"]);
}

/// Lets the daemon write no more than this to any file, as a full disk would.
#[cfg(target_os = "linux")]
fn limit_writing(den: &Den, bytes: Option<u64>) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let daemon = Pid::from_raw(den.daemon_pid().unwrap() as i32);
    prlimit(daemon, Resource::Fsize, Rlimit { current: bytes, maximum: None }).unwrap();
}

#[cfg(target_os = "linux")]
fn with_a_daemon_that_survives_a_limit() -> Den {
    let den = Den::new();
    assert!(
        den.program("sh")
            .args(["-c", "trap '' XFSZ; pocketkin new Mochi --seed 1"])
            .output()
            .unwrap()
            .status
            .success()
    );
    den
}

#[cfg(target_os = "linux")]
#[test]
fn an_action_that_cannot_be_saved_did_not_happen() {
    let den = with_a_daemon_that_survives_a_limit();
    limit_writing(&den, Some(100));
    den.refused(&["feed"], "Nothing was changed");
    assert_eq!(den.stat("fullness"), 60.0);
    assert_eq!(den.warnings().matches("cannot be saved").count(), 1);
    limit_writing(&den, None);
    assert_eq!(den.warnings(), "[]");
}

#[test]
fn trouble_with_backups_refuses_nothing() {
    let den = Den::with_pet();
    fs::remove_dir_all(den.root.join("backups")).unwrap();
    fs::write(den.root.join("backups"), "in the way").unwrap();
    den.ok(&["feed"]);
}

#[test]
fn a_hand_edit_is_adopted_and_both_versions_are_kept() {
    let den = Den::with_pet();
    fs::write(den.save(), fs::read_to_string(den.save()).unwrap().replace("Mochi", "Edited"))
        .unwrap();
    assert_eq!(den.status()["pet"]["name"], "Edited");
    assert!(den.warnings().contains("changed outside"));
    assert!(text(&kept(&den, "replaced")[0]).contains("Mochi"));
    fs::write(den.save(), "oops").unwrap();
    assert_eq!(den.status()["pet"]["name"], "Edited");
    assert_eq!(kept(&den, "damaged"), [b"oops"]);
}

#[test]
fn fourteen_daily_backups_are_kept_and_a_wrong_clock_prunes_none() {
    let den = Den::with_pet();
    for _ in 0..16 {
        den.leap(DAY);
        den.ok(&["cuddle"]);
    }
    let before = kept(&den, "daily");
    assert_eq!(before.len(), 14);
    for leap in [365 * DAY, -365 * DAY, -30 * DAY] {
        den.leap(leap);
        den.ok(&["cuddle"]);
    }
    assert!(before.iter().all(|backup| kept(&den, "daily").contains(backup)));
}

#[test]
fn saves_are_never_replaced_and_a_deleted_one_comes_back() {
    let den = Den::with_pet();
    den.refused(&["new", "mochi"], "already a save");
    den.ok(&["new", "Tofu", "--species", "cat"]);
    den.refused(&["saves", "delete", "mochi"], "--yes");
    den.ok(&["saves", "delete", "mochi", "--yes"]);
    assert!(!den.save().exists());
    den.ok(&["saves", "restore", "mochi"]);
    den.ok(&["rename", "Mistake"]);
    den.ok(&["saves", "restore"]);
    assert_eq!(den.status()["pet"]["name"], "Mochi");
    den.ok(&["saves", "open", "TOFU"]);
    den.ok(&["restart"]);
    assert_eq!(den.status()["pet"]["species"], "cat");
}

#[test]
fn a_save_whose_rules_have_gone_stands_still_and_names_them() {
    let den = Den::new();
    let rules = include_str!("../../shared/builtin/rules/companion.toml");
    let path = den.write("kin/rules/mine.toml", rules);
    den.ok(&["new", "Mochi", "--rules", "mine"]);
    fs::remove_file(path).unwrap();
    den.refused(&["feed"], "`mine` is missing");
    den.live(HOUR);
    assert_eq!(den.stat("fullness"), 60.0);
    den.write("kin/rules/mine.toml", rules);
    den.ok(&["feed"]);
}

#[test]
fn sigterm_saves() {
    let den = Den::with_pet();
    den.live(7 * MINUTE);
    let fullness = den.stat("fullness");
    assert!(fullness < 60.0);
    den.end_daemon(Signal::TERM);
    assert_eq!(den.json(&["start"])["status"]["pet"]["stats"]["fullness"], fullness);
}

#[test]
fn a_hand_edit_made_while_stopped_is_adopted_and_its_news_stands_until_it_can_be_seen() {
    let den = Den::with_pet();
    den.ok(&["stop"]);
    fs::write(den.save(), fs::read_to_string(den.save()).unwrap().replace("Mochi", "Edited"))
        .unwrap();
    den.ok(&["start"]);
    den.live(2 * HOUR);
    assert!(den.status()["pet"]["name"] == "Edited" && den.warnings().contains("changed outside"));
    assert!(text(&kept(&den, "replaced")[0]).contains("Mochi"));
}

#[test]
fn the_backups_alone_bring_back_every_pet_but_a_deleted_one() {
    let den = Den::with_pet();
    for command in ["new Tofu", "new Gone", "saves delete gone --yes", "stop"] {
        den.ok(&command.split(' ').collect::<Vec<_>>());
    }
    for folder in ["saves", "state"] {
        fs::remove_dir_all(den.root.join(folder)).unwrap();
    }
    assert!(text(&den.run(&["start"]).stderr).contains("was missing, and has been restored"));
    assert_eq!(den.status()["pet"]["name"], "Tofu");
    den.refused(&["new", "Mochi"], "already a save");
    den.refused(&["saves", "open", "gone"], "gone");
    den.ok(&["saves", "open", "mochi"]);
    assert_eq!(den.status()["pet"]["name"], "Mochi");
}

#[cfg(target_os = "linux")]
#[test]
fn a_save_that_cannot_be_written_can_still_be_exported_and_stop_tells_the_truth() {
    let den = with_a_daemon_that_survives_a_limit();
    den.ok(&["rename", "Rescued"]);
    limit_writing(&den, Some(100));
    den.ok(&["export", "out.kin"]);
    assert_eq!(den.json(&["inspect", "out.kin"])["pets"], json!(["Rescued"]));
    let said = den.ok(&["stop"]);
    assert!(said.contains("could not be written") && !said.contains("is saved"), "{said}");
}

#[test]
fn an_export_that_fails_leaves_the_last_one_whole() {
    let den = Den::with_pet();
    for (file, command) in
        [("out.kin", "export --yes out.kin"), ("out.png", "pack preview -o out.png")]
    {
        den.write(format!("out/{file}"), "the last one");
        let script = format!("cd out; trap '' XFSZ; ulimit -f 1; pocketkin {command}");
        let output = den.program("sh").args(["-c", &script]).output().unwrap();
        assert!(text(&output.stderr).contains("could not write"), "{output:?}");
        assert_eq!(fs::read_to_string(den.path("out").join(file)).unwrap(), "the last one");
    }
    assert_eq!(fs::read_dir(den.path("out")).unwrap().count(), 2);
}

#[test]
fn no_save_is_written_that_is_too_large_to_read() {
    let den = Den::with_pet();
    let mut save: Value = serde_json::from_slice(&fs::read(den.save()).unwrap()).unwrap();
    save["summary"] = "".into();
    save["summary"] = "x".repeat((16 << 20) - save.to_string().len()).into();
    den.refused(&["import", &den.write("large.json", save.to_string())], "larger than 16 MiB");
    den.write("kin/saves/mochi.json", save.to_string());
    den.refused(&["rename", "Larger"], "larger than 16 MiB");
    assert!(fs::metadata(den.save()).unwrap().len() <= 16 << 20);
}

#[test]
fn a_linked_save_stays_a_link_while_its_target_is_away() {
    let den = Den::with_pet();
    den.ok(&["stop"]);
    fs::rename(den.save(), den.path("unmounted")).unwrap();
    std::os::unix::fs::symlink(den.path("synced"), den.save()).unwrap();
    den.refused(&["feed"], "could not read");
    fs::rename(den.path("unmounted"), den.path("synced")).unwrap();
    den.ok(&["feed"]);
    assert!(den.save().is_symlink());
}

#[test]
fn a_save_that_is_ahead_of_its_backups_is_no_news() {
    let den = Den::with_pet();
    let latest = den.backup("latest");
    let stale = fs::read(&latest).unwrap();
    den.ok(&["feed"]);
    den.ok(&["stop"]);
    fs::write(latest, stale).unwrap();
    assert_eq!(den.json(&["start"])["status"]["warnings"], json!([]));
}

#[test]
fn a_damaged_mirror_never_pushes_out_the_backup_before_it() {
    let den = Den::with_pet();
    let read = |name: &str| fs::read(den.backup(name)).unwrap();
    let first = read("latest");
    den.ok(&["feed"]);
    assert_eq!(read("previous"), first);
    den.write(den.backup("latest"), "{");
    den.ok(&["cuddle"]);
    assert_eq!(read("previous"), first);
    assert_eq!(read("latest"), fs::read(den.save()).unwrap());
}

#[test]
fn what_a_crash_left_half_written_is_removed_once_nothing_can_be_writing_it() {
    let den = Den::with_pet();
    den.ok(&["stop"]);
    let [old, new] = ["old", "new"].map(|it| {
        den.write(den.backup("").with_file_name(format!(".pocketkin-writing-{it}")), "{")
    });
    fs::File::open(&old).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    den.ok(&["start"]);
    assert_eq!([old, new].map(|path| fs::exists(path).unwrap()), [false, true]);
}

#[test]
fn a_save_and_its_diary_keep_messages_and_not_their_english() {
    let den = Den::with_pet();
    den.ok(&["outing", "10m"]);
    den.leap(3 * HOUR);
    let (status, diary) = (den.json(&["start"])["status"].clone(), den.ok(&["diary"]));
    assert!(status["tale"].as_str().unwrap().starts_with("Mochi is back"), "{status}");
    assert!(diary.contains("Mochi hatched!") && diary.contains("You were away"), "{diary}");
    den.ok(&["buy", "apple"]);
    let files = den.files().into_keys().filter(|it| it.starts_with(den.root.join("saves")));
    let stored: String = files.filter_map(|it| fs::read_to_string(it).ok()).collect();
    assert!(stored.contains("narrator-event-hatched"));
    for prose in ["is back", "hatched!", "You were away", "time away", "brought home"] {
        assert!(!stored.contains(prose), "{prose}");
    }
}

#[test]
fn a_mistake_in_a_hand_edit_is_placed_on_its_line() {
    let den = Den::with_pet();
    let save = fs::read_to_string(den.save()).unwrap();
    let line = save.lines().position(|line| line.contains("\"paused\"")).unwrap() + 1;
    let wrong = den.write("wrong.json", save.replace("\"paused\": false", "\"paused\": 7"));
    den.refused(&["inspect", &wrong], &format!("line {line} "));
    let misspelt = den.write("misspelt.json", save.replace("\"summary\"", "\"sumary\""));
    den.refused(&["inspect", &misspelt], "sumary");
}

#[test]
fn a_restore_undoes_the_owners_last_deed_however_long_ago_that_was() {
    let den = Den::with_pet();
    den.refused(&["saves", "restore"], "nothing that can be undone");
    den.live(HOUR);
    let fullness = den.stat("fullness");
    den.ok(&["buy", "apple", "3"]);
    den.live(12 * MINUTE);
    for command in [["react", "done"], ["resume", "--json"], ["restart", "--json"]] {
        den.ok(&command);
    }

    let apples_and_coins =
        || ["/bag/apple", "/coins"].map(|it| den.status().pointer(it).unwrap().as_i64().unwrap());
    let [apples, coins] = apples_and_coins();
    den.ok(&["saves", "restore"]);
    assert_eq!(apples_and_coins(), [apples - 3, coins + 15]);
    assert!((fullness - 1.0..=fullness).contains(&den.stat("fullness")));
    den.ok(&["saves", "restore"]);
    assert_eq!(apples_and_coins(), [apples, coins]);
}

#[test]
fn an_old_folder_that_is_put_back_is_kept_and_offered_and_the_diary_is_whole() {
    for change in ["rm -r kin/saves; cp -Rp old kin/saves", "cp old/mochi.json kin/saves"] {
        let den = Den::with_pet();
        let shell =
            |script| assert!(den.program("sh").args(["-c", script]).status().unwrap().success());
        shell("cp -Rp kin/saves old");
        den.leap(40 * DAY);
        den.ok(&["rename", "Later"]);
        let diary = den.diary();
        den.ok(&["stop"]);
        shell(change);

        assert_eq!(den.json(&["start"])["status"]["pet"]["name"], "Later");
        assert!(den.warnings().contains("saves restore mochi --backup older-00001"), "{change}");
        assert_eq!(kept(&den, "older"), [fs::read(den.path("old/mochi.json")).unwrap()]);
        assert_eq!(den.diary(), diary);
        den.ok(&["saves", "restore", "mochi", "--backup", "older-00001"]);
        assert_eq!(den.status()["pet"]["name"], "Mochi");
    }
}
