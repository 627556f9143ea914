//! The budget for interruptions.

use crate::support::*;

fn starve(sandbox: &Sandbox) {
    sandbox.ok(&["cheat", "set", "fullness", "20"]);
}

#[test]
fn a_warning_waits_for_a_listener_and_is_not_repeated_after_a_restart() {
    let sandbox = Sandbox::with_pet();
    let mut bar = sandbox.wire();
    bar.call("subscribe", json!({"notices": false}));
    starve(&sandbox);
    assert!(bar.events("notice").is_empty());
    assert_eq!(sandbox.subscriber().events("notice")[0]["notice"]["action"], "feed");
    sandbox.end_daemon(Signal::KILL);
    sandbox.ok(&["start"]);
    let mut wire = sandbox.subscriber();
    sandbox.live(20 * MINUTE);
    assert!(wire.events("notice").is_empty());
    sandbox.ok(&["feed"]);
    assert_eq!(wire.events("notice-closed").len(), 1);
}

#[test]
fn popups_are_ten_minutes_apart_and_six_a_day() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.subscriber();
    for round in 1..=7 {
        starve(&sandbox);
        sandbox.ok(&["cheat", "set", "fullness", "90"]);
        starve(&sandbox);
        assert_eq!(wire.events("notice").len(), round.min(6));
        sandbox.ok(&["cheat", "set", "fullness", "90"]);
        sandbox.leap(10 * MINUTE);
    }
}

#[test]
fn nothing_interrupts_in_quiet_hours_or_boss_mode_but_the_status_warns() {
    for (quiet, ends_after) in
        [(&["config", "set", "bedtime", "08:00-09:01"][..], 60), (&["boss", "30s"], 30)]
    {
        let sandbox = Sandbox::with_pet();
        let mut wire = sandbox.subscriber();
        sandbox.ok(quiet);
        starve(&sandbox);
        assert!(wire.events("notice").is_empty() && sandbox.warnings().contains("hungry"));
        sandbox.live(ends_after);
        assert_eq!(wire.events("notice").len(), 1);
    }
}

#[test]
fn sayings_have_an_allowance_of_their_own() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.subscriber();
    for _ in 0..8 {
        wire.call("say", json!({"text": "Stretch!"}));
        sandbox.leap(10 * MINUTE);
    }
    assert_eq!(wire.events("notice").len(), 3);
    starve(&sandbox);
    assert_eq!(wire.events("notice").len(), 4);
}

#[test]
fn word_of_an_ending_that_was_missed_does_not_come_for_ever() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["new", "Mochi", "--rules", "mypet-cat"]);
    let mut wire = sandbox.subscriber();
    sandbox.live(365);
    let notices = wire.events("notice");
    wire.call("notice.missed", json!({"id": notices.last().unwrap()["notice"]["id"]}));
    assert_eq!(wire.events("notice").len(), notices.len());
}

#[test]
fn an_outings_story_is_not_pushed_aside_by_a_warning_that_was_waiting() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["outing", "5m"]);
    starve(&sandbox);
    let mut wire = sandbox.subscriber();
    sandbox.live(6 * MINUTE);
    wire.call("say", json!({"text": "Look at me"}));
    let titles = |wire: &mut Wire| {
        wire.events("notice").iter().map(|it| it["title"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(titles(&mut wire), ["Mochi is back from Buttercup Meadow."]);
    sandbox.live(10 * MINUTE);
    assert_eq!(wire.events("notice")[1]["text"], "Mochi is hungry");
}

#[test]
fn a_story_that_was_missed_comes_again_outside_the_budget_until_the_next_visit() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["config", "set", "attention.per_day", "0"]);
    sandbox.ok(&["outing", "5m"]);
    sandbox.live(6 * MINUTE);
    let mut wire = sandbox.subscriber();
    for told in 1..=3 {
        let notices = wire.events("notice");
        assert_eq!(
            (notices.len(), &notices[told - 1]["title"]),
            (told, &json!("Mochi is back from Buttercup Meadow."))
        );
        wire.call("notice.missed", json!({"id": notices[told - 1]["notice"]["id"]}));
        (told == 3).then(|| sandbox.ok(&["cuddle"]));
        sandbox.live(10 * MINUTE);
    }
    assert_eq!(wire.events("notice").len(), 3);
}

#[test]
fn the_word_of_a_games_end_comes_again_if_it_was_missed() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["new", "Mochi", "--rules", "cypet"]);
    sandbox.ok(&["cheat", "set", "fullness", "0.1"]);
    sandbox.live(10);
    let mut wire = sandbox.subscriber();
    let first = wire.events("notice").pop().unwrap();
    assert!(first["text"].as_str().unwrap().ends_with("The cause was hunger."), "{first}");
    wire.call("notice.missed", json!({"id": first["notice"]["id"]}));
    assert_eq!(wire.events("notice").len(), 1);
    sandbox.live(30);
    assert_eq!(wire.events("notice")[1]["text"], first["text"]);
}

#[test]
fn a_popup_about_a_level_or_an_illness_has_the_pets_words() {
    let rules =
        include_str!("../../shared/builtin/rules/dynpet.toml").replace("first = 100", "first = 1");
    let rules = rules.replace("every = 20", "every = 1")
        + "[illness]\nrisks = [{}]\nafter = '1s'\nlasts = '1h'\nprotection = '1h'";
    let sandbox = Sandbox::new();
    sandbox.write("kin/rules/quick.toml", rules);
    sandbox.ok(&["new", "Mochi", "--rules", "quick", "--seed", "1"]);
    let mut wire = sandbox.subscriber();
    sandbox.live(MINUTE);
    let notices = wire.events("notice");
    for about in ["is ill", "reached level"] {
        let notice = notices.iter().find(|it| it["text"].as_str().unwrap().contains(about));
        assert!(notice.is_some_and(|it| it["speech"].is_string()), "{about}: {notices:?}");
    }
}
