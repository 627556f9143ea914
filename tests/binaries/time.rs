//! The pet is fair about time.

use crate::support::*;

#[track_caller]
fn assert_one_gentle_absence(sandbox: &Sandbox, wire: &mut Wire, length: &str) {
    let status = sandbox.status();
    assert!(status["summary"].as_str().unwrap().contains(length), "{status}");
    assert_eq!((&status["warnings"], &status["pet"]["stats"]["bond"]), (&json!([]), &json!(250.0)));
    assert_eq!(wire.events("notice").len(), 1);
}

#[test]
fn a_stopped_daemon_is_one_absence() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["stop"]);
    sandbox.leap(21 * DAY);
    sandbox.ok(&["start"]);
    assert_one_gentle_absence(&sandbox, &mut sandbox.subscriber(), "21 days");
    assert_eq!(sandbox.status()["pet"]["age"], 21.0);
}

#[test]
fn a_frozen_daemon_is_one_absence() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.subscriber();
    signal(sandbox.daemon_pid().unwrap(), Signal::STOP);
    sandbox.leap(3 * DAY);
    signal(sandbox.daemon_pid().unwrap(), Signal::CONT);
    assert_one_gentle_absence(&sandbox, &mut wire, "3 days");
}

#[test]
fn ten_years_away_is_one_absence() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.subscriber();
    sandbox.leap(3653 * DAY);
    assert_one_gentle_absence(&sandbox, &mut wire, "10 years");
}

#[test]
fn a_sleeping_laptops_brief_wakes_are_one_absence() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.subscriber();
    for _ in 0..10 {
        sandbox.leap(HOUR);
        sandbox.live(20);
    }
    assert_one_gentle_absence(&sandbox, &mut wire, "10 hours");
    assert_eq!(wire.events("absence").len(), 1);
}

#[test]
fn a_clock_set_back_harms_nothing_and_freezes_nothing() {
    let sandbox = Sandbox::with_pet();
    let before = sandbox.status()["pet"].clone();
    sandbox.leap(-DAY);
    assert_eq!(sandbox.status()["pet"], before);
    sandbox.live(15 * MINUTE);
    assert!(sandbox.stat("fullness") < 60.0);
}

#[test]
fn a_year_ahead_and_back_leaves_the_age_as_it_was() {
    let sandbox = Sandbox::with_pet();
    sandbox.leap(365 * DAY);
    assert_eq!(sandbox.status()["pet"]["age"], 365.0);
    sandbox.ok(&["boss", "10s"]);
    sandbox.leap(-365 * DAY);
    assert_eq!(sandbox.status()["pet"]["age"], 0.0);
    sandbox.live(10);
    assert!(sandbox.status()["boss_until"].is_null());
}

#[test]
fn the_daemon_wakes_by_itself_on_the_real_clock() {
    let sandbox = Sandbox::new().on_the_real_clock();
    let rules = "format = 1\nname = 'Fast'\nspecies = 'dog'\nstats.fullness = { start = 100 }\n\
                 drift = [{ name = 'hunger', every = '200ms', changes = { fullness = -1 } }]";
    sandbox.write("kin/rules/fast.toml", rules);
    sandbox.ok(&["new", "Mochi", "--rules", "fast"]);
    let mut lines = std::io::BufRead::lines(sandbox.subscriber().stream);
    assert!(lines.nth(2).unwrap().unwrap().contains(r#""cause":{"kind":"time","name":"hunger"}"#));
}

#[test]
fn a_clock_reset_to_the_distant_past_and_then_corrected_costs_nothing() {
    let sandbox = Sandbox::with_pet();
    sandbox.leap(10 * DAY);
    sandbox.ok(&["cuddle"]);
    for leap in [-11_000 * DAY, 11_000 * DAY] {
        sandbox.leap(leap);
        sandbox.status();
    }
    assert_eq!(
        (&sandbox.status()["pet"]["age"], &sandbox.status()["summary"]),
        (&json!(10.0), &Value::Null)
    );
}

#[test]
fn a_command_over_ssh_does_not_cancel_a_logout() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["new", "Mochi", "--rules", "mypet-cat"]);
    sandbox.wire().call("logout", json!({}));
    sandbox.ok(&["cuddle"]);
    sandbox.live(15 * MINUTE);
    assert!(sandbox.status()["outcome"].is_null());
}

#[test]
fn bedtime_follows_a_change_of_time_zone_and_both_summer_time_changes() {
    let sandbox = Sandbox::with_pet();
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
        sandbox.write("clock", format!("{time} {zone}"));
        assert_eq!(
            (&sandbox.status()["night"], sandbox.warnings()),
            (&json!(night), "[]".into()),
            "{time} {zone}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_suspend_is_seen_on_the_systems_own_clock() {
    let mut sandbox = Sandbox::new().on_the_real_clock();
    let preload = sandbox
        .program("faketime")
        .args(["now", "printenv", "LD_PRELOAD"])
        .output()
        .expect("scripts/test installs it");
    let offset = sandbox.write("offset", "+0");
    sandbox.env.extend([
        ("LD_PRELOAD", text(&preload.stdout).trim().into()),
        ("FAKETIME_TIMESTAMP_FILE", offset.into()),
        ("FAKETIME_NO_CACHE", "1".into()),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1".into()),
    ]);
    sandbox.ok(&["new", "Mochi", "--rules", "mypet-cat"]);
    signal(sandbox.daemon_pid().unwrap(), Signal::STOP);
    sandbox.write("offset", "+3d");
    signal(sandbox.daemon_pid().unwrap(), Signal::CONT);
    let status = sandbox.status();
    assert!(status["summary"].as_str().unwrap().contains("3 days") && status["outcome"].is_null());
}
