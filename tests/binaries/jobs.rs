//! Coding agents' jobs: what the daemon sees of them, their names, restarts, and going to one.

use crate::support::{agent::StandInAgent, *};

fn event(sandbox: &Sandbox, session: &str, name: &str, more: Value) -> Value {
    let mut payload = json!({
        "session_id": session, "hook_event_name": name, "cwd": sandbox.path("api"),
        "transcript_path": sandbox.path("transcript"),
    });
    payload.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    payload
}

fn command(call: &str) -> Value {
    json!({"tool_name": "Bash", "tool_input": {"command": format!("secret {call}")}, "tool_use_id": call})
}

fn ask_to_run(sandbox: &Sandbox, agent: &mut StandInAgent, session: &str, call: &str) {
    let mut request = command(call);
    request["tool_use_id"] = Value::Null;
    agent.hook(&event(sandbox, session, "PreToolUse", command(call)));
    agent.hook(&event(sandbox, session, "PermissionRequest", request));
}

fn titles(wire: &mut Wire) -> Vec<Value> {
    wire.events("notice").iter().map(|notice| notice["title"].clone()).collect()
}

#[test]
fn a_command_that_was_allowed_raises_no_alarm_and_no_other_child_hides_a_question() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.subscriber();
    let mut codex = StandInAgent::start(&sandbox, "codex", &[]);
    ask_to_run(&sandbox, &mut codex, "one", "a");
    ask_to_run(&sandbox, &mut codex, "two", "b");
    codex.start_a_command("CODEX_TOOL_CALL_ID=a");
    codex.start_a_command("A_HOOK_THAT_WAITS=1");
    sandbox.live(40);
    assert_eq!(sandbox.work(), "api #2 waits · 1 working");
    assert_eq!(titles(&mut wire), ["Codex in api #2 is waiting for you"]);
}

#[test]
fn a_tool_that_begins_beside_a_question_does_not_hide_it_if_the_transcript_will_tell() {
    let sandbox = Sandbox::with_pet();
    let ended = |call| json!({"type": "event_msg", "payload": {"type": "item_completed", "item": {"id": call}}});
    sandbox.write("transcript", format!("{}\n", ended("prompt")));
    let mut codex = StandInAgent::start(&sandbox, "codex", &[]);
    ask_to_run(&sandbox, &mut codex, "one", "a");
    sandbox.leap(5);
    codex.hook(&event(&sandbox, "one", "PreToolUse", command("b")));
    assert_eq!(sandbox.work(), "api waits");

    sandbox.write("transcript", format!("{}\n{}\n", ended("prompt"), ended("a")));
    sandbox.leap(3);
    assert_eq!(sandbox.work(), "1 working");
}

#[test]
fn a_helper_on_its_second_task_asks_and_each_new_question_pops_up() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.subscriber();
    let mut codex = StandInAgent::start(&sandbox, "codex", &[]);
    let mut hook = |name, helper: &str, call: &str| {
        let mut more = command(call);
        more["agent_id"] = helper.into();
        codex.hook(&event(&sandbox, "one", name, more));
    };
    hook("SubagentStart", "helper", "");
    hook("SubagentStop", "helper", "");
    hook("UserPromptSubmit", "", "");
    hook("PermissionRequest", "helper", "a");
    hook("Stop", "", "");
    sandbox.live(30);
    hook("PermissionRequest", "helper", "b");
    sandbox.live(30);
    assert_eq!((sandbox.work().as_str(), titles(&mut wire).len()), ("api waits", 2));
    hook("SubagentStop", "helper", "");
    assert_eq!(sandbox.work(), "api is done");

    // Another hook has sent it back to work at once.
    hook("PreToolUse", "", "c");
    hook("PermissionRequest", "", "c");
    assert_eq!(sandbox.work(), "api waits");
}

#[test]
fn a_transcript_that_is_a_pipe_does_not_freeze_the_daemon() {
    let sandbox = Sandbox::with_pet();
    assert!(sandbox.program("mkfifo").arg("transcript").status().unwrap().success());
    let mut codex = StandInAgent::start(&sandbox, "codex", &[]);
    ask_to_run(&sandbox, &mut codex, "one", "a");
    sandbox.leap(3);
    assert_eq!(sandbox.work(), "api waits");
}

#[test]
fn a_job_outlasts_long_thinking_and_a_restart_and_is_written_only_then() {
    let sandbox = Sandbox::with_pet();
    sandbox.status();
    let mut thinker = StandInAgent::start(&sandbox, "claude", &[]);
    let mut doomed = StandInAgent::start(&sandbox, "codex", &[]);
    thinker.hook(&event(&sandbox, "one", "UserPromptSubmit", json!({"prompt": "a secret"})));
    ask_to_run(&sandbox, &mut doomed, "two", "a");
    sandbox.leap(3 * HOUR);
    sandbox.ok(&["react", "failed", "--id", "lint"]);
    let before = sandbox.status()["work"].clone();
    assert_eq!(sandbox.work(), "api (Codex) waits · lint failed · 1 working");
    assert!(!sandbox.state("jobs.json").exists());

    sandbox.ok(&["restart"]);
    assert_eq!(sandbox.status()["work"], before);
    sandbox.ok(&["stop"]);
    assert!(!std::fs::read_to_string(sandbox.state("jobs.json")).unwrap().contains("secret"));

    // Only a job that can be seen to go on is worth bringing back after so long.
    drop(doomed);
    sandbox.leap(HOUR);
    sandbox.ok(&["start"]);
    assert_eq!(sandbox.work(), "1 working");
    sandbox.end_daemon(Signal::KILL);
    sandbox.ok(&["start"]);
    assert_eq!(sandbox.work(), "");
}

#[test]
fn jobs_in_one_folder_are_told_apart_and_the_pop_up_names_their_agents() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["config", "set", "work.alert_after", "10s"]);
    let mut wire = sandbox.subscriber();
    for (id, agent) in [("a", "claude"), ("b", "claude"), ("c", "gemini")] {
        wire.call("react", json!({"state": "waiting", "id": id, "label": "api", "agent": agent}));
    }
    let labels = || {
        Value::from_iter(
            sandbox.json(&["jobs"]).as_array().unwrap().iter().map(|it| it["label"].clone()),
        )
    };
    assert_eq!(
        labels(),
        json!(["api #1 (Claude Code)", "api #2 (Claude Code)", "api (Gemini CLI)"])
    );

    sandbox.live(10);
    assert_eq!(
        wire.events("notice")[0]["text"],
        "Claude Code in api #1, Claude Code in api #2 and Gemini CLI in api cannot go on without an answer."
    );
    sandbox.ok(&["react", "idle", "--id", "c"]);
    assert_eq!(labels(), json!(["api #1", "api #2"]));
    sandbox.ok(&["react", "idle", "--id", "a"]);
    assert_eq!(labels(), json!(["api"]));
}

#[test]
fn the_end_of_a_long_job_pops_up_once_if_that_is_wanted() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.subscriber();
    let work_for = |seconds, id, ending| {
        sandbox.ok(&["react", "working", "--id", id]);
        sandbox.live(seconds);
        sandbox.ok(&["react", ending, "--id", id]);
        sandbox.live(5);
    };
    work_for(40, "unwanted", "done");
    sandbox.ok(&["cuddle"]);
    sandbox.ok(&["config", "set", "work.alert_done", "true"]);
    work_for(20, "short", "done");
    work_for(90, "build", "failed");
    sandbox.live(MINUTE);
    assert_eq!(titles(&mut wire), ["build failed"]);
    assert_eq!(wire.events("notice")[0]["text"], "It took 1 minute 30 seconds.");

    assert_eq!(wire.events("notice-closed").len(), 0);
    sandbox.ok(&["cuddle"]);
    assert_eq!(wire.events("notice-closed").len(), 1);
}

#[test]
fn a_command_that_is_killed_under_run_leaves_no_job() {
    let sandbox = Sandbox::with_pet();
    let mut run =
        sandbox.command(&["run", "--", "cat"]).stdin(std::process::Stdio::piped()).spawn().unwrap();
    eventually("it works", || sandbox.work() == "1 working");
    run.kill().unwrap();
    run.wait().unwrap();
    sandbox.leap(3);
    assert_eq!(sandbox.work(), "");
}

#[test]
fn going_to_a_job_selects_its_pane_and_spares_the_owner_its_pop_up() {
    let sandbox = Sandbox::with_pet();
    sandbox.refused(&["jobs", "go"], "no job");
    let mut wire = sandbox.subscriber();
    let terminal = Terminal::new(&sandbox, "pocketkin react waiting --id api; cat");
    eventually("api waits", || sandbox.work() == "api waits");
    terminal.tmux(&["new-window", "pocketkin react done --id web; cat"]);
    eventually("web is done", || sandbox.work() == "api waits · web is done");
    terminal.tmux(&["split-window", "cat"]);
    let active = || terminal.tmux(&["display-message", "-p", "#{pane_id}"]);
    sandbox.ok(&["jobs", "go", "web"]);
    assert_eq!(sandbox.work(), "api waits · web is done", "nobody is attached, to have seen it");

    let _owner = Terminal::named(&sandbox, "outer", "", "TMUX= tmux -S tmux attach");
    eventually("the owner is attached", || !terminal.tmux(&["list-clients"]).is_empty());

    assert_eq!(sandbox.json(&["jobs", "go"])["job"]["id"], "api");
    assert_eq!(active(), "%0\n");
    sandbox.ok(&["jobs", "go", "WEB"]);
    assert_eq!((active(), sandbox.work()), ("%1\n".into(), "api waits".into()));
    sandbox.live(MINUTE);
    assert_eq!(titles(&mut wire).len(), 0);

    sandbox.refused(&["jobs", "go", "docs"], "no job `docs`");
    wire.call("react", json!({"state": "waiting", "id": "docs"}));
    sandbox.refused(&["jobs", "go"], "docs has no terminal");
}
