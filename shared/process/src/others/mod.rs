//! The owner's other processes. They are only looked at, and never signalled.

// Linux can list one process's children. sysinfo reads every process on the machine for that.
#[cfg_attr(target_os = "linux", path = "linux.rs")]
mod system;

use serde::{Deserialize, Serialize};
use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

/// On Windows, ids that have been used again can make a circle of parents.
const LONGEST_LINEAGE: usize = 32;

/// A process that was running when it was found.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Process {
    pub id: u32,
    /// Tells it from a later one with the same id. The unit is the system's own.
    started: u64,
}

/// When a terminal was last used. Linux changes these at most once in 8 seconds.
#[derive(Clone, Copy)]
pub struct TerminalUse {
    pub typed: SystemTime,
    pub drawn: SystemTime,
}

impl Process {
    pub fn with_id(id: u32) -> Option<Self> {
        system::find(id).map(|(process, _)| process)
    }

    /// Each process whose program has this name.
    pub fn all_named(name: &str) -> Vec<Self> {
        system::ids_of(name).into_iter().filter_map(Self::with_id).collect()
    }

    pub fn is_running(self) -> bool {
        Self::with_id(self.id) == Some(self)
    }

    /// The process with this id, then its parent, and so on.
    pub fn lineage(id: u32) -> Vec<Self> {
        let mut lineage = vec![];
        let mut next = id;
        // The first process of all is everybody's ancestor, and so tells nothing.
        while next > 1 && lineage.len() < LONGEST_LINEAGE {
            let Some((process, parent)) = system::find(next) else { break };
            lineage.push(process);
            next = parent;
        }
        lineage
    }

    pub fn children(self) -> Vec<Self> {
        system::children(self.id).into_iter().filter_map(Self::with_id).collect()
    }

    /// The program comes first.
    pub fn arguments(self) -> Vec<String> {
        system::arguments(self.id)
    }

    /// Its program's name, with no folder and no ending.
    pub fn name(self) -> String {
        let arguments = self.arguments();
        let stem = arguments.first().and_then(|program| Path::new(program).file_stem());
        stem.unwrap_or_default().to_string_lossy().into_owned()
    }

    /// One of the environment variables that it was started with.
    pub fn variable(self, name: &str) -> Option<String> {
        let environment = system::environment(self.id);
        environment.iter().find_map(|it| Some(it.strip_prefix(name)?.strip_prefix('=')?.into()))
    }

    pub fn folder(self) -> Option<PathBuf> {
        system::folder(self.id)
    }

    /// Only Linux tells this.
    pub fn terminal_use(self) -> Option<TerminalUse> {
        let input = std::fs::metadata(format!("/proc/{}/fd/0", self.id)).ok()?;
        Some(TerminalUse { typed: input.accessed().ok()?, drawn: input.modified().ok()? })
    }
}
