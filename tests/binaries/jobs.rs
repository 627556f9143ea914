//! Coding agents' jobs: what the daemon sees of them, their names, restarts, and going to one.

use crate::support::{agent::StandInAgent, *};

fn event(den: &Den, session: &str, name: &str, more: Value) -> Value {
    let mut payload = json!({
        "session_id": session, "hook_event_name": name, "cwd": den.path("api"),
        "transcript_path": den.path("transcript"),
    });
    payload.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    payload
}

fn command(call: &str) -> Value {
    json!({"tool_name": "Bash", "tool_input": {"command": format!("secret {call}")}, "tool_use_id": call})
}

fn ask_to_run(den: &Den, agent: &mut StandInAgent, session: &str, call: &str) {
    let mut request = command(call);
    request["tool_use_id"] = Value::Null;
    agent.hook(&event(den, session, "PreToolUse", command(call)));
    agent.hook(&event(den, session, "PermissionRequest", request));
}

fn titles(wire: &mut Wire) -> Vec<Value> {
    wire.events("notice").iter().map(|notice| notice["title"].clone()).collect()
}

#[test]
fn a_command_that_was_allowed_raises_no_alarm_and_no_other_child_hides_a_question() {
    let den = Den::with_pet();
    let mut wire = den.subscriber();
    let mut codex = StandInAgent::start(&den, "codex", &[]);
    ask_to_run(&den, &mut codex, "one", "a");
    ask_to_run(&den, &mut codex, "two", "b");
    codex.start_a_command("CODEX_TOOL_CALL_ID=a");
    codex.start_a_command("A_HOOK_THAT_WAITS=1");
    den.live(40);
    assert_eq!(den.work(), "api #2 waits · 1 working");
    assert_eq!(titles(&mut wire), ["Codex in api #2 is waiting for you"]);
}

#[test]
fn a_tool_that_begins_beside_a_question_does_not_hide_it_if_the_transcript_will_tell() {
    let den = Den::with_pet();
    let ended = |call| json!({"type": "event_msg", "payload": {"type": "item_completed", "item": {"id": call}}});
    den.write("transcript", format!("{}\n", ended("prompt")));
    let mut codex = StandInAgent::start(&den, "codex", &[]);
    ask_to_run(&den, &mut codex, "one", "a");
    den.leap(5);
    codex.hook(&event(&den, "one", "PreToolUse", command("b")));
    assert_eq!(den.work(), "api waits");

    den.write("transcript", format!("{}\n{}\n", ended("prompt"), ended("a")));
    den.leap(3);
    assert_eq!(den.work(), "1 working");
}

#[test]
fn a_helper_on_its_second_task_asks_and_each_new_question_pops_up() {
    let den = Den::with_pet();
    let mut wire = den.subscriber();
    let mut codex = StandInAgent::start(&den, "codex", &[]);
    let mut hook = |name, helper: &str, call: &str| {
        let mut more = command(call);
        more["agent_id"] = helper.into();
        codex.hook(&event(&den, "one", name, more));
    };
    hook("SubagentStart", "helper", "");
    hook("SubagentStop", "helper", "");
    hook("UserPromptSubmit", "", "");
    hook("PermissionRequest", "helper", "a");
    hook("Stop", "", "");
    den.live(30);
    hook("PermissionRequest", "helper", "b");
    den.live(30);
    assert_eq!((den.work().as_str(), titles(&mut wire).len()), ("api waits", 2));
    hook("SubagentStop", "helper", "");
    assert_eq!(den.work(), "api is done");

    // Another hook has sent it back to work at once.
    hook("PreToolUse", "", "c");
    hook("PermissionRequest", "", "c");
    assert_eq!(den.work(), "api waits");
}

#[test]
fn a_transcript_that_is_a_pipe_does_not_freeze_the_daemon() {
    let den = Den::with_pet();
    assert!(den.program("mkfifo").arg("transcript").status().unwrap().success());
    let mut codex = StandInAgent::start(&den, "codex", &[]);
    ask_to_run(&den, &mut codex, "one", "a");
    den.leap(3);
    assert_eq!(den.work(), "api waits");
}

#[test]
fn a_job_outlasts_long_thinking_and_a_restart_and_is_written_only_then() {
    let den = Den::with_pet();
    den.status();
    let mut thinker = StandInAgent::start(&den, "claude", &[]);
    let mut doomed = StandInAgent::start(&den, "codex", &[]);
    thinker.hook(&event(&den, "one", "UserPromptSubmit", json!({"prompt": "a secret"})));
    ask_to_run(&den, &mut doomed, "two", "a");
    den.leap(3 * HOUR);
    den.ok(&["react", "failed", "--id", "lint"]);
    let before = den.status()["work"].clone();
    assert_eq!(den.work(), "api (Codex) waits · lint failed · 1 working");
    assert!(!den.state("jobs.json").exists());

    den.ok(&["restart"]);
    assert_eq!(den.status()["work"], before);
    den.ok(&["stop"]);
    assert!(!std::fs::read_to_string(den.state("jobs.json")).unwrap().contains("secret"));

    // Only a job that can be seen to go on is worth bringing back after so long.
    drop(doomed);
    den.leap(HOUR);
    den.ok(&["start"]);
    assert_eq!(den.work(), "1 working");
    den.end_daemon(Signal::KILL);
    den.ok(&["start"]);
    assert_eq!(den.work(), "");
}

#[test]
fn jobs_in_one_folder_are_told_apart_and_the_pop_up_names_their_agents() {
    let den = Den::with_pet();
    den.ok(&["config", "set", "work.alert_after", "10s"]);
    let mut wire = den.subscriber();
    for (id, agent) in [("a", "claude"), ("b", "claude"), ("c", "gemini")] {
        wire.call("react", json!({"state": "waiting", "id": id, "label": "api", "agent": agent}));
    }
    let labels = || {
        Value::from_iter(
            den.json(&["jobs"]).as_array().unwrap().iter().map(|it| it["label"].clone()),
        )
    };
    assert_eq!(
        labels(),
        json!(["api #1 (Claude Code)", "api #2 (Claude Code)", "api (Gemini CLI)"])
    );

    den.live(10);
    assert_eq!(
        wire.events("notice")[0]["text"],
        "Claude Code in api #1, Claude Code in api #2 and Gemini CLI in api cannot go on without an answer."
    );
    den.ok(&["react", "idle", "--id", "c"]);
    assert_eq!(labels(), json!(["api #1", "api #2"]));
    den.ok(&["react", "idle", "--id", "a"]);
    assert_eq!(labels(), json!(["api"]));
}

#[test]
fn the_end_of_a_long_job_pops_up_once_if_that_is_wanted() {
    let den = Den::with_pet();
    let mut wire = den.subscriber();
    let work_for = |seconds, id, ending| {
        den.ok(&["react", "working", "--id", id]);
        den.live(seconds);
        den.ok(&["react", ending, "--id", id]);
        den.live(5);
    };
    work_for(40, "unwanted", "done");
    den.ok(&["cuddle"]);
    den.ok(&["config", "set", "work.alert_done", "true"]);
    work_for(20, "short", "done");
    work_for(90, "build", "failed");
    den.live(MINUTE);
    assert_eq!(titles(&mut wire), ["build failed"]);
    assert_eq!(wire.events("notice")[0]["text"], "It took 1 minute 30 seconds.");

    assert_eq!(wire.events("notice-closed").len(), 0);
    den.ok(&["cuddle"]);
    assert_eq!(wire.events("notice-closed").len(), 1);
}

#[test]
fn a_command_that_is_killed_under_run_leaves_no_job() {
    let den = Den::with_pet();
    let mut run =
        den.command(&["run", "--", "cat"]).stdin(std::process::Stdio::piped()).spawn().unwrap();
    eventually("it works", || den.work() == "1 working");
    run.kill().unwrap();
    run.wait().unwrap();
    den.leap(3);
    assert_eq!(den.work(), "");
}

#[test]
fn going_to_a_job_selects_its_pane_and_spares_the_owner_its_pop_up() {
    let den = Den::with_pet();
    den.refused(&["jobs", "go"], "no job");
    let mut wire = den.subscriber();
    let terminal = Terminal::new(&den, "pocketkin react waiting --id api; cat");
    eventually("api waits", || den.work() == "api waits");
    terminal.tmux(&["new-window", "pocketkin react done --id web; cat"]);
    eventually("web is done", || den.work() == "api waits · web is done");
    terminal.tmux(&["split-window", "cat"]);
    let active = || terminal.tmux(&["display-message", "-p", "#{pane_id}"]);
    den.ok(&["jobs", "go", "web"]);
    assert_eq!(den.work(), "api waits · web is done", "nobody is attached, to have seen it");

    let _owner = Terminal::named(&den, "outer", "", "TMUX= tmux -S tmux attach");
    eventually("the owner is attached", || !terminal.tmux(&["list-clients"]).is_empty());

    assert_eq!(den.json(&["jobs", "go"])["job"]["id"], "api");
    assert_eq!(active(), "%0\n");
    den.ok(&["jobs", "go", "WEB"]);
    assert_eq!((active(), den.work()), ("%1\n".into(), "api waits".into()));
    den.live(MINUTE);
    assert_eq!(titles(&mut wire).len(), 0);

    den.refused(&["jobs", "go", "docs"], "no job `docs`");
    wire.call("react", json!({"state": "waiting", "id": "docs"}));
    den.refused(&["jobs", "go"], "docs has no terminal");
}
