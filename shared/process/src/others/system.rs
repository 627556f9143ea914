//! Processes on macOS and Windows, from sysinfo.

use super::Process;
use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};
use sysinfo::{
    Pid, ProcessRefreshKind as Details, ProcessStatus, ProcessesToUpdate, System,
    UpdateKind::Always,
};

fn look_at<T>(id: u32, details: Details, read: impl FnOnce(&sysinfo::Process) -> T) -> Option<T> {
    let id = Pid::from_u32(id);
    let mut system = System::new().ok()?;
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, details);
    system.process(id).map(read)
}

fn ids_where(is_wanted: impl Fn(&sysinfo::Process) -> bool) -> Vec<u32> {
    let Ok(mut system) = System::new() else { return vec![] };
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, Details::nothing());
    let wanted = system.processes().values().filter(|it| is_wanted(it));
    wanted.map(|it| it.pid().as_u32()).collect()
}

fn as_text(words: &[OsString]) -> Vec<String> {
    words.iter().map(|word| word.to_string_lossy().into_owned()).collect()
}

/// With its parent's id.
pub fn find(id: u32) -> Option<(Process, u32)> {
    look_at(id, Details::nothing(), |found| {
        if found.status() == ProcessStatus::Zombie {
            return None;
        }
        Some((Process { id, started: found.start_time() }, found.parent().map_or(0, Pid::as_u32)))
    })?
}

pub fn ids_of(name: &str) -> Vec<u32> {
    ids_where(|it| Path::new(it.name()).file_stem().is_some_and(|stem| stem == name))
}

pub fn children(id: u32) -> Vec<u32> {
    ids_where(|it| it.parent() == Some(Pid::from_u32(id)))
}

pub fn arguments(id: u32) -> Vec<String> {
    look_at(id, Details::nothing().with_cmd(Always), |it| as_text(it.cmd())).unwrap_or_default()
}

pub fn environment(id: u32) -> Vec<String> {
    look_at(id, Details::nothing().with_environ(Always), |it| as_text(it.environ()))
        .unwrap_or_default()
}

pub fn folder(id: u32) -> Option<PathBuf> {
    look_at(id, Details::nothing().with_cwd(Always), |it| it.cwd().map(PathBuf::from))?
}
