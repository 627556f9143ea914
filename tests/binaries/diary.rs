//! The diary is for life, and each pet has a story of its own.

use crate::support::*;

/// 7 January 2030, at 09:00.
const HATCHED: i64 = 1_894_006_800;

/// With a diary in the layout of format 2, which has `a_day` lines for each of `days` days.
fn with_a_long_life(days: i64, a_day: i64) -> Sandbox {
    let sandbox = Sandbox::with_pet();
    let line = |n: i64| {
        let at = HATCHED + DAY * (1 + n / a_day);
        format!("{}\n", json!({"text": format!("Café number {n}."), "kind": "action", "at": at}))
    };
    sandbox.write("kin/saves/mochi.diary.jsonl", (0..days * a_day).map(line).collect::<String>());
    sandbox.leap(days * DAY);
    sandbox
}

fn texts(sandbox: &Sandbox, options: &str) -> Vec<String> {
    let command: Vec<_> = ["diary"].into_iter().chain(options.split(' ')).collect();
    let entries = sandbox.json(&command);
    entries.as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap().into()).collect()
}

fn numbered(numbers: std::ops::Range<i64>) -> Vec<String> {
    numbers.map(|n| format!("Café number {n}.")).collect()
}

#[test]
fn any_part_of_a_long_life_can_be_read_oldest_first() {
    let sandbox = with_a_long_life(700, 7);
    assert_eq!(texts(&sandbox, "--to 2030-01-07"), ["Mochi hatched!"]);
    assert_eq!(texts(&sandbox, "--from 2030-01-31 --to 2030-02-01"), numbered(23 * 7..25 * 7));
    assert_eq!(texts(&sandbox, "--from 2031-02 --to 2031-02").len(), 28 * 7);
    assert_eq!(texts(&sandbox, "--from 2030-01-08 -n 2"), numbered(0..2));
    assert_eq!(texts(&sandbox, "--to 2030-01-08 -n 2"), numbered(5..7));

    // These take several answers, which end in the middle of a second.
    assert_eq!(texts(&sandbox, "--search cafe --from 2030"), numbered(0..4900));
    assert_eq!(texts(&sandbox, "--search CAFÉ"), numbered(0..4900));
    assert_eq!(texts(&sandbox, "--search cafe -n 2003"), numbered(2897..4900));
    assert_eq!(sandbox.json(&["diary", "--search", "4321 number"])[0]["text"], "Café number 4321.");
    assert_eq!(texts(&sandbox, "--search num -n 1"), numbered(4899..4900));
    assert!(sandbox.ok(&["diary", "--search", "umber"]).contains("nothing like that"));
    assert!(sandbox.ok(&["diary", "--search", "dragon"]).contains("nothing like that"));
}

#[test]
fn a_date_that_makes_no_sense_is_refused_with_the_way_to_write_one() {
    let sandbox = Sandbox::with_pet();
    for (options, reason) in [
        ("--from 07-01-2030", "year first"),
        ("--to 2030-02-30", "year first"),
        ("--from 2031 --to 2030", "swap"),
    ] {
        let command: Vec<_> = ["diary"].into_iter().chain(options.split(' ')).collect();
        let output = sandbox.run(&command);
        assert!(
            output.status.code() == Some(2) && text(&output.stderr).contains(reason),
            "{options}"
        );
    }
    assert_eq!(texts(&sandbox, "--from 1000 --to 9999"), ["Mochi hatched!"]);
}

#[test]
fn a_whole_life_moves_house() {
    let sandbox = with_a_long_life(400, 30);
    let moved = Sandbox::new();
    sandbox.ok(&["export", "out.kin"]);
    moved.leap(400 * DAY);
    moved.ok(&["import", sandbox.path("out.kin").to_str().unwrap()]);
    assert_eq!(moved.diary(), sandbox.diary());
}

#[test]
fn a_pet_keeps_its_id_its_chart_and_its_reasons_while_another_is_active() {
    let sandbox = Sandbox::with_pet();
    let id = sandbox.status()["pet"]["id"].as_str().unwrap().to_owned();
    assert_eq!(sandbox.json(&["feed"])["pet"], id);
    sandbox.live(2 * HOUR);
    sandbox.ok(&["cheat", "give", "cat-egg"]);
    let kitten = sandbox.json(&["hatch"])["pet"].as_str().unwrap().to_owned();

    let charted = || {
        let samples = sandbox.wire().call("history", json!({}));
        samples
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["pet"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert!(kitten != id && !sandbox.ok(&["why"]).contains("feed"));
    assert_eq!(charted(), [kitten.as_str()]);

    sandbox.ok(&["rename", "Mochi"]);
    sandbox.ok(&["pets", "switch", &id]);
    sandbox.ok(&["restart"]);
    assert!(sandbox.ok(&["why"]).contains("your care: feed"));
    assert_eq!(charted(), [id.as_str(); 3]);
    assert_eq!(sandbox.json(&["pets"])[1]["id"], kitten);
    assert_eq!(sandbox.json(&["diary", "--search", "meal"])[0]["pet"], id);
}

#[test]
fn every_life_that_has_ended_is_in_the_hall_of_fame() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["new", "Mochi", "--rules", "dynpet"]);
    for _ in 0..3 {
        sandbox.ok(&["cheat", "set", "health", "0"]);
    }
    let records = sandbox.json(&["records"]);
    assert_eq!(records.as_array().unwrap().iter().filter(|it| it["outcome"] == "died").count(), 3);
}
