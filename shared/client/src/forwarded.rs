//! Reaches a pet that is on another machine, or outside this container, through its jobs' socket.

use pocketkin_home::{Home, instance};
use pocketkin_protocol::{Client, calls::React};
use std::{path::PathBuf, time::Duration};

/// With a machine's name, it still fits the 40 characters of a label.
const LONGEST_LABEL: usize = 22;
const LONGEST_MACHINE: usize = 16;

/// This machine's end of that socket, if the owner has named one.
pub fn socket() -> Option<PathBuf> {
    std::env::var_os("POCKETKIN_JOBS_SOCKET").filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// There is none once the owner has logged out from afar, or for a report without an id.
pub fn connect_for(report: &React) -> Option<Client> {
    report.id.as_ref()?;
    Client::connect(&socket()?).ok()
}

/// Names this machine in a report. Its paths and processes mean nothing over there, and stay here.
pub fn as_from_here(mut report: React) -> React {
    let cut = |text: &str, most| text.chars().take(most).collect::<String>();
    let name = pocketkin_home::machine_name();
    let machine = cut(name.split('.').next().unwrap_or_default(), LONGEST_MACHINE);

    // With no label it keeps the one that it has, or else shows its id.
    report.label = report.label.map(|label| format!("{}@{machine}", cut(&label, LONGEST_LABEL)));
    report.id = report.id.map(|id| format!("{id}@{machine}"));
    report.origin = None;
    report
}

/// Sends a report to the pet at the far end, or else to this machine's own. Waiting for the answer
/// keeps a job's reports in order.
pub fn send_there_or_here(report: React, home: impl FnOnce() -> Option<Home>, patience: Duration) {
    if let Some(mut pet) = connect_for(&report) {
        let _ = pet.call_json(&as_from_here(report));
    } else if let Some(mut pet) = home().and_then(|home| instance::connect(&home, patience)) {
        let _ = pet.call_json(&report);
    }
}
