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
fn add(sandbox: &Sandbox, name: &str, permissions: &str, script: &str) {
    sandbox.write(format!("{name}/plugin.toml"), manifest(name, permissions));
    sandbox.write(
        format!("{name}/run"),
        format!("#!/bin/sh\ncd \"$POCKETKIN_DATA\"; echo $$ >>pids\n{script}"),
    );
    sandbox.ok(&["plugin", "add", name, "--yes"]);
}

fn data(sandbox: &Sandbox, file: &str) -> String {
    fs::read_to_string(sandbox.root.join("plugin-data").join(file)).unwrap_or_default()
}

fn entry(sandbox: &Sandbox, name: &str) -> Value {
    sandbox
        .json(&["plugin", "list"])
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["name"] == name)
        .unwrap()
        .clone()
}

#[track_caller]
fn becomes(sandbox: &Sandbox, name: &str, state: &str) {
    eventually(&format!("{name} is {state}"), || entry(sandbox, name)["state"] == state);
}

fn all_have_ended(sandbox: &Sandbox, name: &str) -> bool {
    let pids = data(sandbox, &format!("{name}/pids"));
    let alive = |pid| {
        !matches!(
            text(&sandbox.program("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout)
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
    let sandbox = Sandbox::with_pet();
    let git = |args: &str| {
        assert!(
            sandbox
                .program("sh")
                .args(["-c", &format!("git -c user.name=T -c user.email=t@t.invalid {args}")])
                .output()
                .unwrap()
                .status
                .success()
        )
    };
    git("init code/app");
    git("-C code/app commit --allow-empty -m old");
    sandbox.refused(&["plugin", "add", "git"], "all your rights");
    sandbox.ok(&["plugin", "add", "git", "--yes"]);
    sandbox.ok(&["plugin", "config", "git", "seconds", "1"]);
    sandbox.ok(&["plugin", "config", "git", "folders", sandbox.path("code").to_str().unwrap()]);
    eventually("it has looked", || data(&sandbox, "git/seen.json").contains("app"));
    assert!(sandbox.status()["bag"]["biscuit"].is_null());
    git("-C code/app commit --allow-empty -m new");
    eventually("the treat arrives", || sandbox.status()["bag"]["biscuit"] == 1);
    assert!(sandbox.ok(&["diary"]).contains("plugin git"));
}

#[test]
fn breaks_suggests_a_stretch_and_is_snoozed_from_the_live_view() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.subscriber();
    sandbox.ok(&["plugin", "add", "breaks", "--yes"]);
    sandbox.ok(&["plugin", "config", "breaks", "minutes", "0.01"]);
    eventually("it suggests one", || {
        wire.events("notice").iter().any(|it| it["speech"].to_string().contains("stretch"))
    });
    let terminal = Terminal::new(&sandbox, "pocketkin");
    terminal.wait_for("x Plugins");
    terminal.press("x Enter");
    eventually("it is snoozed", || sandbox.status()["menu"][0]["id"] == "resume");
    sandbox.ok(&["plugin", "disable", "breaks"]);
    assert_eq!(sandbox.status()["menu"], json!([]));
}

#[test]
fn feeder_feeds_once_and_why_names_it() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["plugin", "add", "feeder", "--yes"]);
    sandbox.ok(&["cheat", "set", "fullness", "10"]);
    eventually("it is fed", || sandbox.stat("fullness") == 50.0);
    assert!(sandbox.ok(&["why", "fullness"]).contains("+40  plugin: feeder (feed)"));
}

#[test]
fn the_template_and_the_manuals_examples_run() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["plugin", "new", "mine"]);
    sandbox.ok(&["plugin", "add", "mine", "--yes"]);
    eventually("it has its entry", || sandbox.status()["menu"][0]["plugin"] == "mine");
    sandbox.wire().call("menu.choose", json!({"plugin": "mine", "id": "speak"}));
    eventually("it speaks", || sandbox.status()["pet"]["speech"] == "Hello from mine!");

    let page = include_str!("../../docs/plugins.md");
    sandbox.write("cheer/plugin.toml", example(page, "toml"));
    sandbox.write("cheer/cheer.py", example(page, "python"));
    assert!(
        sandbox
            .program("python3")
            .args(["-m", "zipfile", "-c", "cheer.zip", "cheer"])
            .status()
            .unwrap()
            .success()
    );
    sandbox.ok(&["plugin", "add", "cheer.zip", "--yes"]);
    let mut wire = sandbox.subscriber();
    eventually("it cheers", || {
        sandbox.ok(&["cheat", "set", "cleanliness", "50"]);
        sandbox.ok(&["wash"]);
        wire.events("speech").iter().any(|it| it["plugin"] == "cheer")
    });
    sandbox
        .program("sh")
        .args(["-c", example(include_str!("../../docs/protocol.md"), "sh")])
        .output()
        .unwrap();
    eventually("socat has fed it", || sandbox.stat("fullness") == 100.0);
}

#[test]
fn a_plugin_gets_only_what_it_was_granted() {
    let sandbox = Sandbox::with_pet();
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
    add(&sandbox, "greedy", "'reward', 'say'", &format!("{HELLO}\n{}cat >answers", lines.concat()));
    eventually("it is answered", || data(&sandbox, "greedy/answers").matches('\n').count() == 10);
    for (answer, (.., expected)) in data(&sandbox, "greedy/answers").lines().skip(1).zip(calls) {
        assert!(answer.contains(expected), "{answer}");
    }
    assert_eq!(sandbox.status()["coins"], 40);
}

#[test]
fn an_update_keeps_its_data_and_a_manifest_that_wants_more_must_ask_again() {
    let sandbox = Sandbox::with_pet();
    for runs in 1..=2 {
        add(&sandbox, "one", "'read'", &format!("{HELLO}; cat >/dev/null"));
        eventually("it runs", || data(&sandbox, "one/pids").lines().count() == runs);
    }
    sandbox.write("kin/plugins/one/plugin.toml", manifest("one", "'read', 'care'"));
    sandbox.ok(&["restart"]);
    becomes(&sandbox, "one", "needs-consent");
    sandbox.refused(&["plugin", "enable", "one"], "--yes");
    sandbox.ok(&["plugin", "enable", "one", "--yes"]);
    becomes(&sandbox, "one", "running");
    sandbox.ok(&["plugin", "remove", "one"]);
    eventually("it has ended", || all_have_ended(&sandbox, "one"));
}

#[test]
fn a_plugin_sees_its_input_end_when_the_daemon_is_killed() {
    let sandbox = Sandbox::with_pet();
    add(&sandbox, "one", "", &format!("{HELLO}; cat >/dev/null"));
    becomes(&sandbox, "one", "running");
    sandbox.end_daemon(Signal::KILL);
    eventually("it has ended", || all_have_ended(&sandbox, "one"));
}

#[test]
fn faulty_plugins_harm_neither_the_pet_nor_each_other_and_none_outlives_a_stop() {
    let sandbox = Sandbox::with_pet();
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
    for (name, script) in &faulty {
        add(&sandbox, name, "'read'", script);
    }
    sandbox.ok(&["plugin", "add", "feeder", "--yes"]);
    becomes(&sandbox, "deaf", "running");
    let mut wire = sandbox.wire();
    eventually("the deaf one is dropped", || {
        for n in 0..50 {
            let _ = wire.call("boss", json!({"seconds": n % 2}));
        }
        entry(&sandbox, "deaf")["last_words"].to_string().contains("stopped reading")
    });
    becomes(&sandbox, "exits", "failed");
    assert_eq!(
        (data(&sandbox, "exits/pids").lines().count(), sandbox.ok(&["plugin", "logs", "exits"])),
        (5, "goodbye\n".repeat(5))
    );
    assert!(text(&sandbox.run(&["doctor"]).stdout).contains("its last words: goodbye"));
    eventually("the mute one is ended", || {
        entry(&sandbox, "mute")["last_words"].to_string().contains("hello")
    });
    sandbox.ok(&["cheat", "set", "fullness", "10"]);
    eventually("the good one goes on", || sandbox.stat("fullness") == 50.0);
    sandbox.ok(&["stop"]);
    for (name, _) in &faulty {
        assert!(all_have_ended(&sandbox, name), "{name}");
    }
}

#[test]
fn a_plugins_jobs_and_line_need_permissions_and_go_with_it() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["react", "waiting", "--id", "build"]);
    let calls = [
        ("react", r#"{"state":"failed","id":"build"}"#),
        ("line.set", r#"{"text":"CI red"}"#),
        ("outing", r#"{"seconds":1}"#),
    ];
    let lines = calls.map(|(method, params)| {
        format!("echo '{{\"id\":1,\"method\":\"{method}\",\"params\":{params}}}'\n")
    });
    let script = format!("{HELLO}\n{}cat >answers", lines.concat());
    add(&sandbox, "mute", "'say', 'care', 'menu'", &script);
    add(&sandbox, "light", "'work', 'line', 'outing'", &script);
    for (name, answer) in
        [("mute", "`work`"), ("mute", "`line`"), ("mute", "`outing`"), ("light", "at least 5m")]
    {
        eventually(answer, || data(&sandbox, &format!("{name}/answers")).contains(answer));
    }
    assert_eq!(
        sandbox.ok(&["status", "--format", "{work}|{line}"]),
        "build waits · build failed|CI red\n"
    );
    sandbox.ok(&["plugin", "disable", "light"]);
    eventually("they have gone", || {
        sandbox.ok(&["status", "--format", "{work}|{line}"]) == "build waits|\n"
    });
}

#[test]
fn the_pomodoro_sends_the_pet_out_round_after_round() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["plugin", "add", "pomodoro", "--yes"]);
    sandbox.ok(&["plugin", "config", "pomodoro", "minutes", "5"]);
    sandbox.ok(&["plugin", "config", "pomodoro", "rest_minutes", "0"]);
    let shows = |words: &str| {
        eventually(words, || {
            sandbox.ok(&["status", "--format", "{line}, {state}"]).starts_with(words)
        })
    };
    eventually("it starts", || {
        sandbox.run(&["plugin", "choose", "pomodoro", "start"]).status.success()
    });
    shows("focus 1/4, on an outing");
    sandbox.refused(&["plugin", "choose", "pomodoro", "start"], "no entry `start`");
    sandbox.live(5 * MINUTE);
    shows("focus 2/4, on an outing");
    sandbox.ok(&["plugin", "choose", "pomodoro", "Stop the pomodoro"]);
    shows(", ");
    assert!(sandbox.status()["pet"]["back_at"].is_null());
    assert!(sandbox.ok(&["diary"]).contains("pomodoro"));
}

#[test]
fn a_plugin_whose_program_is_not_installed_says_so_before_and_after_it_is_added() {
    let sandbox = Sandbox::with_pet();
    sandbox.write(
        "lost/plugin.toml",
        "name = 'lost'\nversion = '1'\nprotocol = 1\ncommand = ['no-such-lisp']",
    );
    let added = sandbox.run(&["plugin", "add", "lost", "--yes"]);
    assert!(text(&added.stderr).contains("It needs no-such-lisp, which is not installed"));
    assert!(text(&added.stdout).contains("cannot run until you install `no-such-lisp`"));
    becomes(&sandbox, "lost", "failed");
    assert!(sandbox.ok(&["plugin", "list"]).contains("install it, and start the plugin again"));
}
