//! The pet is fair about time.

use crate::support::*;

#[track_caller]
fn assert_one_gentle_absence(den: &Den, wire: &mut Wire, length: &str) {
    let status = den.status();
    assert!(status["summary"].as_str().unwrap().contains(length), "{status}");
    assert_eq!((&status["warnings"], &status["pet"]["stats"]["bond"]), (&json!([]), &json!(250.0)));
    assert_eq!(wire.events("notice").len(), 1);
}

#[test]
fn a_stopped_daemon_is_one_absence() {
    let den = Den::with_pet();
    den.ok(&["stop"]);
    den.leap(21 * DAY);
    den.ok(&["start"]);
    assert_one_gentle_absence(&den, &mut den.subscriber(), "21 days");
    assert_eq!(den.status()["pet"]["age"], 21.0);
}

#[test]
fn a_frozen_daemon_is_one_absence() {
    let den = Den::with_pet();
    let mut wire = den.subscriber();
    signal(den.daemon_pid().unwrap(), Signal::STOP);
    den.leap(3 * DAY);
    signal(den.daemon_pid().unwrap(), Signal::CONT);
    assert_one_gentle_absence(&den, &mut wire, "3 days");
}

#[test]
fn ten_years_away_is_one_absence() {
    let den = Den::with_pet();
    let mut wire = den.subscriber();
    den.leap(3653 * DAY);
    assert_one_gentle_absence(&den, &mut wire, "10 years");
}

#[test]
fn a_sleeping_laptops_brief_wakes_are_one_absence() {
    let den = Den::with_pet();
    let mut wire = den.subscriber();
    for _ in 0..10 {
        den.leap(HOUR);
        den.live(20);
    }
    assert_one_gentle_absence(&den, &mut wire, "10 hours");
    assert_eq!(wire.events("absence").len(), 1);
}

#[test]
fn a_clock_set_back_harms_nothing_and_freezes_nothing() {
    let den = Den::with_pet();
    let before = den.status()["pet"].clone();
    den.leap(-DAY);
    assert_eq!(den.status()["pet"], before);
    den.live(15 * MINUTE);
    assert!(den.stat("fullness") < 60.0);
}

#[test]
fn a_year_ahead_and_back_leaves_the_age_as_it_was() {
    let den = Den::with_pet();
    den.leap(365 * DAY);
    assert_eq!(den.status()["pet"]["age"], 365.0);
    den.ok(&["boss", "10s"]);
    den.leap(-365 * DAY);
    assert_eq!(den.status()["pet"]["age"], 0.0);
    den.live(10);
    assert!(den.status()["boss_until"].is_null());
}

#[test]
fn the_daemon_wakes_by_itself_on_the_real_clock() {
    let den = Den::new().on_the_real_clock();
    let rules = "format = 1\nname = 'Fast'\nspecies = 'dog'\nstats.fullness = { start = 100 }\n\
                 drift = [{ name = 'hunger', every = '200ms', changes = { fullness = -1 } }]";
    den.write("kin/rules/fast.toml", rules);
    den.ok(&["new", "Mochi", "--rules", "fast"]);
    let mut lines = std::io::BufRead::lines(den.subscriber().stream);
    assert!(lines.nth(2).unwrap().unwrap().contains(r#""cause":{"kind":"time","name":"hunger"}"#));
}

#[test]
fn a_clock_reset_to_the_distant_past_and_then_corrected_costs_nothing() {
    let den = Den::with_pet();
    den.leap(10 * DAY);
    den.ok(&["cuddle"]);
    for leap in [-11_000 * DAY, 11_000 * DAY] {
        den.leap(leap);
        den.status();
    }
    assert_eq!(
        (&den.status()["pet"]["age"], &den.status()["summary"]),
        (&json!(10.0), &Value::Null)
    );
}

#[test]
fn a_command_over_ssh_does_not_cancel_a_logout() {
    let den = Den::new();
    den.ok(&["new", "Mochi", "--rules", "mypet-cat"]);
    den.wire().call("logout", json!({}));
    den.ok(&["cuddle"]);
    den.live(15 * MINUTE);
    assert!(den.status()["outcome"].is_null());
}

#[test]
fn bedtime_follows_a_change_of_time_zone_and_both_summer_time_changes() {
    let den = Den::with_pet();
    let london = "GMT0BST,M3.5.0/1,M10.5.0";
    let moments = [
        ("2030-01-07T09:00:00Z", "HST10", true),
        ("2030-01-07T09:00:00Z", london, false),
        ("2030-03-31T05:59:00Z", london, true),
        ("2030-03-31T06:00:00Z", london, false),
        ("2030-10-27T06:59:00Z", london, true),
        ("2030-10-27T07:00:00Z", london, false),
    ];
    for (time, zone, night) in moments {
        den.write("clock", format!("{time} {zone}"));
        assert_eq!(
            (&den.status()["night"], den.warnings()),
            (&json!(night), "[]".into()),
            "{time} {zone}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_suspend_is_seen_on_the_systems_own_clock() {
    let mut den = Den::new().on_the_real_clock();
    let preload = den
        .program("faketime")
        .args(["now", "printenv", "LD_PRELOAD"])
        .output()
        .expect("scripts/test installs it");
    let offset = den.write("offset", "+0");
    den.env.extend([
        ("LD_PRELOAD", text(&preload.stdout).trim().into()),
        ("FAKETIME_TIMESTAMP_FILE", offset.into()),
        ("FAKETIME_NO_CACHE", "1".into()),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1".into()),
    ]);
    den.ok(&["new", "Mochi", "--rules", "mypet-cat"]);
    signal(den.daemon_pid().unwrap(), Signal::STOP);
    den.write("offset", "+3d");
    signal(den.daemon_pid().unwrap(), Signal::CONT);
    let status = den.status();
    assert!(status["summary"].as_str().unwrap().contains("3 days") && status["outcome"].is_null());
}
