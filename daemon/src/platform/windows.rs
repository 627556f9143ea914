//! The named pipe and console events on Windows.

use super::Signal;
use interprocess::{
    local_socket::{GenericFilePath, ListenerOptions, tokio::Listener, tokio::prelude::*},
    os::windows::{local_socket::ListenerOptionsExt, security_descriptor::SecurityDescriptor},
};
use pocketkin_home::files::Stamp;
use std::{io, path::Path};
use tokio::signal::windows::{CtrlC, CtrlClose, ctrl_c, ctrl_close};
use widestring::U16CString;
use windows_sys::Win32::System::Threading::SetProcessShutdownParameters;

/// The last place that an application may ask for in the order of a logoff.
const LAST_TO_GO: u32 = 0x100;

/// A pipe that only this user may open.
pub fn listen(path: &Path) -> io::Result<Listener> {
    let only_us = format!("D:P(A;;GA;;;{})", pocketkin_home::user_of(std::process::id())?);
    let only_us = U16CString::from_str(only_us).map_err(io::Error::other)?;
    ListenerOptions::new()
        .name(path.to_fs_name::<GenericFilePath>()?)
        .security_descriptor(SecurityDescriptor::deserialize(&only_us)?)
        .create_tokio()
}

/// Looking at a pipe would connect to it, and it cannot vanish anyway.
pub fn socket_stamp(_: &Path) -> Stamp {
    Stamp::default()
}

pub fn remove_socket(_: &Path) {}

/// A process with no window hears nothing of a logoff. The tray passes it on, so it must go first.
pub struct Signals(CtrlC, CtrlClose);

impl Signals {
    #[allow(unsafe_code)]
    pub fn new() -> io::Result<Self> {
        // SAFETY: the call takes no pointer.
        unsafe { SetProcessShutdownParameters(LAST_TO_GO, 0) };
        Ok(Self(ctrl_c()?, ctrl_close()?))
    }

    pub async fn next(&mut self) -> Signal {
        tokio::select! {
            _ = self.0.recv() => Signal::End,
            _ = self.1.recv() => Signal::End,
        }
    }
}
