//! The wire.

use crate::support::*;
use std::io::Read;

#[test]
fn a_bad_line_gets_an_error_and_the_connection_goes_on() {
    let den = Den::with_pet();
    let mut wire = den.wire();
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
    let den = Den::with_pet();
    let answer = den.wire().request("hello", json!({"protocol": 2})).unwrap().to_string();
    assert!(
        answer.contains("protocol 1")
            && answer.contains("speaks 2")
            && answer.contains("pocketkin restart")
    );
}

#[test]
fn a_subscriber_that_stops_reading_is_dropped_and_slows_nobody() {
    let den = Den::with_pet();
    let (mut deaf, mut wire) = (den.subscriber(), den.subscriber());
    for n in 0..700 {
        wire.call("boss", json!({"seconds": 1 + n % 2}));
    }
    assert!(wire.events("changed").len() >= 700);
    deaf.stream.read_to_end(&mut vec![]).expect("it was hung up on");
}

#[cfg(target_os = "linux")]
#[test]
fn the_connection_past_256_is_refused_clearly() {
    let den = Den::with_pet();
    let socket = den.socket();
    let connect = |_| {
        let mut wire = Wire::connect(&socket);
        wire.call("status", json!({}));
        wire
    };
    let crowd: Vec<_> = (0..256).map(connect).collect();
    den.refused(&["status"], "256 connections");
    drop(crowd);
    eventually("there is room again", || den.run(&["status"]).status.success());
}

#[test]
fn among_two_hundred_ill_behaved_clients_a_good_one_is_answered() {
    let den = Den::with_pet();
    let (socket, mut good) = (den.socket(), den.subscriber());
    let requests = b"{\"id\":1,\"method\":\"status\"}\n".repeat(500);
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

#[test]
fn every_documented_method_is_answered() {
    let den = Den::with_pet();
    let schema: Value =
        serde_json::from_str(include_str!("../../docs/protocol.schema.json")).unwrap();
    let mut wire = den.wire();
    for method in schema["methods"].as_object().unwrap().keys() {
        let answer = wire.request(method, json!("no params at all")).unwrap();
        assert_eq!(answer["error"]["code"], -32602, "{method}");
    }
}

#[test]
fn a_misspelt_param_does_not_restore_the_wrong_save() {
    let den = Den::with_pet();
    den.ok(&["rename", "Second"]);
    let answer = den.wire().request("saves.restore", json!({"save": "other"})).unwrap();
    assert!(answer["error"]["message"].as_str().unwrap().contains("no param `save`"), "{answer}");
    assert_eq!(den.status()["pet"]["name"], "Second");
}
