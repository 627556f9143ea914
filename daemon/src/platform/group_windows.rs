//! A plugin's process with all its children, as a job. They end when it is dropped.

#![allow(unsafe_code)]

use pocketkin_home::instance::wait_until;
use std::{
    io,
    os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle},
    path::Path,
    ptr::null,
    time::Duration,
};
use tokio::process::{Child, Command};
use windows_sys::Win32::System::{
    JobObjects::*,
    Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW},
};

pub struct Group(OwnedHandle);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        // SAFETY: null asks for a job with no name and the usual rights.
        let job = unsafe { CreateJobObjectW(null(), null()) };
        if job.is_null() {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is valid, and nothing else owns it.
        let group = Self(unsafe { OwnedHandle::from_raw_handle(job) });
        let child = command.creation_flags(CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let class = JobObjectExtendedLimitInformation;
        let size = size_of_val(&limits) as u32;
        // SAFETY: the handles are live, and the limits are of the class and size that are passed.
        unsafe {
            SetInformationJobObject(job, class, (&raw const limits).cast(), size);
            child.raw_handle().map(|process| AssignProcessToJobObject(job, process));
        }
        Ok((child, group))
    }

    /// Here the end of its input is the only way to ask.
    pub fn ask_to_end(&self) {}

    pub fn kill(&self) {
        // SAFETY: the handle is live.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// A folder that a process works in cannot be moved, so this ends them and waits.
    pub fn vacate(&self, folder: &Path) {
        use std::os::windows::fs::OpenOptionsExt;
        use windows_sys::Win32::Storage::FileSystem::{DELETE, FILE_FLAG_BACKUP_SEMANTICS};
        self.kill();
        let mut as_for_moving = std::fs::OpenOptions::new();
        as_for_moving.access_mode(DELETE).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
        wait_until(Duration::from_secs(2), || as_for_moving.open(folder).is_ok());
    }
}
