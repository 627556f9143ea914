//! Files, pipes and processes on Windows.

use crate::Home;
use std::{
    fs::{DirBuilder, Metadata, OpenOptions},
    io,
    os::windows::{fs::MetadataExt, process::CommandExt},
    path::{Path, PathBuf},
    process::Command,
};
use windows_sys::Win32::{
    Foundation::{CloseHandle, HANDLE_FLAG_INHERIT, SetHandleInformation},
    System::{Console::*, Threading::*},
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

/// NTFS journals a rename by itself.
pub fn sync_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn socket_path(home: &Home) -> PathBuf {
    format!(r"\\.\pipe\pocketkin-{}", home.tag()).into()
}

/// A pipe goes with its process, so none is ever stale.
pub fn prepare_socket(home: &Home) -> io::Result<PathBuf> {
    Ok(socket_path(home))
}

/// The pipe's own security descriptor guards it.
pub fn check_owner(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Gives the child no console, and none of the caller's standard handles.
#[allow(unsafe_code)]
pub fn detach(command: &mut Command) {
    command.current_dir(std::env::temp_dir());
    command.creation_flags(DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP);
    for which in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
        // SAFETY: neither call takes a pointer, and an invalid handle only makes them fail.
        unsafe { SetHandleInformation(GetStdHandle(which), HANDLE_FLAG_INHERIT, 0) };
    }
}

/// A pipe cannot vanish, so the daemon never needs waking to bind it again.
pub fn nudge(_: u32) {}

#[allow(unsafe_code)]
pub fn ask_to_end(pid: u32) {
    // SAFETY: the handle is checked, used once and closed here.
    unsafe {
        let process = OpenProcess(PROCESS_TERMINATE, 0, pid);
        if !process.is_null() {
            TerminateProcess(process, 0);
            CloseHandle(process);
        }
    }
}

pub fn desktop() -> Option<String> {
    std::env::var_os("SSH_CONNECTION").is_none().then(|| "windows".into())
}

/// Here a file's name decides that.
pub fn make_executable(_: &Path) {}
