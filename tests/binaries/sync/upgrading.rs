//! Copies of one game in format 2 meet after the upgrade.
//!
//! In the fixture, `common` has 200 coins and an egg, and is on an outing. From there, `desk` was
//! played, bought a bow tie and hatched the egg, while `laptop` earned a wage and bought three
//! apples. `gave-way` is the desk after the laptop's save had displaced its own.

use super::*;

fn fixture(path: &str) -> String {
    format!("{}/tests/fixtures/format-2-apart/{path}", env!("CARGO_MANIFEST_DIR"))
}

fn installed(copy: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    assert!(sandbox.program("cp").args(["-R", &fixture(copy), "kin"]).status().unwrap().success());
    sandbox.leap(3 * HOUR);
    sandbox
}

fn bring(sandbox: &Sandbox, from: &str, to: &str) {
    sandbox.write(format!("kin/saves/{to}"), fs::read(fixture(from)).unwrap());
}

fn pets(sandbox: &Sandbox) -> Vec<String> {
    let pets = sandbox.json(&["pets"]);
    pets.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap().into()).collect()
}

/// The finds of both, and of each balance the larger.
#[track_caller]
fn assert_has_both(sandbox: &Sandbox) {
    assert_eq!(pets(sandbox), ["Cat", "Played"]);
    assert_eq!(
        [coins(sandbox), in_the_bag(sandbox, "apple"), in_the_bag(sandbox, "bow-tie")],
        [197, 5, 1]
    );
    assert_eq!(in_the_bag(sandbox, "dandelion-clock"), 1, "both came home from one outing");
    assert_eq!(lines_with(sandbox, "Mochi hatched"), 1);
    assert_quiet(sandbox);
}

#[test]
fn two_copies_that_are_upgraded_apart_and_played_on_become_one() {
    let machines = [installed("desk"), installed("laptop")];
    for sandbox in &machines {
        run(sandbox, &["buy biscuit"]);
        assert!(sandbox.backup("format-2").exists());
    }
    let price = 197 - coins(&machines[1]);
    syncing(&machines);

    for sandbox in &machines {
        assert_eq!([coins(sandbox), in_the_bag(sandbox, "biscuit")], [197 - 2 * price, 2]);
        run(sandbox, &["cheat coins 197"]);
        assert_has_both(sandbox);
        assert_eq!(
            [lines_with(sandbox, "now called Played"), lines_with(sandbox, "3 × Apple")],
            [1, 1]
        );
    }
}

#[test]
fn a_copy_that_went_on_in_format_2_and_arrives_after_the_upgrade_counts_once() {
    let sandbox = installed("common");
    run(&sandbox, &["buy apple"]);
    assert_eq!(coins(&sandbox), 200 + 10 - 5, "the outing has paid");

    bring(&sandbox, "desk/saves/mochi.json", "mochi.json");
    bring(&sandbox, "desk/saves/mochi.diary.jsonl", "mochi.diary.jsonl");
    assert_eq!(
        [coins(&sandbox), in_the_bag(&sandbox, "apple"), in_the_bag(&sandbox, "cat-egg")],
        [150 - 5, 3, 0]
    );
    assert_eq!(in_the_bag(&sandbox, "dandelion-clock"), 1);
    assert_eq!((pets(&sandbox).len(), lines_with(&sandbox, "Mochi hatched")), (2, 1));
    assert_quiet(&sandbox);

    // The copy that it went on from is no news.
    bring(&sandbox, "common/saves/mochi.json", "mochi.json");
    assert_eq!(coins(&sandbox), 150 - 5);
    assert_quiet(&sandbox);
}

#[test]
fn a_conflict_copy_that_was_already_there_is_merged() {
    let sandbox = installed("laptop");
    bring(&sandbox, "desk/saves/mochi.json", "mochi.sync-conflict-20300107-110000-ABCDEFG.json");
    bring(
        &sandbox,
        "desk/saves/mochi.diary.jsonl",
        "mochi.diary.sync-conflict-20300107-110000-ABCDEFG.jsonl",
    );
    sandbox.ok(&["start"]);
    assert_has_both(&sandbox);
    assert_eq!(
        [lines_with(&sandbox, "now called Played"), lines_with(&sandbox, "3 × Apple")],
        [1, 1]
    );
}

#[test]
fn a_game_that_gave_way_in_format_2_is_given_back() {
    let sandbox = installed("gave-way");
    sandbox.ok(&["start"]);
    assert_has_both(&sandbox);
    assert!(sandbox.set_aside().iter().any(|name| name.starts_with("diverged-")));
}

#[test]
fn two_copies_in_format_1_become_one() {
    let save = include_str!("../../fixtures/format-1-games/companion-on-an-outing.json");
    let mut later: Value = serde_json::from_str(save).unwrap();
    let before = later["coins"].as_i64().unwrap();
    later["coins"] = (before + 7).into();
    later["dice"]["state"] = 5.into();

    let machines = [Sandbox::new(), Sandbox::new()];
    for (sandbox, save) in machines.iter().zip([save.to_owned(), later.to_string()]) {
        sandbox.write(sandbox.save(), save);
        sandbox.ok(&["start"]);
    }
    let count = pets(&machines[0]).len();
    syncing(&machines);
    for sandbox in &machines {
        assert_eq!((coins(sandbox), pets(sandbox).len()), (before + 7, count));
        assert_quiet(sandbox);
    }
}

/// The fixture, with the mirrors that format 2 kept for this machine, if it has played, and another.
fn a_shared_data_folder(has_played_here: bool) -> Sandbox {
    let sandbox = Sandbox::new();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2");
    assert!(sandbox.program("cp").args(["-R", fixture, "kin"]).status().unwrap().success());
    sandbox.write("kin/backups/mochi/.own-0123456789abcdef.json", "{}");
    sandbox.write("kin/backups/mochi/daily-00001-2030-01-01.json", "{}");
    if has_played_here {
        let machine = pocketkin_home::machine_name() + &sandbox.home().tag();
        let print = pocketkin_language::text::fingerprint(machine.as_bytes());
        sandbox.write(format!("kin/backups/mochi/.own-{print:016x}.json"), "{}");
    }
    sandbox.ok(&["start"]);
    sandbox
}

#[test]
fn consent_is_kept_by_the_upgrade_and_is_not_cloned_before_or_afterwards() {
    let state = |sandbox: &Sandbox| sandbox.json(&["plugin", "list"])[0]["state"].clone();
    let desk = a_shared_data_folder(true);
    eventually("it runs", || state(&desk) == "running");
    desk.ok(&["stop"]);

    let clone = Sandbox::new();
    assert!(
        clone.program("cp").arg("-R").args([&desk.root, &clone.root]).status().unwrap().success()
    );
    assert_eq!(state(&clone), "needs-consent");

    let newcomer = a_shared_data_folder(false);
    assert_eq!(state(&newcomer), "needs-consent");
    assert!(newcomer.backup("daily-00001-2030-01-01").exists());
    assert!(newcomer.root.join("backups/mochi/daily-00001-2030-01-01.json").exists());
}
