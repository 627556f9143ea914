//! Processes on Linux, from /proc.

use super::Process;
use std::{fs, path::PathBuf};

fn numbered_entries(folder: &str) -> impl Iterator<Item = u32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn read(id: u32, file: &str) -> String {
    let bytes = fs::read(format!("/proc/{id}/{file}")).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// With its parent's id.
pub fn find(id: u32) -> Option<(Process, u32)> {
    let stat = read(id, "stat");
    // The name before these is in brackets, and may hold spaces and brackets itself.
    let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let has_ended = matches!(*fields.first()?, "Z" | "X");
    if has_ended {
        return None;
    }

    let parent = fields.get(1)?.parse().ok()?;
    let started = fields.get(19)?.parse().ok()?;
    Some((Process { id, started }, parent))
}

pub fn ids_of(name: &str) -> Vec<u32> {
    numbered_entries("/proc").filter(|id| read(*id, "comm").trim_end() == name).collect()
}

pub fn children(id: u32) -> Vec<u32> {
    let mut children = vec![];
    for thread in numbered_entries(&format!("/proc/{id}/task")) {
        let listed = read(id, &format!("task/{thread}/children"));
        children.extend(listed.split_whitespace().filter_map(|child| child.parse::<u32>().ok()));
    }
    children
}

pub fn arguments(id: u32) -> Vec<String> {
    read(id, "cmdline").split_terminator('\0').map(String::from).collect()
}

pub fn environment(id: u32) -> Vec<String> {
    read(id, "environ").split_terminator('\0').map(String::from).collect()
}

pub fn folder(id: u32) -> Option<PathBuf> {
    fs::read_link(format!("/proc/{id}/cwd")).ok()
}
