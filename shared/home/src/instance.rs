//! The one daemon of an installation: its lock, and how clients find it.

use crate::{FileError, Home, files, platform};
use pocketkin_protocol::Client;
use serde::{Deserialize, Serialize};
use std::{
    fs::{File, TryLockError},
    io,
    path::{Path, PathBuf},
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

/// A kernel lock, held until this is dropped or the process ends. The file is never deleted.
pub struct Lock(#[expect(dead_code, reason = "held, never read")] File);

impl Lock {
    /// Takes the lock, unless another process has it.
    pub fn take(path: &Path) -> Result<Option<Self>, FileError> {
        path.parent().map_or(Ok(()), files::create_folder)?;
        let file = platform::private_file().write(true).open(path);
        let file = file.map_err(FileError::of("open", path))?;
        // A process that only asks whether the lock is held holds it for an instant.
        let mut outcome = Ok(());
        wait_until(Duration::from_millis(100), || {
            outcome = file.try_lock();
            !matches!(outcome, Err(TryLockError::WouldBlock))
        });
        match outcome {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(FileError::of("lock", path)(error)),
        }
    }

    pub fn is_held(path: &Path) -> bool {
        File::open(path)
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

/// Lets a shell with another `XDG_RUNTIME_DIR`, or none, find the same daemon.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub pid: u32,
    pub socket: PathBuf,
}

pub fn lock_path(home: &Home) -> PathBuf {
    home.saves().join(".daemon.lock")
}

fn record_path(home: &Home) -> PathBuf {
    home.saves().join(".daemon.json")
}

pub fn record(home: &Home) -> Option<Record> {
    serde_json::from_slice(&files::read(&record_path(home)).ok()?).ok()
}

pub fn is_running(home: &Home) -> bool {
    Lock::is_held(&lock_path(home))
}

/// Clears a place for the socket and records it. Only the holder of the lock may.
pub fn claim_socket(home: &Home, _: &Lock) -> io::Result<PathBuf> {
    let socket = platform::prepare_socket(home)?;
    let record = serde_json::to_vec(&Record { pid: std::process::id(), socket: socket.clone() })?;
    // On a full disk the daemon still starts, to show the pet and say what is wrong.
    if let Err(error) = files::replace(&record_path(home), &record) {
        log::warn!("{error}");
    }
    Ok(socket)
}

/// The running daemon's socket, or else where it would be.
pub fn socket(home: &Home) -> PathBuf {
    let live = record(home).filter(|_| is_running(home));
    live.map_or_else(|| home.default_socket(), |record| record.socket)
}

/// Connects if the daemon is listening now.
pub fn connect_now(home: &Home) -> io::Result<Client> {
    match record(home).map(|record| platform::connect(&record.socket)) {
        Some(Ok(client)) => Ok(client),
        Some(Err(frozen)) if frozen.kind() == io::ErrorKind::WouldBlock => Err(frozen),
        _ => platform::connect(&home.default_socket()),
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
