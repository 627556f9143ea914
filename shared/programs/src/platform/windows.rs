//! Processes and desktops on Windows.

use std::{os::windows::process::CommandExt, process::Command, ptr::null_mut};
use windows_sys::Win32::{
    Foundation::{CloseHandle, HANDLE_FLAG_INHERIT, SetHandleInformation},
    System::{Console::*, JobObjects::*, Threading::*},
};

/// An editor or an SSH server runs a command in a *job*, and ends all that is in it afterwards. To ask
/// to leave one that does not allow it would fail the start.
#[allow(unsafe_code)]
fn may_leave_the_job() -> bool {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    let size = size_of_val(&limits) as u32;
    // SAFETY: no handle means our own job, and the call is given the true size of what it writes to.
    let is_in_one = unsafe {
        let kind = JobObjectExtendedLimitInformation;
        QueryInformationJobObject(null_mut(), kind, (&raw mut limits).cast(), size, null_mut()) != 0
    };
    is_in_one && limits.BasicLimitInformation.LimitFlags & JOB_OBJECT_LIMIT_BREAKAWAY_OK != 0
}

/// Gives the child no console, and none of the caller's standard handles.
#[allow(unsafe_code)]
pub fn detach(command: &mut Command) {
    command.current_dir(std::env::temp_dir());
    let breakaway = if may_leave_the_job() { CREATE_BREAKAWAY_FROM_JOB } else { 0 };
    command.creation_flags(DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP | breakaway);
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

/// A logout ends every program of the login's, so there is no need to know.
pub fn display_socket() -> Option<std::path::PathBuf> {
    None
}
