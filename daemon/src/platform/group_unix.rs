//! A plugin's process with all its children, as a process group.

use rustix::process::{Pid, Signal, kill_process_group};
use std::{io, path::Path};
use tokio::process::{Child, Command};

pub struct Group(Option<Pid>);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = command.process_group(0).spawn()?;
        let leader = child.id().and_then(|id| Pid::from_raw(id.try_into().ok()?));
        Ok((child, Self(leader)))
    }

    pub fn ask_to_end(&self) {
        self.0.map(|leader| kill_process_group(leader, Signal::TERM));
    }

    pub fn kill(&self) {
        self.0.map(|leader| kill_process_group(leader, Signal::KILL));
    }

    /// Here a folder can be moved while a process works in it.
    pub fn vacate(&self, _: &Path) {}
}
