//! Jobs: their states, their alert, and what they cost.

use crate::support::*;

fn react(den: &Den, state: &str, id: &str) {
    den.ok(&["react", state, "--id", id]);
}

#[test]
fn another_jobs_end_does_not_erase_one_that_waits() {
    let den = Den::with_pet();
    assert_eq!((den.work(), &den.status()["work"]), (String::new(), &json!([])));
    ["web", "docs", "cli"].iter().for_each(|id| react(&den, "working", id));
    den.ok(&["react", "waiting", "--id", "7", "--label", "api"]);
    react(&den, "done", "cli");
    den.ok(&["react", "done"]);
    assert_eq!(den.work(), "api waits · 2 working · cli is done");
    let status = den.status();
    let since = START.parse::<jiff::Timestamp>().unwrap().as_second();
    assert_eq!(
        status["work"][0],
        json!({"id": "7", "label": "api", "state": "waiting", "since": since, "agent": null, "local": true})
    );
    assert_eq!((&status["activity"], &status["coins"]), (&json!("waiting"), &json!(24)));
    react(&den, "done", "cli");
    react(&den, "idle", "7");
    assert_eq!(
        (&den.status()["activity"], &den.status()["coins"]),
        (&json!("working"), &json!(24))
    );
    den.ok(&["cuddle"]);
    assert_eq!(den.work(), "2 working", "the owner has seen that cli is done");
}

#[test]
fn each_preset_shows_a_label_as_text() {
    let den = Den::with_pet();
    den.ok(&["react", "waiting", "--id", "1", "--label", "#(id) <b>\u{1b}{name}"]);
    let shown = |format| den.ok(&["status", "--format", format]);
    assert_eq!(shown("prompt"), "o_o Mochi · #(id) <b> {name} waits\n");
    assert_eq!(shown("tmux"), "#[fg=yellow,bold]o_o Mochi · ##(id) <b> {name} waits#[default]\n");
    let waybar: Value = serde_json::from_str(&shown("waybar")).unwrap();
    assert_eq!(waybar["text"], "o_o Mochi · #(id) &lt;b&gt; {name} waits");
    assert_eq!(waybar["class"], json!(["content", "waiting"]));
    Terminal::new(&den, "pocketkin").wait_for("{name} waits");
}

#[test]
fn a_wait_alerts_once_after_half_a_minute_and_outside_the_budget() {
    let den = Den::with_pet();
    den.ok(&["config", "set", "attention.per_day", "0"]);
    let mut wire = den.subscriber();
    react(&den, "waiting", "brief");
    react(&den, "waiting", "api");
    den.live(25);
    react(&den, "working", "brief");
    react(&den, "waiting", "api");
    assert_eq!(wire.events("notice").len(), 0);
    den.live(5);
    let alert = wire.events("notice").remove(0);
    assert_eq!(
        (&alert["title"], &alert["audible"]),
        (&json!("api is waiting for you"), &json!(true))
    );
    den.live(10 * MINUTE);
    assert_eq!(wire.events("notice").len(), 1);
    react(&den, "working", "api");
    assert_eq!(wire.events("notice-closed")[0]["notice"]["id"], alert["notice"]["id"]);
    den.ok(&["config", "set", "work.alert", "false"]);
    react(&den, "waiting", "api");
    den.live(MINUTE);
    assert_eq!(wire.events("notice").len(), 1);
}

#[test]
fn an_alert_waits_for_boss_mode_and_comes_again_if_it_was_not_shown() {
    let den = Den::with_pet();
    let mut wire = den.subscriber();
    den.ok(&["boss", "1m"]);
    react(&den, "waiting", "api");
    den.live(55);
    assert_eq!(wire.events("notice").len(), 0);
    den.live(10);
    let id = wire.events("notice")[0]["notice"]["id"].clone();
    wire.call("notice.missed", json!({"id": id}));
    assert_eq!(wire.events("notice").len(), 1);
    den.live(2 * MINUTE);
    assert_eq!(wire.events("notice").len(), 2);
}

#[test]
fn stale_jobs_expire_but_a_long_build_does_not() {
    let den = Den::with_pet();
    den.ok(&["react", "working"]);
    [("working", "build"), ("waiting", "api"), ("failed", "lint")]
        .iter()
        .for_each(|(state, id)| react(&den, state, id));
    for (minutes, left) in [
        (14, "api waits · lint failed · 2 working"),
        (76, "api waits · 1 working"),
        (60, "api waits"),
        (90, ""),
    ] {
        den.leap(minutes * MINUTE);
        assert_eq!(den.work(), left);
    }
}

#[test]
fn the_sixty_fifth_job_is_refused_until_one_has_ended() {
    let den = Den::with_pet();
    let mut wire = den.wire();
    (0..64)
        .for_each(|id| drop(wire.call("react", json!({"state": "working", "id": id.to_string()}))));
    den.refused(&["react", "waiting", "--id", "more"], "at most 64 jobs");
    den.refused(&["react", "waiting", "--id", &"x".repeat(129)], "1 to 128 characters");
    react(&den, "done", "0");
    react(&den, "waiting", "more");
    assert_eq!(den.work(), "more waits · 63 working");
}

#[test]
fn only_a_reward_is_written() {
    let den = Den::with_pet();
    den.status();
    let before = den.files();
    for state in ["working", "waiting", "failed", "idle"] {
        react(&den, state, "api");
        den.ok(&["react", state]);
    }
    assert_eq!(den.files(), before);
    react(&den, "done", "api");
    den.end_daemon(Signal::KILL);
    den.ok(&["start"]);
    assert_eq!((den.work(), &den.status()["coins"]), (String::new(), &json!(22)));
}

#[test]
fn ctrl_c_under_run_is_no_failure_and_leaves_no_job() {
    let den = Den::with_pet();
    let (terminal, mut wire) = (Terminal::new(&den, "bash --norc"), den.subscriber());
    terminal.type_line("pocketkin run -- sleep 600");
    eventually("it works", || den.status()["work"][0]["label"] == "sleep");
    terminal.press("C-c");
    eventually("it has stopped", || den.work().is_empty());
    let failures =
        |wire: &mut Wire| wire.events("reaction").iter().filter(|it| it["cue"] == "failed").count();
    assert_eq!(failures(&mut wire), 0);
    den.run(&["run", "--", "false"]);
    assert_eq!((failures(&mut wire), den.work()), (1, String::new()));
}

#[test]
fn the_shell_hook_pays_neither_for_run_again_nor_for_a_pager() {
    let den = Den::with_pet();
    let slow = "slow() { SECONDS=$((SECONDS + 11)); }; less() { slow; }; alias l=less";
    den.write("bashrc", format!("PS1='ready '; {slow}; eval \"$(pocketkin init bash)\""));
    let (terminal, mut wire) = (Terminal::new(&den, "bash --rcfile bashrc"), den.subscriber());
    terminal.wait_for("ready");
    for line in [
        "slow; nice pocketkin run -- true",
        "less notes",
        "l notes",
        "slow; echo hi | less",
        "slow; echo useless; false",
    ] {
        terminal.type_line(line);
    }
    eventually("it consoles", || wire.events("reaction").iter().any(|it| it["cue"] == "failed"));
    assert_eq!(den.status()["coins"], 22);
}

#[test]
fn say_answers_whether_it_popped_up() {
    let den = Den::with_pet();
    assert_eq!(den.json(&["say", "Nobody", "is here"])["shown"], false);
    let mut wire = den.subscriber();
    assert_eq!(den.json(&["say", "Tea?"])["shown"], true);
    assert!(den.ok(&["say", "More tea?"]).contains("did not pop up"));
    assert_eq!(
        Vec::from_iter(wire.events("notice").iter().map(|it| it["speech"].clone())),
        ["Tea?"]
    );
}
