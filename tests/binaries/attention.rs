//! The budget for interruptions.

use crate::support::*;

fn starve(den: &Den) {
    den.ok(&["cheat", "set", "fullness", "20"]);
}

#[test]
fn a_warning_waits_for_a_listener_and_is_not_repeated_after_a_restart() {
    let den = Den::with_pet();
    let mut bar = den.wire();
    bar.call("subscribe", json!({"notices": false}));
    starve(&den);
    assert!(bar.events("notice").is_empty());
    assert_eq!(den.subscriber().events("notice")[0]["notice"]["action"], "feed");
    den.end_daemon(Signal::KILL);
    den.ok(&["start"]);
    let mut wire = den.subscriber();
    den.live(20 * MINUTE);
    assert!(wire.events("notice").is_empty());
    den.ok(&["feed"]);
    assert_eq!(wire.events("notice-closed").len(), 1);
}

#[test]
fn popups_are_ten_minutes_apart_and_six_a_day() {
    let den = Den::with_pet();
    let mut wire = den.subscriber();
    for round in 1..=7 {
        starve(&den);
        den.ok(&["cheat", "set", "fullness", "90"]);
        starve(&den);
        assert_eq!(wire.events("notice").len(), round.min(6));
        den.ok(&["cheat", "set", "fullness", "90"]);
        den.leap(10 * MINUTE);
    }
}

#[test]
fn nothing_interrupts_in_quiet_hours_or_boss_mode_but_the_status_warns() {
    for (quiet, ends_after) in
        [(&["config", "set", "bedtime", "08:00-09:01"][..], 60), (&["boss", "30s"], 30)]
    {
        let den = Den::with_pet();
        let mut wire = den.subscriber();
        den.ok(quiet);
        starve(&den);
        assert!(wire.events("notice").is_empty() && den.warnings().contains("hungry"));
        den.live(ends_after);
        assert_eq!(wire.events("notice").len(), 1);
    }
}

#[test]
fn sayings_have_an_allowance_of_their_own() {
    let den = Den::with_pet();
    let mut wire = den.subscriber();
    for _ in 0..8 {
        wire.call("say", json!({"text": "Stretch!"}));
        den.leap(10 * MINUTE);
    }
    assert_eq!(wire.events("notice").len(), 3);
    starve(&den);
    assert_eq!(wire.events("notice").len(), 4);
}

#[test]
fn word_of_an_ending_that_was_missed_does_not_come_for_ever() {
    let den = Den::new();
    den.ok(&["new", "Mochi", "--rules", "mypet-cat"]);
    let mut wire = den.subscriber();
    den.live(365);
    let notices = wire.events("notice");
    wire.call("notice.missed", json!({"id": notices.last().unwrap()["notice"]["id"]}));
    assert_eq!(wire.events("notice").len(), notices.len());
}
