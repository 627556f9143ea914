//! The daemon without its socket, for the fuzzer.

use crate::{keeper::Keeper, rpc, subscribers::Peer};
use pocketkin_home::Home;

pub struct SocketlessDaemon(Keeper);

impl SocketlessDaemon {
    pub fn new(home: Home) -> Self {
        let _ = home.create();
        Self(Keeper::new(home))
    }

    /// Removes every save, or they would pile up and slow each run.
    pub fn start_afresh(&mut self) {
        self.0.switch_to(None);
        for folder in [self.0.home.saves(), self.0.home.backups()] {
            let _ = std::fs::remove_dir_all(folder);
        }
        let _ = self.0.home.create();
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
