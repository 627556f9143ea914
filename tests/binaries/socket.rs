//! The wire.

use crate::support::*;
use pocketkin_protocol::ErrorCode;
use std::io::Read;

#[test]
fn a_bad_line_gets_an_error_and_the_connection_goes_on() {
    let sandbox = Sandbox::with_pet();
    let mut wire = sandbox.wire();
    let too_long = [vec![b'x'; (1 << 20) + 1], vec![b'\n']].concat();
    let deep = ["[".repeat(100_000), "\n".into()].concat();
    let lines: [(&[u8], i32); 7] = [
        (b"{oops\n", -32700),
        (b"\xff\xfe\n", -32700),
        (deep.as_bytes(), -32700),
        (b"[1]\n", -32600),
        (b"{\"id\":1,\"method\":\"dance\"}\n", -32601),
        (b"{\"id\":1,\"method\":\"act\",\"params\":{}}\n", -32602),
        (&too_long, 8),
    ];
    for (line, code) in lines {
        wire.send(line);
        assert_eq!(wire.answer().unwrap()["error"]["code"], code);
        assert_eq!(wire.call("status", json!({}))["pet"]["name"], "Mochi");
    }
}

#[test]
fn another_protocol_is_told_both_versions_and_the_remedy() {
    let sandbox = Sandbox::with_pet();
    let answer = sandbox.wire().request("hello", json!({"protocol": 2})).unwrap().to_string();
    assert!(
        answer.contains("protocol 1")
            && answer.contains("speaks 2")
            && answer.contains("pocketkin restart")
    );
}

#[test]
fn a_subscriber_that_stops_reading_is_dropped_and_slows_nobody() {
    let sandbox = Sandbox::with_pet();
    let mut deaf = sandbox.subscriber();
    let mut wire = sandbox.subscriber();
    for n in 0..700 {
        wire.call("boss", json!({"seconds": 1 + n % 2}));
    }
    assert!(wire.events("changed").len() >= 700);
    deaf.stream.read_to_end(&mut vec![]).expect("it was hung up on");
}

#[cfg(target_os = "linux")]
#[test]
fn the_connection_past_256_is_refused_clearly() {
    let sandbox = Sandbox::with_pet();
    let socket = sandbox.socket();
    let connect = |_| {
        let mut wire = Wire::connect(&socket);
        wire.call("status", json!({}));
        wire
    };
    let crowd: Vec<_> = (0..256).map(connect).collect();
    sandbox.refused(&["status"], "256 connections");
    drop(crowd);
    eventually("there is room again", || sandbox.run(&["status"]).status.success());
}

#[test]
fn among_two_hundred_ill_behaved_clients_a_good_one_is_answered() {
    let sandbox = Sandbox::with_pet();
    let socket = sandbox.socket();
    let mut good = sandbox.subscriber();
    // They are sent unread, and macOS gives a socket a buffer of 8,192 bytes.
    let requests = b"{\"id\":1,\"method\":\"status\"}\n".repeat(250);
    let manners: [&[u8]; 4] = [
        b"{\"id\":1,\"meth",
        &requests,
        b"\xff\x00}{\n[[[\n",
        b"{\"id\":1,\"method\":\"subscribe\"}\n",
    ];
    let mut crowd = vec![];
    for sent in manners.iter().cycle().take(200) {
        crowd.push(Wire::connect(&socket));
        crowd.last_mut().unwrap().send(sent);
        good.call("hello", json!({"protocol": 1}));
    }
    assert_eq!(
        good.call("act", json!({"action": "feed"}))["status"]["pet"]["stats"]["fullness"],
        100.0
    );
}

/// The least that the schema allows for a type.
fn example(of: &Value, schema: &Value) -> Value {
    if let Some(reference) = of["$ref"].as_str() {
        return example(schema.pointer(&reference[1..]).unwrap(), schema);
    }
    match of["type"].as_str().unwrap() {
        "object" => {
            let required = of["required"].as_array().into_iter().flatten();
            let field = |name: &str| (name.to_owned(), example(&of["properties"][name], schema));
            Value::Object(required.map(|name| field(name.as_str().unwrap())).collect())
        }
        "string" => of["x-known"].as_array().map_or(json!("x"), |it| it[0]["const"].clone()),
        "array" => json!([]),
        "boolean" => json!(true),
        _ => json!(1),
    }
}

#[test]
fn every_documented_method_is_answered() {
    let sandbox = Sandbox::with_pet();
    let schema: Value =
        serde_json::from_str(include_str!("../../docs/protocol.schema.json")).unwrap();
    let mut methods: Vec<_> = schema["methods"].as_object().unwrap().iter().collect();
    methods.sort_by_key(|(method, _)| *method == "stop");
    let mut wire = sandbox.wire();
    for (method, call) in methods {
        let answer = wire.request(method, json!("no params at all")).unwrap();
        assert_eq!(answer["error"]["code"], -32602, "{method}");
        // Its handler either does the work or refuses in words of its own.
        let answer = wire.request(method, example(&call["params"], &schema)).unwrap();
        match answer["error"]["message"].as_str() {
            Some(why) => assert!(
                !why.starts_with("wrong params") && answer["error"]["code"] != -32603,
                "{method}: {why}"
            ),
            None => assert_eq!(answer["result"].is_array(), call["result"]["type"] == "array"),
        }
    }
    eventually("the last of them has stopped it", || sandbox.daemon_pid().is_none());
}

fn guest(sandbox: &Sandbox, permissions: &[&str]) -> Wire {
    let mut wire = sandbox.wire();
    let guest = json!({"name": "visitor", "permissions": permissions});
    assert_eq!(wire.call("hello", json!({"protocol": 1, "guest": guest}))["guest"], true);
    wire
}

#[test]
fn a_guest_has_only_the_permissions_that_it_asked_for_and_cannot_get_more() {
    let sandbox = Sandbox::with_pet();
    let mut wire = guest(&sandbox, &["care", "juggle"]);
    let fed = wire.call("act", json!({"action": "feed"}));
    assert_eq!((&fed["guest"], &fed["status"]), (&json!("visitor"), &json!({})));
    assert!(
        sandbox.stat("fullness") == 100.0 && sandbox.ok(&["diary"]).contains("By visitor, a guest")
    );
    wire.call("hello", json!({"protocol": 1}));
    let more = json!({"protocol": 1, "guest": {"name": "visitor", "permissions": ["read"]}});
    for (method, params) in [
        ("hello", more),
        ("status", json!({})),
        ("say", json!({"text": "hello"})),
        ("cheat.set", json!({"stat": "health", "value": 1})),
        ("saves.delete", json!({"name": "mochi"})),
    ] {
        let code = &wire.request(method, params).unwrap()["error"]["code"];
        assert_eq!(*code, ErrorCode::DENIED.0, "{method}");
    }
}

#[test]
fn a_guest_is_neither_paid_for_work_nor_taken_for_a_person_who_sees_popups() {
    let sandbox = Sandbox::with_pet();
    let mut wire = guest(&sandbox, &["read", "say"]);
    wire.call("subscribe", json!({}));
    let coins = sandbox.status()["coins"].clone();
    assert_eq!(wire.call("react", json!({"state": "done"}))["status"]["coins"], coins);
    sandbox.ok(&["cheat", "set", "fullness", "5"]);
    assert!(wire.events("notice").is_empty());
    assert_eq!(sandbox.subscriber().events("notice").len(), 1);
}

#[test]
fn a_misspelt_param_does_not_restore_the_wrong_save() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["rename", "Second"]);
    let answer = sandbox.wire().request("saves.restore", json!({"save": "other"})).unwrap();
    assert!(answer["error"]["message"].as_str().unwrap().contains("no param `save`"), "{answer}");
    assert_eq!(sandbox.status()["pet"]["name"], "Second");
}
