//! The socket and signals on Linux and macOS.

use super::Signal;
use interprocess::local_socket::{
    GenericFilePath, ListenerOptions, tokio::Listener, tokio::prelude::*,
};
use pocketkin_home::files::Stamp;
use std::{fs, io, os::unix::fs::PermissionsExt, path::Path};
use tokio::signal::unix::{self, SignalKind, signal};

/// The folder is what guards the socket: macOS ignores a socket's own mode.
pub fn listen(path: &Path) -> io::Result<Listener> {
    let options = ListenerOptions::new().name(path.to_fs_name::<GenericFilePath>()?);
    // Otherwise dropping a listener whose socket vanished would delete its successor.
    let listener = options.reclaim_name(false).create_tokio()?;
    let _ = fs::set_permissions(path, fs::Permissions::from_mode(0o600));
    Ok(listener)
}

pub fn socket_stamp(path: &Path) -> Stamp {
    Stamp::of(path)
}

pub fn remove_socket(path: &Path) {
    let _ = fs::remove_file(path);
}

pub struct Signals {
    terminate: unix::Signal,
    interrupt: unix::Signal,
    hangup: unix::Signal,
    urgent: unix::Signal,
}

impl Signals {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            terminate: signal(SignalKind::terminate())?,
            interrupt: signal(SignalKind::interrupt())?,
            hangup: signal(SignalKind::hangup())?,
            urgent: signal(SignalKind::from_raw(rustix::process::Signal::URG.as_raw()))?,
        })
    }

    pub async fn next(&mut self) -> Signal {
        tokio::select! {
            _ = self.terminate.recv() => Signal::End,
            _ = self.interrupt.recv() => Signal::End,
            _ = self.hangup.recv() => Signal::End,
            _ = self.urgent.recv() => Signal::Nudge,
        }
    }
}
