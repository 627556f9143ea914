//! Changing a setting, with a daemon or without.

use crate::{Failure, Outcome, Owner};
use pocketkin_home::Settings;
use pocketkin_protocol::{build, calls};
use serde_json::Value;

pub fn as_typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Goes through the daemon if it runs, so that the change is felt at once.
pub fn set(owner: &dyn Owner, key: &str, value: &str) -> Outcome {
    match owner.running_daemon() {
        Ok(mut daemon) => {
            drop(daemon.call(&build!(calls::SetSetting { key: key.into(), value: value.into() }))?)
        }
        Err(Failure::NotRunning) => {
            Settings::set(owner.home(), key, value)?;
        }
        Err(other) => return Err(other),
    }
    Ok(())
}
