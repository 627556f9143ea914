//! The named pipe and console events on Windows.

use super::Signal;
use interprocess::{
    local_socket::{GenericFilePath, ListenerOptions, tokio::Listener, tokio::prelude::*},
    os::windows::{local_socket::ListenerOptionsExt, security_descriptor::SecurityDescriptor},
};
use pocketkin_home::files::Stamp;
use std::{io, path::Path, ptr::null_mut};
use tokio::signal::windows::{CtrlC, CtrlClose, ctrl_c, ctrl_close};
use widestring::U16CString;
use windows_sys::Win32::{
    Foundation::{CloseHandle, LocalFree},
    Security::{Authorization::ConvertSidToStringSidW, *},
    System::Threading::{
        CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW, GetCurrentProcess, OpenProcessToken,
    },
};

/// A pipe that only this user may open.
pub fn listen(path: &Path) -> io::Result<Listener> {
    let only_us =
        U16CString::from_str(format!("D:P(A;;GA;;;{})", user_sid()?)).map_err(io::Error::other)?;
    ListenerOptions::new()
        .name(path.to_fs_name::<GenericFilePath>()?)
        .security_descriptor(SecurityDescriptor::deserialize(&only_us)?)
        .create_tokio()
}

#[allow(unsafe_code)]
fn user_sid() -> io::Result<String> {
    let check = |ok: i32| if ok == 0 { Err(io::Error::last_os_error()) } else { Ok(()) };
    let (mut token, mut sid, mut used) = (null_mut(), null_mut(), 0);
    let mut buffer = [0u64; 32];
    // SAFETY: the buffer is aligned for TOKEN_USER, its size is passed truly, and it is read only
    // after the call that fills it succeeded. The handle and the string are freed once.
    unsafe {
        check(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &mut token))?;
        let size = size_of_val(&buffer) as u32;
        let filled = check(GetTokenInformation(
            token,
            TokenUser,
            buffer.as_mut_ptr().cast(),
            size,
            &mut used,
        ));
        CloseHandle(token);
        filled?;
        check(ConvertSidToStringSidW((*buffer.as_ptr().cast::<TOKEN_USER>()).User.Sid, &mut sid))?;
        let text = U16CString::from_ptr_str(sid).to_string_lossy();
        LocalFree(sid.cast());
        Ok(text)
    }
}

/// Looking at a pipe would connect to it, and it cannot vanish anyway.
pub fn socket_stamp(_: &Path) -> Stamp {
    Stamp::default()
}

pub fn remove_socket(_: &Path) {}

/// A process with no window hears nothing of a logout: the tray passes it on.
pub struct Signals(CtrlC, CtrlClose);

impl Signals {
    pub fn new() -> io::Result<Self> {
        Ok(Self(ctrl_c()?, ctrl_close()?))
    }

    pub async fn next(&mut self) -> Signal {
        tokio::select! {
            _ = self.0.recv() => Signal::End,
            _ = self.1.recv() => Signal::End,
        }
    }
}

pub fn own_group(command: &mut tokio::process::Command) {
    command.creation_flags(CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP);
}

/// Here the end of its input is the only way to ask.
pub fn end_group(leader: u32, by_force: bool) {
    use std::os::windows::process::CommandExt;
    if by_force {
        let mut taskkill = std::process::Command::new("taskkill");
        let _ = taskkill
            .args(["/F", "/T", "/PID", &leader.to_string()])
            .creation_flags(CREATE_NO_WINDOW)
            .output();
    }
}
