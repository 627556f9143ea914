//! The one daemon of an installation: its claim, and how clients find it.

use crate::{
    FileError, Home,
    claim::{Claim, ClaimFiles},
    platform,
};
use pocketkin_protocol::Client;
use serde::{Deserialize, Serialize};
use std::{
    io,
    path::PathBuf,
    time::{Duration, Instant},
};

/// Asks `done` until it says yes or the time is up.
pub fn wait_until(most: Duration, mut done: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !done() {
        if start.elapsed() > most {
            return false;
        }
        std::thread::sleep((start.elapsed() / 8).min(most / 20).max(Duration::from_millis(1)));
    }
    true
}

/// What one of the daemon's two sockets takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Everything,
    /// Only reports of jobs, so that it may be handed to another machine or a container.
    Jobs,
}

/// Lets a shell with another `XDG_RUNTIME_DIR`, or none, find the same daemon.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub pid: u32,
    pub socket: PathBuf,
    pub jobs_socket: Option<PathBuf>,
}

fn place(home: &Home) -> ClaimFiles {
    ClaimFiles::new(home, home.state(".daemon.lock"), "json")
}

/// Makes this process the installation's daemon, unless there is one.
pub fn claim(home: &Home) -> Result<Option<Claim>, FileError> {
    place(home).claim()
}

fn read_record(note: Option<Vec<u8>>) -> Option<Record> {
    serde_json::from_slice(&note?).ok()
}

pub fn record(home: &Home) -> Option<Record> {
    read_record(place(home).note())
}

pub fn is_running(home: &Home) -> bool {
    place(home).is_held()
}

/// Clears a place for each socket, and records them. The pet can do without the one for jobs.
pub fn claim_sockets(home: &Home, claim: &mut Claim) -> io::Result<Record> {
    let socket = platform::prepare_socket(home, Purpose::Everything)?;
    let jobs_socket = platform::prepare_socket(home, Purpose::Jobs)
        .inspect_err(|why| log::warn!("no socket for jobs: {why}"))
        .ok();
    let record = Record { pid: std::process::id(), socket, jobs_socket };
    claim.leave_note(serde_json::to_vec(&record)?);
    Ok(record)
}

/// The running daemon's socket, or else where it would be.
pub fn socket(home: &Home, purpose: Purpose) -> PathBuf {
    let live = record(home).filter(|_| is_running(home));
    let recorded = match purpose {
        Purpose::Everything => live.map(|record| record.socket),
        Purpose::Jobs => live.and_then(|record| record.jobs_socket),
    };
    recorded.unwrap_or_else(|| platform::socket_path(home, purpose))
}

/// Connects if the daemon is listening now.
pub fn connect_now(home: &Home) -> io::Result<Client> {
    // A record from another machine may name the socket of another installation on this one.
    let hint = read_record(place(home).hint()).filter(|it| home.could_listen_on(&it.socket));
    match hint.map(|record| platform::connect(&record.socket)) {
        Some(Ok(client)) => Ok(client),
        Some(Err(frozen)) if frozen.kind() == io::ErrorKind::WouldBlock => Err(frozen),
        _ => platform::connect(&socket(home, Purpose::Everything)),
    }
}

/// Connects, waiting for a daemon that is starting or whose socket has been deleted.
pub fn connect(home: &Home, patience: Duration) -> Option<Client> {
    let mut client = None;
    wait_until(patience, || {
        client = connect_now(home).ok();
        if client.is_some() || !is_running(home) {
            return true;
        }
        record(home).inspect(|record| platform::nudge(record.pid));
        false
    });
    client
}
