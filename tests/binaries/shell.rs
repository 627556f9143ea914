//! Prompts, bars, hooks and manners.

use crate::support::*;
use std::{
    io::{BufRead, BufReader, Write},
    os::unix::process::ExitStatusExt,
    process::Stdio,
};

const AWKWARD: &str = "#(date) $(id) <b>%s 猫";

fn awkwardly_named() -> Sandbox {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["rename", AWKWARD]);
    sandbox
}

/// The manual's first example in that language.
fn snippet(language: &str) -> &'static str {
    include_str!("../../docs/terminal.md")
        .split(&format!("```{language}\n"))
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
}

#[test]
fn an_awkward_name_stays_plain_text_in_each_format() {
    let sandbox = awkwardly_named();
    assert_eq!(sandbox.ok(&["status", "--format", "{name}|{fullness}"]), format!("{AWKWARD}|60\n"));
    let waybar: Value =
        serde_json::from_str(&sandbox.ok(&["status", "--format", "waybar"])).unwrap();
    assert_eq!(waybar["text"], "o_o #(date) $(id) &lt;b&gt;%s 猫");
    assert_eq!(sandbox.run(&["status", "--format", "{nmae}"]).status.code(), Some(2));
    sandbox.write("bashrc", snippet("bash"));
    Terminal::new(&sandbox, "bash --rcfile bashrc").wait_for(&format!("o_o {AWKWARD}"));
    let _inner = Terminal::named(
        &sandbox,
        "inner",
        &format!("set -g status on\n{}", snippet("tmux")),
        "cat",
    );
    Terminal::named(&sandbox, "outer", "", "TMUX= tmux -u -S inner attach")
        .wait_for(&format!("o_o {AWKWARD}"));
}

#[test]
fn a_prompt_shows_nothing_for_an_absent_or_frozen_daemon() {
    let sandbox = Sandbox::with_pet();
    signal(sandbox.daemon_pid().unwrap(), Signal::STOP);
    assert_eq!(sandbox.ok(&["status", "--format", "prompt"]), "");
    assert_eq!(sandbox.ok(&["run", "--", "echo", "hi"]), "hi\n");
    sandbox.end_daemon(Signal::KILL);
    for command in ["status", "watch"] {
        assert_eq!(sandbox.ok(&[command, "--format", "prompt"]), "");
    }
    assert_eq!(sandbox.daemon_pid(), None);
}

#[test]
fn a_bar_is_cleared_when_the_daemon_goes_and_a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::with_pet();
    let mut watch =
        sandbox.command(&["watch", "--format", "{name}"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "Mochi");
    sandbox.end_daemon(Signal::KILL);
    assert_eq!(lines.next().unwrap(), "");
    drop(lines);
    sandbox.ok(&["start"]);
    assert!(watch.wait().unwrap().success());
}

#[test]
fn run_passes_streams_and_exit_status_through_with_no_daemon() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["run", "--", "sh", "-c", "cat; echo oops >&2; exit 7"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"\xff in").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (&output.stdout[..], &output.stderr[..], output.status.code()),
        (&b"\xff in"[..], &b"oops\n"[..], Some(7))
    );
    assert_eq!(sandbox.run(&["run", "--", "sh", "-c", "kill -TERM $$"]).status.signal(), Some(15));
    assert_eq!(sandbox.run(&["run", "--", "no-such-program"]).status.code(), Some(127));
    assert_eq!(sandbox.daemon_pid(), None);
}

#[test]
fn the_pet_works_alongside_and_a_signal_reaches_the_command() {
    let sandbox = Sandbox::with_pet();
    let script = "trap 'exit 9' TERM; touch ready; while :; do sleep 0.05; done";
    let mut child = sandbox.command(&["run", "--", "sh", "-c", script]).spawn().unwrap();
    eventually("it is working", || {
        sandbox.status()["activity"] == "working" && sandbox.path("ready").exists()
    });
    signal(child.id(), Signal::TERM);
    assert_eq!(child.wait().unwrap().code(), Some(9));
    eventually("it has stopped", || sandbox.status()["activity"].is_null());
    assert_eq!(sandbox.status()["coins"], 20);
    for _ in 0..15 {
        let _ = sandbox.ok(&["react", "done"]);
    }
    assert_eq!(sandbox.status()["coins"], 40, "the daily cap is 20");
}

#[test]
fn the_bash_hook_reacts_only_to_long_commands() {
    let sandbox = Sandbox::with_pet();
    sandbox.write("bashrc", "PS1='status $? ready '; eval \"$(pocketkin init bash)\"");
    let terminal = Terminal::new(&sandbox, "bash --rcfile bashrc");
    let mut wire = sandbox.subscriber();
    terminal.wait_for("ready");
    terminal.type_line("true");
    terminal.type_line("SECONDS=$((SECONDS + 11)); (exit 3)");
    terminal.wait_for("status 3 ready");
    eventually("it consoles", || {
        wire.events("reaction").iter().any(|event| event["cue"] == "failed")
    });
    assert_eq!(sandbox.status()["coins"], 20);
}

#[test]
fn doctor_gives_a_remedy_for_each_fault_and_starts_nothing() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["doctor"]);
    sandbox.ok(&["stop"]);
    sandbox.write("kin/settings.toml", "bedtime = 'never'");
    sandbox.write("kin/saves/mochi.json", "{");
    sandbox.write("kin/packs/odd/pack.toml", "format = 1");
    let output = sandbox.run(&["doctor", "--json"]);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let faults =
        report["checks"].as_array().unwrap().iter().filter(|check| check["remedy"].is_string());
    assert_eq!(
        faults.map(|check| check["check"].as_str().unwrap()).collect::<Vec<_>>(),
        ["daemon", "save", "settings", "packs"]
    );
    assert_eq!((output.status.code(), sandbox.daemon_pid()), (Some(1), None));
}

#[test]
fn help_is_grouped_and_there_are_completions_and_man_pages() {
    let sandbox = Sandbox::new();
    let help = sandbox.ok(&["--help"]);
    assert!(help.find("Every day:") < help.find("The classics:") && help.contains("Examples:"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(sandbox.ok(&["completions", shell]).contains("vaccinate"));
    }
    sandbox.ok(&["man", "man"]);
    assert!(
        std::fs::read_to_string(sandbox.path("man/pocketkin-feed.1"))
            .unwrap()
            .contains("plain meal")
    );
}
