//! Copies of one game in format 2 meet after the upgrade.
//!
//! In the fixture, `common` has 200 coins and an egg, and is on an outing. From there, `desk` was
//! played, bought a bow tie and hatched the egg, while `laptop` earned a wage and bought three
//! apples. `gave-way` is the desk after the laptop's save had displaced its own.

use super::*;

fn fixture(path: &str) -> String {
    format!("{}/tests/fixtures/format-2-apart/{path}", env!("CARGO_MANIFEST_DIR"))
}

fn installed(copy: &str) -> Den {
    let den = Den::new();
    assert!(den.program("cp").args(["-R", &fixture(copy), "kin"]).status().unwrap().success());
    den.leap(3 * HOUR);
    den
}

fn bring(den: &Den, from: &str, to: &str) {
    den.write(format!("kin/saves/{to}"), fs::read(fixture(from)).unwrap());
}

fn pets(den: &Den) -> Vec<String> {
    let pets = den.json(&["pets"]);
    pets.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap().into()).collect()
}

/// The finds of both, and of each balance the larger.
#[track_caller]
fn assert_has_both(den: &Den) {
    assert_eq!(pets(den), ["Cat", "Played"]);
    assert_eq!([coins(den), in_the_bag(den, "apple"), in_the_bag(den, "bow-tie")], [197, 5, 1]);
    assert_eq!(in_the_bag(den, "dandelion-clock"), 1, "both came home from one outing");
    assert_eq!(lines_with(den, "Mochi hatched"), 1);
    assert_quiet(den);
}

#[test]
fn two_copies_that_are_upgraded_apart_and_played_on_become_one() {
    let machines = [installed("desk"), installed("laptop")];
    for den in &machines {
        run(den, &["buy biscuit"]);
        assert!(den.backup("format-2").exists());
    }
    let price = 197 - coins(&machines[1]);
    syncing(&machines);

    for den in &machines {
        assert_eq!([coins(den), in_the_bag(den, "biscuit")], [197 - 2 * price, 2]);
        run(den, &["cheat coins 197"]);
        assert_has_both(den);
        assert_eq!([lines_with(den, "now called Played"), lines_with(den, "3 × Apple")], [1, 1]);
    }
}

#[test]
fn a_copy_that_went_on_in_format_2_and_arrives_after_the_upgrade_counts_once() {
    let den = installed("common");
    run(&den, &["buy apple"]);
    assert_eq!(coins(&den), 200 + 10 - 5, "the outing has paid");

    bring(&den, "desk/saves/mochi.json", "mochi.json");
    bring(&den, "desk/saves/mochi.diary.jsonl", "mochi.diary.jsonl");
    assert_eq!(
        [coins(&den), in_the_bag(&den, "apple"), in_the_bag(&den, "cat-egg")],
        [150 - 5, 3, 0]
    );
    assert_eq!(in_the_bag(&den, "dandelion-clock"), 1);
    assert_eq!((pets(&den).len(), lines_with(&den, "Mochi hatched")), (2, 1));
    assert_quiet(&den);

    // The copy that it went on from is no news.
    bring(&den, "common/saves/mochi.json", "mochi.json");
    assert_eq!(coins(&den), 150 - 5);
    assert_quiet(&den);
}

#[test]
fn a_conflict_copy_that_was_already_there_is_merged() {
    let den = installed("laptop");
    bring(&den, "desk/saves/mochi.json", "mochi.sync-conflict-20300107-110000-ABCDEFG.json");
    bring(
        &den,
        "desk/saves/mochi.diary.jsonl",
        "mochi.diary.sync-conflict-20300107-110000-ABCDEFG.jsonl",
    );
    den.ok(&["start"]);
    assert_has_both(&den);
    assert_eq!([lines_with(&den, "now called Played"), lines_with(&den, "3 × Apple")], [1, 1]);
}

#[test]
fn a_game_that_gave_way_in_format_2_is_given_back() {
    let den = installed("gave-way");
    den.ok(&["start"]);
    assert_has_both(&den);
    assert!(den.set_aside().iter().any(|name| name.starts_with("diverged-")));
}

#[test]
fn two_copies_in_format_1_become_one() {
    let save = include_str!("../../fixtures/format-1-games/companion-on-an-outing.json");
    let mut later: Value = serde_json::from_str(save).unwrap();
    let before = later["coins"].as_i64().unwrap();
    later["coins"] = (before + 7).into();
    later["dice"]["state"] = 5.into();

    let machines = [Den::new(), Den::new()];
    for (den, save) in machines.iter().zip([save.to_owned(), later.to_string()]) {
        den.write(den.save(), save);
        den.ok(&["start"]);
    }
    let count = pets(&machines[0]).len();
    syncing(&machines);
    for den in &machines {
        assert_eq!((coins(den), pets(den).len()), (before + 7, count));
        assert_quiet(den);
    }
}

/// The fixture, with the mirrors that format 2 kept for this machine, if it has played, and another.
fn a_shared_data_folder(has_played_here: bool) -> Den {
    let den = Den::new();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2");
    assert!(den.program("cp").args(["-R", fixture, "kin"]).status().unwrap().success());
    den.write("kin/backups/mochi/.own-0123456789abcdef.json", "{}");
    den.write("kin/backups/mochi/daily-00001-2030-01-01.json", "{}");
    if has_played_here {
        let machine = pocketkin_home::machine_name() + &den.home().tag();
        let print = pocketkin_language::text::fingerprint(machine.as_bytes());
        den.write(format!("kin/backups/mochi/.own-{print:016x}.json"), "{}");
    }
    den.ok(&["start"]);
    den
}

#[test]
fn consent_is_kept_by_the_upgrade_and_is_not_cloned_before_or_afterwards() {
    let state = |den: &Den| den.json(&["plugin", "list"])[0]["state"].clone();
    let desk = a_shared_data_folder(true);
    eventually("it runs", || state(&desk) == "running");
    desk.ok(&["stop"]);

    let clone = Den::new();
    assert!(
        clone.program("cp").arg("-R").args([&desk.root, &clone.root]).status().unwrap().success()
    );
    assert_eq!(state(&clone), "needs-consent");

    let newcomer = a_shared_data_folder(false);
    assert_eq!(state(&newcomer), "needs-consent");
    assert!(newcomer.backup("daily-00001-2030-01-01").exists());
    assert!(newcomer.root.join("backups/mochi/daily-00001-2030-01-01.json").exists());
}
