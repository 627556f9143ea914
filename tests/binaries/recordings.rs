//! Plays again what the real agents did, and checks the sign at each step.
//!
//! Each agent was run in tmux against a scripted model, which held it at known points, so that the
//! truth was known. `tests/recordings` has its hooks' payloads, what it added to its transcript or
//! its status file, and the commands that it was running. Paths and ids are replaced, and most
//! fields that nothing reads are left out. docs/work.md names the versions.

use crate::support::{agent::StandInAgent, *};
use std::{fs, io::Write};

#[derive(Clone, Copy, PartialEq)]
enum Sources {
    AsRecorded,
    Missing,
    Garbled,
}

/// An agent, a scene, the start of a step, and the sign there if hooks alone decide. No hook tells of
/// what has happened at these steps, so the sign stays as the last hook left it.
const UNREPORTED: &[(&str, &str, &str, &str)] = &[
    ("claude", "approve", "allowed", "waiting"),
    ("claude", "deny", "", "waiting"),
    ("claude", "esc_asking", "", "waiting"),
    ("claude", "esc_thinking", "", "working"),
    ("claude", "esc_tool", "", "working"),
    ("codex", "approve", "allowed", "waiting"),
    ("codex", "api_error", "", "working"),
    ("codex", "rate_limit", "", "working"),
    ("codex", "auto_review", "a model", "waiting"),
    ("codex", "auto_review", "it has allowed", "waiting"),
    ("gemini", "approve", "allowed", "waiting"),
    ("gemini", "deny", "", "waiting"),
    ("gemini", "esc_asking", "", "waiting"),
    ("gemini", "esc_thinking", "", "working"),
    ("gemini", "esc_tool", "", "working"),
    ("gemini", "api_error", "", "done"),
];

/// Codex's hooks run under a server that outlives its terminals.
struct Session<'a> {
    agent: StandInAgent<'a>,
    terminal: Option<StandInAgent<'a>>,
}

impl<'a> Session<'a> {
    fn start(sandbox: &'a Sandbox, name: &'static str) -> Self {
        if name == "codex" {
            let agent = StandInAgent::start(sandbox, name, &["app-server", "--managed-daemon"]);
            return Self { agent, terminal: Some(StandInAgent::start(sandbox, name, &[])) };
        }
        Self { agent: StandInAgent::start(sandbox, name, &[]), terminal: None }
    }
}

/// In turn: cut short, not text, of another shape, and with words that mean nothing.
fn garble(sound: &Value, turn: usize) -> Vec<u8> {
    let text = sound.to_string();
    match turn % 4 {
        0 => text.as_bytes()[..text.len() / 2].into(),
        1 => text.bytes().map(|byte| byte | 0x80).collect(),
        2 => json!({"version": 2, "type": [sound], "status": {"now": sound}}).to_string().into(),
        _ => text.replace(r#"":""#, r#"":"new-"#).into(),
    }
}

fn jobs(wire: &mut Wire) -> Vec<Value> {
    wire.call("status", json!({}))["work"].as_array().unwrap().clone()
}

fn play(name: &'static str, sources: Sources) {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.wire();
    let mut session = Session::start(&sandbox, name);
    let path = format!("{}/tests/recordings/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let folder = sandbox.path("api");
    fs::create_dir_all(&folder).unwrap();
    let folder = folder.canonicalize().unwrap();
    let recording = fs::read_to_string(path).unwrap().replace("FOLDER", folder.to_str().unwrap());

    let mut scene = String::new();
    let mut has_gone = false;
    let mut steps = 0;
    for (number, line) in recording.lines().enumerate() {
        let line: Value = serde_json::from_str(line).unwrap();
        let as_written = |sound: &Value| match sources {
            Sources::AsRecorded => Some(sound.to_string().into_bytes()),
            Sources::Missing => None,
            Sources::Garbled => Some(garble(sound, number)),
        };

        if let Some(next) = line["scene"].as_str() {
            scene = next.into();
            for job in jobs(&mut wire) {
                wire.call("react", json!({"state": "idle", "id": job["id"]}));
            }
            if std::mem::take(&mut has_gone) {
                session = Session::start(&sandbox, name);
            }
        } else if let Some(seconds) = line["seconds"].as_i64() {
            sandbox.leap(seconds);
        } else if line["hook"].is_object() {
            session.agent.hook(&line["hook"]);
        } else if line["status"].is_object() {
            as_written(&line["status"])
                .map(|bytes| sandbox.write(session.agent.status_file(), bytes));
        } else if let Some(file) = line["transcript"].as_str() {
            let Some(mut bytes) = as_written(&line["line"]) else { continue };
            bytes.push(b'\n');
            let file = fs::File::options().create(true).append(true).open(folder.join(file));
            file.unwrap().write_all(&bytes).unwrap();
        } else if let Some(variables) = line["commands"].as_array() {
            session.agent.end_the_commands();
            for variable in variables.iter().filter_map(Value::as_str) {
                match sources {
                    Sources::AsRecorded => session.agent.start_a_command(variable),
                    Sources::Missing => {}
                    Sources::Garbled => session.agent.start_a_command(&format!("NEW_{variable}")),
                }
            }
        } else if line["cuddle"] == true {
            sandbox.ok(&["cuddle"]);
        } else if line["gone"] == true {
            has_gone = true;
            if session.terminal.take().is_none() {
                session = Session::start(&sandbox, name);
            }
        } else {
            let step = line["step"].as_str().unwrap();
            let unreported = UNREPORTED.iter().find(|(agent, in_scene, start, _)| {
                *agent == name && *in_scene == scene && step.starts_with(start)
            });
            let expected = match unreported {
                Some((.., sign)) if sources != Sources::AsRecorded => json!([sign]),
                _ => line["truth"].clone(),
            };

            let jobs = jobs(&mut wire);
            assert!(jobs.iter().all(|job| job["agent"] == name), "{jobs:?}");
            let states: Vec<_> = jobs.iter().map(|job| job["state"].as_str().unwrap()).collect();
            let shown = if states.is_empty() { "none".into() } else { states.join("+") };
            assert!(
                expected.as_array().unwrap().contains(&json!(shown)),
                "{name}, line {}, {scene}, {step}: {shown}, and not {expected}",
                number + 1
            );
            steps += 1;
        }
    }
    assert!(steps > 25, "the recording has only {steps} steps");
}

const WITH_SOURCES: [&str; 3] = ["claude", "codex", "gemini"];

#[test]
fn each_step_of_each_agent_gives_the_true_sign() {
    for agent in WITH_SOURCES.into_iter().chain(["opencode"]) {
        play(agent, Sources::AsRecorded);
    }
}

#[test]
fn the_hooks_decide_if_the_other_sources_are_missing() {
    for agent in WITH_SOURCES {
        play(agent, Sources::Missing);
    }
}

#[test]
fn the_hooks_decide_if_the_other_sources_are_garbled() {
    for agent in WITH_SOURCES {
        play(agent, Sources::Garbled);
    }
}
