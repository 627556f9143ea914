//! `hook`, with payloads written from each agent's documentation.

use crate::support::*;
use std::{io::Write, process::Stdio};

/// Whatever it is given, it must read it all, say nothing and succeed.
#[track_caller]
fn hook(sandbox: &Sandbox, arguments: &[&str], input: &[u8]) {
    let mut command = sandbox.command(arguments);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), text(&output.stdout), text(&output.stderr)),
        (Some(0), String::new(), String::new())
    );
}

/// Each step is a session, named for its folder; an event; its other fields; and what shows then.
#[track_caller]
fn play(sandbox: &Sandbox, agent: &str, steps: &[(&str, &str, Value, &str)]) {
    for (number, (session, event, more, shown)) in steps.iter().enumerate() {
        let mut payload = json!({
            "session_id": format!("id-of-{session}"), "hook_event_name": event, "cwd": format!("/home/me/{session}"),
            "transcript_path": "/no/secret", "prompt": "a secret", "tool_input": {"command": "cat secret"},
        });
        payload.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
        hook(sandbox, &["hook", agent], payload.to_string().as_bytes());
        assert_eq!(sandbox.work(), *shown, "step {number}: {event} of {session}");
        assert!(!sandbox.status()["work"].to_string().contains("secret"));
    }
}

const PLAIN: Value = Value::Null;

#[test]
fn three_sessions_of_claude_code_show_rightly_at_every_step() {
    let sandbox = Sandbox::with_pet();
    let helper = || json!({"agent_id": "helper"});
    play(
        &sandbox,
        "claude",
        &[
            ("api", "SessionStart", PLAIN, ""),
            ("api", "UserPromptSubmit", PLAIN, "1 working"),
            ("web", "UserPromptSubmit", PLAIN, "2 working"),
            ("docs", "PreToolUse", PLAIN, "3 working"),
            (
                "api",
                "PermissionRequest",
                json!({"cwd": "/home/me/api/src"}),
                "api waits · 2 working",
            ),
            // It was sent before the question.
            ("api", "PreToolUse", PLAIN, "api waits · 2 working"),
            ("api", "PostToolUse", helper(), "api waits · 2 working"),
            ("api", "SubagentStop", helper(), "api waits · 2 working"),
            ("web", "Stop", json!({"background_tasks": [{"id": "1"}]}), "api waits · 2 working"),
            ("web", "Stop", json!({"background_tasks": []}), "api waits · 1 working · web is done"),
            ("web", "PostToolUse", PLAIN, "api waits · 1 working · web is done"),
            ("web", "PermissionRequest", PLAIN, "api waits · 1 working · web is done"),
            ("docs", "PermissionRequest", helper(), "2 waiting · web is done"),
            ("api", "PostToolUse", PLAIN, "docs waits · 1 working · web is done"),
            (
                "api",
                "Notification",
                json!({"notification_type": "permission_prompt"}),
                "docs waits · 1 working · web is done",
            ),
            (
                "api",
                "SessionStart",
                json!({"source": "compact"}),
                "docs waits · 1 working · web is done",
            ),
            ("docs", "PostToolUseFailure", helper(), "2 working · web is done"),
            ("docs", "StopFailure", PLAIN, "docs failed · 1 working · web is done"),
            ("web", "UserPromptSubmit", PLAIN, "docs failed · 2 working"),
            ("docs", "SessionEnd", PLAIN, "2 working"),
            ("docs", "PreToolUse", PLAIN, "2 working"),
            ("api", "PermissionRequest", PLAIN, "api waits · 1 working"),
        ],
    );
    sandbox.ok(&["react", "idle", "--id", "claude:id-of-api"]);
    play(
        &sandbox,
        "claude",
        &[
            ("api", "PermissionRequest", helper(), "api waits · 1 working"),
            ("api", "SubagentStop", helper(), "2 working"),
            ("api", "PermissionRequest", PLAIN, "api waits · 1 working"),
        ],
    );
    // The owner said no, and it tries another way.
    sandbox.leap(20);
    play(&sandbox, "claude", &[("api", "PreToolUse", PLAIN, "2 working")]);
    sandbox.leap(HOUR);
    assert_eq!(sandbox.work(), "2 working", "both may still be thinking");
}

#[test]
fn three_sessions_of_codex_show_rightly_at_every_step() {
    let sandbox = Sandbox::with_pet();
    let turn = |id: &str| json!({"turn_id": id});
    play(
        &sandbox,
        "codex",
        &[
            ("api", "UserPromptSubmit", turn("1"), "1 working"),
            ("web", "UserPromptSubmit", turn("1"), "2 working"),
            ("docs", "UserPromptSubmit", turn("1"), "3 working"),
            ("api", "UserPromptSubmit", turn("2"), "3 working"),
            ("api", "PermissionRequest", turn("2"), "api waits · 2 working"),
            ("api", "PostToolUse", turn("1"), "api waits · 2 working"),
            ("api", "Stop", turn("1"), "api waits · 2 working"),
            ("web", "Interrupt", turn("1"), "api waits · 1 working"),
            ("web", "PostToolUse", turn("1"), "api waits · 1 working"),
            ("docs", "Stop", turn("2"), "api waits · docs is done"),
            ("docs", "UserPromptSubmit", turn("2"), "api waits · docs is done"),
            ("api", "PostToolUse", turn("2"), "1 working · docs is done"),
            ("web", "PreToolUse", turn("2"), "2 working · docs is done"),
            ("docs", "SessionEnd", PLAIN, "2 working"),
        ],
    );
    let notify = json!({"type": "agent-turn-complete", "thread-id": "id-of-api", "turn-id": "2", "cwd": "/home/me/api"});
    hook(&sandbox, &["hook", "codex", &notify.to_string()], b"");
    assert_eq!(sandbox.work(), "1 working · api is done");
    let coins = sandbox.status()["coins"].as_u64().unwrap();
    for turn in ["2", "3"] {
        hook(
            &sandbox,
            &["hook", "codex", &notify.to_string().replace(r#""2""#, &format!("{turn:?}"))],
            b"",
        );
    }
    assert_eq!(sandbox.status()["coins"], coins + 2, "only the new turn pays");
}

#[test]
fn three_sessions_of_gemini_show_rightly_at_every_step() {
    let sandbox = Sandbox::with_pet();
    let at = |second: u8, kind: &str| json!({"timestamp": format!("2030-01-07T09:00:{second:02}.250Z"), "notification_type": kind});
    play(
        &sandbox,
        "gemini",
        &[
            ("api", "BeforeAgent", at(1, ""), "1 working"),
            ("web", "BeforeAgent", at(2, ""), "2 working"),
            ("docs", "BeforeTool", at(3, ""), "3 working"),
            ("web", "Notification", at(4, "Other"), "3 working"),
            ("api", "Notification", at(6, "ToolPermission"), "api waits · 2 working"),
            ("api", "AfterTool", at(5, ""), "api waits · 2 working"),
            ("web", "AfterAgent", at(8, ""), "api waits · 1 working · web is done"),
            ("web", "BeforeAgent", at(7, ""), "api waits · 1 working · web is done"),
            ("docs", "AfterTool", at(10, ""), "api waits · 1 working · web is done"),
            (
                "docs",
                "Notification",
                at(9, "ToolPermission"),
                "api waits · 1 working · web is done",
            ),
            ("api", "AfterTool", at(11, ""), "2 working · web is done"),
            ("docs", "SessionEnd", at(12, ""), "1 working · web is done"),
        ],
    );
}

#[test]
fn a_hook_is_silent_and_succeeds_whatever_is_wrong_and_starts_nothing() {
    let sandbox = Sandbox::new();
    let sound = br#"{"session_id":"1","hook_event_name":"Stop"}"#;
    for arguments in [
        &["hook"][..],
        &["hook", "claude"],
        &["hook", "nobody"],
        &["hook", "claude", "--no", "-h"],
        &["--json", "hook", "--dir"],
    ] {
        for input in [&sound[..], b"", b"[", &[0xff; 1 << 20]] {
            hook(&sandbox, arguments, input);
        }
    }
    assert!(!sandbox.root.exists());
    sandbox.ok(&["new", "Mochi"]);
    let large = json!({"a": "x".repeat(1 << 20), "session_id": "1", "hook_event_name": "PermissionRequest", "cwd": "C:\\code\\api\\"});
    hook(&sandbox, &["hook", "claude"], large.to_string().as_bytes());
    assert_eq!(sandbox.work(), "api waits");
    signal(sandbox.daemon_pid().unwrap(), Signal::STOP);
    hook(&sandbox, &["hook", "claude"], sound);
}
