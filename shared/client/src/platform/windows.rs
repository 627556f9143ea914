//! Processes and desktops on Windows.

use std::{os::windows::process::CommandExt, process::Command};
use windows_sys::Win32::{
    Foundation::{CloseHandle, HANDLE_FLAG_INHERIT, SetHandleInformation},
    System::{Console::*, Threading::*},
};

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
