//! Files, pipes and processes on Windows.

use crate::{Home, instance::Purpose};
use pocketkin_language::render;
use pocketkin_protocol::Client;
use std::{
    ffi::CStr,
    fs::{DirBuilder, Metadata, OpenOptions},
    io,
    os::windows::{
        fs::MetadataExt,
        io::{AsRawHandle, FromRawHandle, OwnedHandle},
    },
    path::{Path, PathBuf},
    ptr::null_mut,
};
use windows_sys::Win32::{
    Foundation::LocalFree,
    Security::{Authorization::ConvertSidToStringSidA, *},
    System::Threading::*,
};

pub type Identity = u64;

pub fn identity(metadata: &Metadata) -> Identity {
    metadata.creation_time()
}

/// A user's profile is already closed to others, and what is made in it inherits that.
pub fn private_folders() -> DirBuilder {
    let mut builder = DirBuilder::new();
    builder.recursive(true);
    builder
}

pub fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.create(true);
    options
}

pub fn sync(file: &std::fs::File) -> io::Result<()> {
    file.sync_all()
}

/// NTFS journals a rename by itself.
pub fn sync_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn socket_path(home: &Home, purpose: Purpose) -> PathBuf {
    let ending = if purpose == Purpose::Jobs { "-jobs" } else { "" };
    format!(r"\\.\pipe\pocketkin-{}{ending}", home.tag()).into()
}

/// Windows lets nobody move or delete a folder while a file in it is open, so one lock is enough.
pub fn outer_folder() -> Option<PathBuf> {
    None
}

pub fn is_in_own_folder(_: &Path) -> bool {
    true
}

pub fn has_a_name(_: &std::fs::File) -> bool {
    false
}

pub fn is_same_file(_: &std::fs::File, path: &Path) -> bool {
    path.exists()
}

/// A pipe goes with its process, so none is ever stale.
pub fn prepare_socket(home: &Home, purpose: Purpose) -> io::Result<PathBuf> {
    Ok(socket_path(home, purpose))
}

/// Refuses a pipe that another user made while its name was free.
pub fn connect(pipe: &Path) -> io::Result<Client> {
    let client = Client::connect(pipe)?;
    let theirs = client.peer_process().and_then(|process| user_of(process).ok());
    if theirs == Some(user_of(std::process::id())?) {
        return Ok(client);
    }
    Err(io::Error::new(io::ErrorKind::PermissionDenied, render!("home-foreign-pipe")))
}

/// The SID, as text, of the user whom a process runs as.
#[allow(unsafe_code)]
pub fn user_of(process: u32) -> io::Result<String> {
    let check = |ok: bool| if ok { Ok(()) } else { Err(io::Error::last_os_error()) };
    let mut token = null_mut();
    let mut sid = null_mut();
    let mut used = 0;
    let mut buffer = [0u64; 32];

    // SAFETY: each handle is checked before it is owned. The buffer is aligned for TOKEN_USER, its
    // size is passed truly, and it is read only once it is filled. The string is freed once.
    unsafe {
        let process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, process);
        check(!process.is_null())?;
        let process = OwnedHandle::from_raw_handle(process);
        check(OpenProcessToken(process.as_raw_handle(), TOKEN_QUERY, &mut token) != 0)?;
        let token = OwnedHandle::from_raw_handle(token);
        let size = size_of_val(&buffer) as u32;
        let user = buffer.as_mut_ptr().cast::<TOKEN_USER>();
        check(
            GetTokenInformation(token.as_raw_handle(), TokenUser, user.cast(), size, &mut used)
                != 0,
        )?;
        check(ConvertSidToStringSidA((*user).User.Sid, &mut sid) != 0)?;
        let text = CStr::from_ptr(sid.cast()).to_string_lossy().into_owned();
        LocalFree(sid.cast());
        Ok(text)
    }
}

/// A pipe cannot vanish, so the daemon never needs waking to bind it again.
pub fn nudge(_: u32) {}

/// Here a file's name decides that.
pub fn make_executable(_: &Path) {}
