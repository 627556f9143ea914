//! The socket that takes only jobs.

use crate::support::*;
use std::{path::PathBuf, process::Stdio};

fn jobs_socket(sandbox: &Sandbox) -> PathBuf {
    sandbox.json(&["paths"])["jobs-socket"].as_str().unwrap().into()
}

#[test]
fn the_far_end_can_report_jobs_and_do_or_learn_nothing_else() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["react", "waiting", "--id", "mine"]);
    let socket = jobs_socket(&sandbox);
    assert_eq!(std::fs::read_dir(socket.parent().unwrap()).unwrap().count(), 1);

    let mut far = Wire::connect(&socket);
    let guest = json!({"protocol": 1, "guest": {"name": "me", "permissions": ["read", "care"]}});
    assert_eq!(far.request("hello", guest).unwrap()["error"]["code"], 11);
    for method in pocketkin_protocol::calls::METHODS.iter().filter(|it| **it != "hello") {
        let answer = far.request(method, json!({"state": "done", "name": "Rex", "action": "feed"}));
        assert_eq!(answer.unwrap()["error"]["code"], 11, "{method}");
    }

    for state in ["working", "done", "idle", "failed"] {
        let answer = far.call("react", json!({"state": state, "id": "mine"}));
        assert_eq!(answer["status"], json!({}));
        assert!(answer["speech"].is_null() && !answer.to_string().contains("Mochi"), "{answer}");
    }
    assert_eq!(sandbox.work(), "mine waits · mine@remote failed");
    assert_eq!(sandbox.status()["coins"], 20);
}

#[test]
fn its_paths_and_processes_are_ignored() {
    let sandbox = Sandbox::with_pet();
    let mut process = sandbox.program("cat").stdin(Stdio::piped()).spawn().unwrap();
    let origin = json!({"process": process.id(), "reporter": process.id(), "status_file": sandbox.path("status")});
    let report = json!({"state": "waiting", "id": "api", "agent": "claude", "origin": origin});
    Wire::connect(&jobs_socket(&sandbox)).call("react", report.clone());
    sandbox.refused(&["jobs", "go"], "no terminal");
    assert!(sandbox.json(&["agents"])[0]["heard"].is_null());

    // The same from the owner shows that each of these would have ended the job.
    let ids = || {
        sandbox
            .json(&["jobs"])
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["id"].clone())
            .collect::<Value>()
    };
    sandbox.wire().call("react", report.clone());
    sandbox.write("status", r#"{"status": "idle"}"#);
    sandbox.leap(3);
    assert_eq!(ids(), json!(["remote/api"]));
    sandbox.wire().call("react", report);
    process.kill().unwrap();
    process.wait().unwrap();
    sandbox.leap(3);
    assert_eq!(ids(), json!(["remote/api"]));
}

#[test]
fn it_cannot_crowd_out_the_owner() {
    let sandbox = Sandbox::with_pet();
    let socket = jobs_socket(&sandbox);
    let mut connections: Vec<_> = (0..32).map(|_| Wire::connect(&socket)).collect();
    for (id, far) in connections.iter_mut().enumerate() {
        far.call("react", json!({"state": "working", "id": id.to_string()}));
    }
    let one_more = connections[0].request("react", json!({"state": "working", "id": "more"}));
    assert_eq!(one_more.unwrap()["error"]["code"], 8);
    assert_eq!(Wire::connect(&socket).answer().unwrap()["error"]["code"], 8);

    sandbox.ok(&["react", "waiting", "--id", "api"]);
    assert_eq!(sandbox.work(), "api waits · 32 working");
}

#[test]
fn a_hook_elsewhere_reports_through_it_and_to_its_own_pet_once_it_has_gone() {
    let desk = Sandbox::with_pet();
    let mut server = Sandbox::with_pet();
    server.env.insert("POCKETKIN_JOBS_SOCKET", jobs_socket(&desk).into());
    let payload = r#"{"session_id": "1", "hook_event_name": "PermissionRequest", "cwd": "/api"}"#;
    let hook = || {
        let input = std::fs::File::open(server.write("payload", payload)).unwrap();
        assert!(server.command(&["hook", "codex"]).stdin(input).status().unwrap().success());
    };

    hook();
    eventually("it shows at the desk", || desk.work().starts_with("api@"));
    assert_eq!(
        (&desk.json(&["jobs"])[0]["agent"], server.work()),
        (&json!("codex"), String::new())
    );
    assert!(server.ok(&["doctor"]).contains("jobs go to the pet at the far end"));
    desk.ok(&["stop"]);
    assert!(text(&server.run(&["doctor"]).stdout).contains("no pet answers"));
    hook();
    eventually("it shows on the server", || server.work() == "api waits");
}
