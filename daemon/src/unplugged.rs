//! The daemon without its socket, for the fuzzer.

use crate::{audience::Peer, keeper::Keeper, rpc};
use pocketkin_home::Home;

pub struct Unplugged(Keeper);

impl Unplugged {
    pub fn new(home: Home) -> Self {
        let _ = home.create();
        Self(Keeper::new(home))
    }

    /// Panics unless the answer is one line of JSON.
    pub fn hear(&mut self, line: &[u8]) {
        if let Some(answer) = rpc::answer(&mut self.0, &Peer::new(None).0, line) {
            assert!(
                answer.lines().count() == 1
                    && serde_json::from_str::<serde::de::IgnoredAny>(&answer).is_ok()
            );
        }
    }
}
