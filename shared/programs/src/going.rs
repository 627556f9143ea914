//! Takes the owner to a job: selects its pane in tmux, and brings its terminal to the front.

use crate::{installation, launch, trays};
use pocketkin_client::{NoResult, Request};
use pocketkin_home::Home;
use pocketkin_language::render;
use pocketkin_protocol::{
    Job, Terminal, build,
    calls::{FindJob, JobSeen},
};
use serde::{Deserialize, Serialize};
use std::{
    process::{Command, Stdio},
    time::Instant,
};

/// The window in which a process runs.
#[derive(Serialize, Deserialize)]
pub struct WindowOf {
    pub process: u32,
    /// If one program has several windows, this is looked for in their titles.
    pub hint: String,
}

/// How far the owner has been taken.
#[derive(Serialize)]
pub struct Arrival {
    pub job: Job,
    /// The tmux pane that has been selected.
    pub pane: Option<String>,
    pub raised: bool,
}

impl Arrival {
    /// Whether anything has been done.
    pub fn has_moved(&self) -> bool {
        self.raised || self.pane.is_some()
    }

    pub fn in_words(&self) -> String {
        let label = &self.job.label;
        match (self.raised, &self.pane) {
            (true, _) => render!("work-raised", label),
            (false, Some(pane)) => render!("work-pane-selected", label, pane),
            (false, None) => render!("work-not-raised", label),
        }
    }
}

fn tmux(socket: &str, words: &[&str]) -> Option<String> {
    let mut command = Command::new("tmux");
    // A program that was started from the Dock does not have Homebrew's folders.
    if cfg!(target_os = "macos") {
        let path = std::env::var("PATH").unwrap_or_default();
        command.env("PATH", format!("{path}:/opt/homebrew/bin:/usr/local/bin"));
    }
    let output = command.args(["-S", socket]).args(words).stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

/// Has one of tmux's clients show the pane. Gives that client's process id, if any is attached.
fn show_the_pane(socket: &str, pane: &str) -> Option<u32> {
    let session = tmux(socket, &["display-message", "-p", "-t", pane, "#{session_id}"])?;
    let format = "#{session_id} #{client_activity} #{client_pid} #{client_tty}";
    let clients = tmux(socket, &["list-clients", "-F", format])?;

    // The one that shows its session already is best, and then the one that was used last.
    let read = |line: &str| {
        let [shown, used, id, tty] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some((shown == session, used.parse::<u64>().ok()?, id.parse().ok()?, tty.to_owned()))
    };
    let (_, _, id, tty) = clients.lines().filter_map(read).max()?;
    tmux(socket, &["switch-client", "-c", &tty, "-t", pane])?;
    Some(id)
}

/// With no id, to the most urgent job. `raise` says whether it could.
pub fn go(
    home: &Home,
    id: Option<String>,
    raise: impl FnOnce(&WindowOf) -> bool,
) -> Result<Arrival, NoResult> {
    let answer = Request::from(build!(FindJob { id })).send(home, Instant::now())?;
    let terminal: Terminal = serde_json::from_value(answer).unwrap_or_default();

    let mut pane = None;
    let mut process = Some(terminal.process);
    if let Some((socket, wanted)) = terminal.tmux_socket.zip(terminal.tmux_pane)
        && tmux(&socket, &["select-window", "-t", &wanted, ";", "select-pane", "-t", &wanted])
            .is_some()
    {
        process = show_the_pane(&socket, &wanted);
        pane = Some(wanted);
    }

    let raised = process.is_some_and(|process| raise(&WindowOf { process, hint: terminal.title }));
    // A pane that no client shows is in front of nobody.
    if raised || (pane.is_some() && process.is_some()) {
        Request::from(build!(JobSeen { id: terminal.job.id.clone() }))
            .send(home, Instant::now())?;
    }
    Ok(Arrival { job: terminal.job, pane, raised })
}

/// For the command, which links no desktop library.
pub fn raise_through_the_tray(home: &Home, window: &WindowOf) -> bool {
    let Some(tray) = installation::program("pocketkin-tray") else { return false };
    if !trays::on_a_desktop() {
        return false;
    }

    let mut command = launch::detached(home, tray);
    let Ok(mut child) = command.arg("--raise").stdin(Stdio::piped()).spawn() else { return false };
    if let Some(input) = child.stdin.take() {
        let _ = serde_json::to_writer(input, window);
    }
    child.wait().is_ok_and(|status| status.success())
}
