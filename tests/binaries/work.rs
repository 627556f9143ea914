//! Jobs: their states, their alert, and what they cost.

use crate::support::*;

fn react(sandbox: &Sandbox, state: &str, id: &str) {
    sandbox.ok(&["react", state, "--id", id]);
}

#[test]
fn another_jobs_end_does_not_erase_one_that_waits() {
    let sandbox = Sandbox::with_pet();
    assert_eq!((sandbox.work(), &sandbox.status()["work"]), (String::new(), &json!([])));
    for id in &["web", "docs", "cli"] {
        react(&sandbox, "working", id);
    }
    sandbox.ok(&["react", "waiting", "--id", "7", "--label", "api"]);
    react(&sandbox, "done", "cli");
    sandbox.ok(&["react", "done"]);
    assert_eq!(sandbox.work(), "api waits · 2 working · cli is done");
    let status = sandbox.status();
    let since = START.parse::<jiff::Timestamp>().unwrap().as_second();
    assert_eq!(
        status["work"][0],
        json!({"id": "7", "label": "api", "state": "waiting", "since": since, "agent": null, "local": true})
    );
    assert_eq!((&status["activity"], &status["coins"]), (&json!("waiting"), &json!(24)));
    react(&sandbox, "done", "cli");
    react(&sandbox, "idle", "7");
    assert_eq!(
        (&sandbox.status()["activity"], &sandbox.status()["coins"]),
        (&json!("working"), &json!(24))
    );
    sandbox.ok(&["cuddle"]);
    assert_eq!(sandbox.work(), "2 working", "the owner has seen that cli is done");
}

#[test]
fn each_preset_shows_a_label_as_text() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["react", "waiting", "--id", "1", "--label", "#(id) <b>\u{1b}{name}"]);
    let shown = |format| sandbox.ok(&["status", "--format", format]);
    assert_eq!(shown("prompt"), "o_o Mochi · #(id) <b> {name} waits\n");
    assert_eq!(shown("tmux"), "#[fg=yellow,bold]o_o Mochi · ##(id) <b> {name} waits#[default]\n");
    let waybar: Value = serde_json::from_str(&shown("waybar")).unwrap();
    assert_eq!(waybar["text"], "o_o Mochi · #(id) &lt;b&gt; {name} waits");
    assert_eq!(waybar["class"], json!(["content", "waiting"]));
    Terminal::new(&sandbox, "pocketkin").wait_for("{name} waits");
}

#[test]
fn a_wait_alerts_once_after_half_a_minute_and_outside_the_budget() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["config", "set", "attention.per_day", "0"]);
    let mut wire = sandbox.subscriber();
    react(&sandbox, "waiting", "brief");
    react(&sandbox, "waiting", "api");
    sandbox.live(25);
    react(&sandbox, "working", "brief");
    react(&sandbox, "waiting", "api");
    assert_eq!(wire.events("notice").len(), 0);
    sandbox.live(5);
    let alert = wire.events("notice").remove(0);
    assert_eq!(
        (&alert["title"], &alert["audible"]),
        (&json!("api is waiting for you"), &json!(true))
    );
    sandbox.live(10 * MINUTE);
    assert_eq!(wire.events("notice").len(), 1);
    react(&sandbox, "working", "api");
    assert_eq!(wire.events("notice-closed")[0]["notice"]["id"], alert["notice"]["id"]);
    sandbox.ok(&["config", "set", "work.alert", "false"]);
    react(&sandbox, "waiting", "api");
    sandbox.live(MINUTE);
    assert_eq!(wire.events("notice").len(), 1);
}

#[test]
fn an_alert_waits_for_boss_mode_and_comes_again_if_it_was_not_shown() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.subscriber();
    sandbox.ok(&["boss", "1m"]);
    react(&sandbox, "waiting", "api");
    sandbox.live(55);
    assert_eq!(wire.events("notice").len(), 0);
    sandbox.live(10);
    let id = wire.events("notice")[0]["notice"]["id"].clone();
    wire.call("notice.missed", json!({"id": id}));
    assert_eq!(wire.events("notice").len(), 1);
    sandbox.live(2 * MINUTE);
    assert_eq!(wire.events("notice").len(), 2);
}

#[test]
fn stale_jobs_expire_but_a_long_build_does_not() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["react", "working"]);
    for (state, id) in &[("working", "build"), ("waiting", "api"), ("failed", "lint")] {
        react(&sandbox, state, id);
    }
    for (minutes, left) in [
        (14, "api waits · lint failed · 2 working"),
        (76, "api waits · 1 working"),
        (60, "api waits"),
        (90, ""),
    ] {
        sandbox.leap(minutes * MINUTE);
        assert_eq!(sandbox.work(), left);
    }
}

#[test]
fn the_sixty_fifth_job_is_refused_until_one_has_ended() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.wire();
    for id in 0..64 {
        let _ = wire.call("react", json!({"state": "working", "id": id.to_string()}));
    }
    sandbox.refused(&["react", "waiting", "--id", "more"], "at most 64 jobs");
    sandbox.refused(&["react", "waiting", "--id", &"x".repeat(129)], "1 to 128 characters");
    react(&sandbox, "done", "0");
    react(&sandbox, "waiting", "more");
    assert_eq!(sandbox.work(), "more waits · 63 working");
}

#[test]
fn only_a_reward_is_written() {
    let sandbox = Sandbox::with_pet();
    sandbox.status();
    let before = sandbox.files();
    for state in ["working", "waiting", "failed", "idle"] {
        react(&sandbox, state, "api");
        sandbox.ok(&["react", state]);
    }
    assert_eq!(sandbox.files(), before);
    react(&sandbox, "done", "api");
    sandbox.end_daemon(Signal::KILL);
    sandbox.ok(&["start"]);
    assert_eq!((sandbox.work(), &sandbox.status()["coins"]), (String::new(), &json!(22)));
}

#[test]
fn ctrl_c_under_run_is_no_failure_and_leaves_no_job() {
    let sandbox = Sandbox::with_pet();
    let terminal = Terminal::new(&sandbox, "bash --norc");
    let mut wire = sandbox.subscriber();
    terminal.type_line("pocketkin run -- sleep 600");
    eventually("it works", || sandbox.status()["work"][0]["label"] == "sleep");
    terminal.press("C-c");
    eventually("it has stopped", || sandbox.work().is_empty());
    let failures =
        |wire: &mut Wire| wire.events("reaction").iter().filter(|it| it["cue"] == "failed").count();
    assert_eq!(failures(&mut wire), 0);
    sandbox.run(&["run", "--", "false"]);
    assert_eq!((failures(&mut wire), sandbox.work()), (1, String::new()));
}

#[test]
fn the_shell_hook_pays_neither_for_run_again_nor_for_a_pager() {
    let sandbox = Sandbox::with_pet();
    let slow = "slow() { SECONDS=$((SECONDS + 11)); }; less() { slow; }; alias l=less";
    sandbox.write("bashrc", format!("PS1='ready '; {slow}; eval \"$(pocketkin init bash)\""));
    let terminal = Terminal::new(&sandbox, "bash --rcfile bashrc");
    let mut wire = sandbox.subscriber();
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
    assert_eq!(sandbox.status()["coins"], 22);
}

#[test]
fn say_answers_whether_it_popped_up() {
    let sandbox = Sandbox::with_pet();
    assert_eq!(sandbox.json(&["say", "Nobody", "is here"])["shown"], false);
    let mut wire = sandbox.subscriber();
    assert_eq!(sandbox.json(&["say", "Tea?"])["shown"], true);
    assert!(sandbox.ok(&["say", "More tea?"]).contains("did not pop up"));
    assert_eq!(
        Vec::from_iter(wire.events("notice").iter().map(|it| it["speech"].clone())),
        ["Tea?"]
    );
}
