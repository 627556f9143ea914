//! When each coding agent last reported, as the daemon leaves it when it stops.

use crate::{FileError, Home, files};
use pocketkin_protocol::LastReport;

const FILE: &str = "agents-heard.json";

pub fn load(home: &Home) -> Vec<LastReport> {
    let bytes = files::read(&home.state(FILE)).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

pub fn store(home: &Home, reports: &[LastReport]) -> Result<(), FileError> {
    if reports == load(home) {
        return Ok(());
    }
    files::replace(&home.state(FILE), &serde_json::to_vec(reports).unwrap_or_default())
}
