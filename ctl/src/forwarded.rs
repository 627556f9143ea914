//! Reaches a pet that is on another machine, or outside this container, through its jobs' socket.

use crate::session::BRIEF;
use pocketkin_home::{Home, instance};
use pocketkin_protocol::{Client, calls::React};

/// Names this machine's end of that socket.
const VARIABLE: &str = "POCKETKIN_JOBS_SOCKET";

/// There is none once the owner has logged out from afar. Jobs then go to this machine's own pet.
/// It takes no report without an id.
pub fn connect_for(report: &React) -> Option<Client> {
    report.id.as_ref()?;
    let socket = std::env::var_os(VARIABLE)?;
    Client::connect(socket.as_ref()).ok()
}

/// Names this machine in a report. Its paths and processes mean nothing over there, and stay here.
pub fn as_from_here(mut report: React) -> React {
    let machine = pocketkin_home::machine_name();
    let machine: String = machine.split('.').next().unwrap_or_default().chars().take(20).collect();

    // With no label it keeps the one that it has, or else shows its id.
    report.label = report.label.map(|label| format!("{label}@{machine}"));
    report.id = report.id.map(|id| format!("{id}@{machine}"));
    report.origin = None;
    report
}

/// Sends a report to whichever pet there is. Waiting for the answer keeps a job's reports in order.
pub fn send_here_or_there(report: React, home: impl FnOnce() -> Option<Home>) {
    if let Some(mut pet) = connect_for(&report) {
        let _ = pet.call_json(&as_from_here(report));
    } else if let Some(mut pet) = home().and_then(|home| instance::connect(&home, BRIEF)) {
        let _ = pet.call_json(&report);
    }
}
