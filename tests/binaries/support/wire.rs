//! The socket, as any program would use it.

use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader, Write},
    os::unix::net::UnixStream,
    path::Path,
    time::Duration,
};

pub struct Wire {
    pub stream: BufReader<UnixStream>,
    events: Vec<Value>,
}

impl Wire {
    pub fn connect(socket: &Path) -> Self {
        let stream = UnixStream::connect(socket).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(40))).unwrap();
        Self { stream: BufReader::new(stream), events: vec![] }
    }

    pub fn send(&mut self, bytes: &[u8]) {
        self.stream.get_mut().write_all(bytes).unwrap();
    }

    /// The next answer, or `None` if the daemon has gone.
    pub fn answer(&mut self) -> Option<Value> {
        loop {
            let mut line = String::new();
            self.stream.read_line(&mut line).ok()?;
            let message: Value = serde_json::from_str(&line).ok()?;
            if message["method"] != "event" {
                return Some(message);
            }
            self.events.push(message["params"].clone());
        }
    }

    pub fn request(&mut self, method: &str, params: Value) -> Option<Value> {
        let request = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
        self.stream.get_mut().write_all(format!("{request}\n").as_bytes()).ok()?;
        self.answer()
    }

    #[track_caller]
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let answer = self.request(method, params).unwrap();
        assert!(answer["error"].is_null(), "{method}: {answer}");
        answer["result"].clone()
    }

    /// Every event of a kind so far. Two calls make the daemon catch up, then empty its queue.
    pub fn events(&mut self, kind: &str) -> Vec<Value> {
        self.call("status", json!({}));
        self.call("status", json!({}));
        self.events.iter().filter(|event| event["kind"] == kind).cloned().collect()
    }
}
