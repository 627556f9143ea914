//! Plugins, good and faulty, under the real daemon.

use crate::support::*;
use std::fs;

const HELLO: &str = r#"echo '{"id":0,"method":"hello","params":{"protocol":1}}'"#;

fn manifest(name: &str, permissions: &str) -> String {
    format!(
        "name = '{name}'\nversion = '1'\ncommand = ['./run']\nprotocol = 1\npermissions = [{permissions}]"
    )
}

/// Adds a shell script, which notes its process id in its data folder.
fn add(den: &Den, name: &str, permissions: &str, script: &str) {
    den.write(format!("{name}/plugin.toml"), manifest(name, permissions));
    den.write(
        format!("{name}/run"),
        format!("#!/bin/sh\ncd \"$POCKETKIN_DATA\"; echo $$ >>pids\n{script}"),
    );
    den.ok(&["plugin", "add", name, "--yes"]);
}

fn data(den: &Den, file: &str) -> String {
    fs::read_to_string(den.root.join("plugin-data").join(file)).unwrap_or_default()
}

fn entry(den: &Den, name: &str) -> Value {
    den.json(&["plugin", "list"])
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["name"] == name)
        .unwrap()
        .clone()
}

#[track_caller]
fn becomes(den: &Den, name: &str, state: &str) {
    eventually(&format!("{name} is {state}"), || entry(den, name)["state"] == state);
}

fn all_have_ended(den: &Den, name: &str) -> bool {
    let pids = data(den, &format!("{name}/pids"));
    let alive = |pid| {
        !matches!(
            text(&den.program("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout)
                .trim()
                .chars()
                .next(),
            None | Some('Z')
        )
    };
    !pids.is_empty() && !pids.lines().any(alive)
}

fn example(page: &'static str, language: &str) -> &'static str {
    page.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
}

#[test]
fn a_real_commit_earns_a_treat() {
    let den = Den::with_pet();
    let git = |args: &str| {
        assert!(
            den.program("sh")
                .args(["-c", &format!("git -c user.name=T -c user.email=t@t.invalid {args}")])
                .output()
                .unwrap()
                .status
                .success()
        )
    };
    git("init code/app");
    git("-C code/app commit --allow-empty -m old");
    den.refused(&["plugin", "add", "git"], "all your rights");
    den.ok(&["plugin", "add", "git", "--yes"]);
    den.ok(&["plugin", "config", "git", "seconds", "1"]);
    den.ok(&["plugin", "config", "git", "folders", den.path("code").to_str().unwrap()]);
    eventually("it has looked", || data(&den, "git/seen.json").contains("app"));
    assert!(den.status()["bag"]["biscuit"].is_null());
    git("-C code/app commit --allow-empty -m new");
    eventually("the treat arrives", || den.status()["bag"]["biscuit"] == 1);
    assert!(den.ok(&["diary"]).contains("plugin git"));
}

#[test]
fn breaks_suggests_a_stretch_and_is_snoozed_from_the_live_view() {
    let den = Den::with_pet();
    let mut wire = den.subscriber();
    den.ok(&["plugin", "add", "breaks", "--yes"]);
    den.ok(&["plugin", "config", "breaks", "minutes", "0.01"]);
    eventually("it suggests one", || {
        wire.events("notice").iter().any(|it| it["speech"].to_string().contains("stretch"))
    });
    let terminal = Terminal::new(&den, "pocketkin");
    terminal.wait_for("x Plugins");
    terminal.press("x Enter");
    eventually("it is snoozed", || den.status()["menu"][0]["id"] == "resume");
    den.ok(&["plugin", "disable", "breaks"]);
    assert_eq!(den.status()["menu"], json!([]));
}

#[test]
fn feeder_feeds_once_and_why_names_it() {
    let den = Den::with_pet();
    den.ok(&["plugin", "add", "feeder", "--yes"]);
    den.ok(&["cheat", "set", "fullness", "10"]);
    eventually("it is fed", || den.stat("fullness") == 50.0);
    assert!(den.ok(&["why", "fullness"]).contains("+40  plugin: feeder (feed)"));
}

#[test]
fn the_template_and_the_manuals_examples_run() {
    let den = Den::with_pet();
    den.ok(&["plugin", "new", "mine"]);
    den.ok(&["plugin", "add", "mine", "--yes"]);
    eventually("it has its entry", || den.status()["menu"][0]["plugin"] == "mine");
    den.wire().call("menu.choose", json!({"plugin": "mine", "id": "speak"}));
    eventually("it speaks", || den.status()["pet"]["speech"] == "Hello from mine!");

    let page = include_str!("../../docs/plugins.md");
    den.write("cheer/plugin.toml", example(page, "toml"));
    den.write("cheer/cheer.py", example(page, "python"));
    assert!(
        den.program("python3")
            .args(["-m", "zipfile", "-c", "cheer.zip", "cheer"])
            .status()
            .unwrap()
            .success()
    );
    den.ok(&["plugin", "add", "cheer.zip", "--yes"]);
    let mut wire = den.subscriber();
    eventually("it cheers", || {
        den.ok(&["cheat", "set", "cleanliness", "50"]);
        den.ok(&["wash"]);
        wire.events("speech").iter().any(|it| it["plugin"] == "cheer")
    });
    den.program("sh")
        .args(["-c", example(include_str!("../../docs/protocol.md"), "sh")])
        .output()
        .unwrap();
    eventually("socat has fed it", || den.stat("fullness") == 100.0);
}

#[test]
fn a_plugin_gets_only_what_it_was_granted() {
    let den = Den::with_pet();
    let calls = [
        ("act", r#"{"action":"feed"}"#, "the permission `care`"),
        ("status", "{}", "the permission `read`"),
        ("cheat.coins", r#"{"coins":9}"#, "owner's alone"),
        ("rename", r#"{"name":"X"}"#, "owner's alone"),
        ("saves.delete", r#"{"name":"mochi"}"#, "owner's alone"),
        ("plugin.enable", r#"{"name":"greedy"}"#, "owner's alone"),
        ("reward", r#"{"coins":500}"#, r#""coins":20"#),
        ("reward", r#"{"coins":1}"#, "used up"),
        ("react", r#"{"state":"done"}"#, r#""status":{}"#),
    ];
    let lines = calls.map(|(method, params, _)| {
        format!("echo '{{\"id\":1,\"method\":\"{method}\",\"params\":{params}}}'\n")
    });
    add(&den, "greedy", "'reward', 'say'", &format!("{HELLO}\n{}cat >answers", lines.concat()));
    eventually("it is answered", || data(&den, "greedy/answers").matches('\n').count() == 10);
    for (answer, (.., expected)) in data(&den, "greedy/answers").lines().skip(1).zip(calls) {
        assert!(answer.contains(expected), "{answer}");
    }
    assert_eq!(den.status()["coins"], 40);
}

#[test]
fn an_update_keeps_its_data_and_a_manifest_that_wants_more_must_ask_again() {
    let den = Den::with_pet();
    for runs in 1..=2 {
        add(&den, "one", "'read'", &format!("{HELLO}; cat >/dev/null"));
        eventually("it runs", || data(&den, "one/pids").lines().count() == runs);
    }
    den.write("kin/plugins/one/plugin.toml", manifest("one", "'read', 'care'"));
    den.ok(&["restart"]);
    becomes(&den, "one", "needs-consent");
    den.refused(&["plugin", "enable", "one"], "--yes");
    den.ok(&["plugin", "enable", "one", "--yes"]);
    becomes(&den, "one", "running");
    den.ok(&["plugin", "remove", "one"]);
    eventually("it has ended", || all_have_ended(&den, "one"));
}

#[test]
fn a_plugin_sees_its_input_end_when_the_daemon_is_killed() {
    let den = Den::with_pet();
    add(&den, "one", "", &format!("{HELLO}; cat >/dev/null"));
    becomes(&den, "one", "running");
    den.end_daemon(Signal::KILL);
    eventually("it has ended", || all_have_ended(&den, "one"));
}

#[test]
fn faulty_plugins_harm_neither_the_pet_nor_each_other_and_none_outlives_a_stop() {
    let den = Den::with_pet();
    let subscribe = r#"echo '{"id":1,"method":"subscribe"}'"#;
    let faulty = [
        ("exits", "echo goodbye >&2; exit 3".to_owned()),
        ("mute", "exec sleep 600".into()),
        ("rubbish", format!("{HELLO}; exec 3<&0; cat <&3 >/dev/null & exec cat /dev/urandom")),
        (
            "floods",
            format!(
                "{HELLO}; exec 3<&0; cat <&3 >/dev/null & yes noise >&2 & exec yes '{{\"id\":1,\"method\":\"status\"}}'"
            ),
        ),
        ("deaf", format!("{HELLO}; {subscribe}; exec sleep 600")),
        ("stubborn", format!("trap '' TERM; {HELLO}; while :; do sleep 1; done")),
        ("parent", format!("sleep 600 & echo $! >>pids; {HELLO}")),
    ];
    faulty.iter().for_each(|(name, script)| add(&den, name, "'read'", script));
    den.ok(&["plugin", "add", "feeder", "--yes"]);
    becomes(&den, "deaf", "running");
    let mut wire = den.wire();
    eventually("the deaf one is dropped", || {
        (0..50).for_each(|n| drop(wire.call("boss", json!({"seconds": n % 2}))));
        entry(&den, "deaf")["last_words"].to_string().contains("stopped reading")
    });
    becomes(&den, "exits", "failed");
    assert_eq!(
        (data(&den, "exits/pids").lines().count(), den.ok(&["plugin", "logs", "exits"])),
        (5, "goodbye\n".repeat(5))
    );
    assert!(text(&den.run(&["doctor"]).stdout).contains("its last words: goodbye"));
    eventually("the mute one is ended", || {
        entry(&den, "mute")["last_words"].to_string().contains("hello")
    });
    den.ok(&["cheat", "set", "fullness", "10"]);
    eventually("the good one goes on", || den.stat("fullness") == 50.0);
    den.ok(&["stop"]);
    faulty.iter().for_each(|(name, _)| assert!(all_have_ended(&den, name), "{name}"));
}

#[test]
fn a_plugins_jobs_and_line_need_permissions_and_go_with_it() {
    let den = Den::with_pet();
    den.ok(&["react", "waiting", "--id", "build"]);
    let calls = [
        ("react", r#"{"state":"failed","id":"build"}"#),
        ("line.set", r#"{"text":"CI red"}"#),
        ("outing", r#"{"seconds":1}"#),
    ];
    let lines = calls.map(|(method, params)| {
        format!("echo '{{\"id\":1,\"method\":\"{method}\",\"params\":{params}}}'\n")
    });
    let script = format!("{HELLO}\n{}cat >answers", lines.concat());
    add(&den, "mute", "'say', 'care', 'menu'", &script);
    add(&den, "light", "'work', 'line', 'outing'", &script);
    for (name, answer) in
        [("mute", "`work`"), ("mute", "`line`"), ("mute", "`outing`"), ("light", "at least 5m")]
    {
        eventually(answer, || data(&den, &format!("{name}/answers")).contains(answer));
    }
    assert_eq!(
        den.ok(&["status", "--format", "{work}|{line}"]),
        "build waits · build failed|CI red\n"
    );
    den.ok(&["plugin", "disable", "light"]);
    eventually("they have gone", || {
        den.ok(&["status", "--format", "{work}|{line}"]) == "build waits|\n"
    });
}

#[test]
fn the_pomodoro_sends_the_pet_out_round_after_round() {
    let den = Den::with_pet();
    den.ok(&["plugin", "add", "pomodoro", "--yes"]);
    den.ok(&["plugin", "config", "pomodoro", "minutes", "5"]);
    den.ok(&["plugin", "config", "pomodoro", "rest_minutes", "0"]);
    let shows = |words: &str| {
        eventually(words, || den.ok(&["status", "--format", "{line}, {state}"]).starts_with(words))
    };
    eventually("it starts", || {
        den.run(&["plugin", "choose", "pomodoro", "start"]).status.success()
    });
    shows("focus 1/4, on an outing");
    den.refused(&["plugin", "choose", "pomodoro", "start"], "no entry `start`");
    den.live(5 * MINUTE);
    shows("focus 2/4, on an outing");
    den.ok(&["plugin", "choose", "pomodoro", "Stop the pomodoro"]);
    shows(", ");
    assert!(den.status()["pet"]["back_at"].is_null());
    assert!(den.ok(&["diary"]).contains("pomodoro"));
}

#[test]
fn a_plugin_whose_program_is_not_installed_says_so_before_and_after_it_is_added() {
    let den = Den::with_pet();
    den.write(
        "lost/plugin.toml",
        "name = 'lost'\nversion = '1'\nprotocol = 1\ncommand = ['no-such-lisp']",
    );
    let added = den.run(&["plugin", "add", "lost", "--yes"]);
    assert!(text(&added.stderr).contains("It needs no-such-lisp, which is not installed"));
    assert!(text(&added.stdout).contains("cannot run until you install `no-such-lisp`"));
    becomes(&den, "lost", "failed");
    assert!(den.ok(&["plugin", "list"]).contains("install it, and start the plugin again"));
}
