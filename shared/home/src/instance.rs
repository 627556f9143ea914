//! The one daemon of an installation: its claim, and how clients find it.

use crate::{
    FileError, Home,
    claim::{Claim, Place},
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

/// Lets a shell with another `XDG_RUNTIME_DIR`, or none, find the same daemon.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub pid: u32,
    pub socket: PathBuf,
}

fn place(home: &Home) -> Place {
    Place::new(home, home.state(".daemon.lock"), "json")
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

/// Clears a place for the socket and records it.
pub fn claim_socket(home: &Home, claim: &mut Claim) -> io::Result<PathBuf> {
    let socket = platform::prepare_socket(home)?;
    let record = Record { pid: std::process::id(), socket: socket.clone() };
    claim.leave_note(serde_json::to_vec(&record)?);
    Ok(socket)
}

/// The running daemon's socket, or else where it would be.
pub fn socket(home: &Home) -> PathBuf {
    let live = record(home).filter(|_| is_running(home));
    live.map_or_else(|| home.default_socket(), |record| record.socket)
}

/// Connects if the daemon is listening now.
pub fn connect_now(home: &Home) -> io::Result<Client> {
    // A record from another machine may name the socket of another installation on this one.
    let hint = read_record(place(home).hint()).filter(|it| home.could_listen_on(&it.socket));
    match hint.map(|record| platform::connect(&record.socket)) {
        Some(Ok(client)) => Ok(client),
        Some(Err(frozen)) if frozen.kind() == io::ErrorKind::WouldBlock => Err(frozen),
        _ => platform::connect(&socket(home)),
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
