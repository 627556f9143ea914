//! What the daemon remembers apart from any save.

use crate::{Home, files};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memo {
    pub open: Option<String>,
    pub boss: Option<BossMode>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct BossMode {
    pub since: Timestamp,
    pub until: Timestamp,
}

impl BossMode {
    /// As it stands at `now`, if it has not ended. A clock set back does not make it last.
    pub fn at(self, now: Timestamp) -> Option<Self> {
        let back = self.since.duration_since(now).max(jiff::SignedDuration::ZERO);
        let shifted =
            Self { since: self.since.min(now), until: self.until.checked_sub(back).ok()? };
        (now < shifted.until).then_some(shifted)
    }
}

impl Memo {
    pub fn load(home: &Home) -> Option<Self> {
        serde_json::from_slice(&files::read(&home.state("daemon.json")).ok()?).ok()
    }

    /// No part of a pet is here, so a failure is only logged.
    pub fn store(&self, home: &Home) {
        let bytes = serde_json::to_vec_pretty(self).unwrap_or_default();
        if let Err(error) = files::replace(&home.state("daemon.json"), &bytes) {
            log::warn!("{error}");
        }
    }
}
