//! The diary is for life, and each pet has a story of its own.

use crate::support::*;

/// 7 January 2030, at 09:00.
const HATCHED: i64 = 1_894_006_800;

/// With a diary in the layout of format 2, which has `a_day` lines for each of `days` days.
fn with_a_long_life(days: i64, a_day: i64) -> Den {
    let den = Den::with_pet();
    let line = |n: i64| {
        let at = HATCHED + DAY * (1 + n / a_day);
        format!("{}\n", json!({"text": format!("Café number {n}."), "kind": "action", "at": at}))
    };
    den.write("kin/saves/mochi.diary.jsonl", (0..days * a_day).map(line).collect::<String>());
    den.leap(days * DAY);
    den
}

fn texts(den: &Den, options: &str) -> Vec<String> {
    let command: Vec<_> = ["diary"].into_iter().chain(options.split(' ')).collect();
    let entries = den.json(&command);
    entries.as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap().into()).collect()
}

fn numbered(numbers: std::ops::Range<i64>) -> Vec<String> {
    numbers.map(|n| format!("Café number {n}.")).collect()
}

#[test]
fn any_part_of_a_long_life_can_be_read_oldest_first() {
    let den = with_a_long_life(700, 7);
    assert_eq!(texts(&den, "--to 2030-01-07"), ["Mochi hatched!"]);
    assert_eq!(texts(&den, "--from 2030-01-31 --to 2030-02-01"), numbered(23 * 7..25 * 7));
    assert_eq!(texts(&den, "--from 2031-02 --to 2031-02").len(), 28 * 7);
    assert_eq!(texts(&den, "--from 2030-01-08 -n 2"), numbered(0..2));
    assert_eq!(texts(&den, "--to 2030-01-08 -n 2"), numbered(5..7));

    // These take several answers, which end in the middle of a second.
    assert_eq!(texts(&den, "--search cafe --from 2030"), numbered(0..4900));
    assert_eq!(texts(&den, "--search CAFÉ"), numbered(0..4900));
    assert_eq!(texts(&den, "--search cafe -n 2003"), numbered(2897..4900));
    assert_eq!(den.json(&["diary", "--search", "4321 number"])[0]["text"], "Café number 4321.");
    assert_eq!(texts(&den, "--search num -n 1"), numbered(4899..4900));
    assert!(den.ok(&["diary", "--search", "umber"]).contains("nothing like that"));
    assert!(den.ok(&["diary", "--search", "dragon"]).contains("nothing like that"));
}

#[test]
fn a_date_that_makes_no_sense_is_refused_with_the_way_to_write_one() {
    let den = Den::with_pet();
    for (options, reason) in [
        ("--from 07-01-2030", "year first"),
        ("--to 2030-02-30", "year first"),
        ("--from 2031 --to 2030", "swap"),
    ] {
        let command: Vec<_> = ["diary"].into_iter().chain(options.split(' ')).collect();
        let output = den.run(&command);
        assert!(
            output.status.code() == Some(2) && text(&output.stderr).contains(reason),
            "{options}"
        );
    }
    assert_eq!(texts(&den, "--from 1000 --to 9999"), ["Mochi hatched!"]);
}

#[test]
fn a_whole_life_moves_house() {
    let den = with_a_long_life(400, 30);
    let moved = Den::new();
    den.ok(&["export", "out.kin"]);
    moved.leap(400 * DAY);
    moved.ok(&["import", den.path("out.kin").to_str().unwrap()]);
    assert_eq!(moved.diary(), den.diary());
}

#[test]
fn a_pet_keeps_its_id_its_chart_and_its_reasons_while_another_is_active() {
    let den = Den::with_pet();
    let id = den.status()["pet"]["id"].as_str().unwrap().to_owned();
    assert_eq!(den.json(&["feed"])["pet"], id);
    den.live(2 * HOUR);
    den.ok(&["cheat", "give", "cat-egg"]);
    let kitten = den.json(&["hatch"])["pet"].as_str().unwrap().to_owned();

    let charted = || {
        let samples = den.wire().call("history", json!({}));
        samples
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["pet"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert!(kitten != id && !den.ok(&["why"]).contains("feed"));
    assert_eq!(charted(), [kitten.as_str()]);

    den.ok(&["rename", "Mochi"]);
    den.ok(&["pets", "switch", &id]);
    den.ok(&["restart"]);
    assert!(den.ok(&["why"]).contains("your care: feed"));
    assert_eq!(charted(), [id.as_str(); 3]);
    assert_eq!(den.json(&["pets"])[1]["id"], kitten);
    assert_eq!(den.json(&["diary", "--search", "meal"])[0]["pet"], id);
}

#[test]
fn every_life_that_has_ended_is_in_the_hall_of_fame() {
    let den = Den::new();
    den.ok(&["new", "Mochi", "--rules", "dynpet"]);
    for _ in 0..3 {
        den.ok(&["cheat", "set", "health", "0"]);
    }
    let records = den.json(&["records"]);
    assert_eq!(records.as_array().unwrap().iter().filter(|it| it["outcome"] == "died").count(), 3);
}
