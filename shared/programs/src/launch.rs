//! Starts Pocketkin's other programs, detached from the caller.

use crate::{installation, platform};
use pocketkin_home::{DIR_VARIABLE, Home, VERSION, instance};
use pocketkin_language::message;
use pocketkin_protocol::Client;
use std::{
    io::{self, Read},
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::Duration,
};

/// The daemon's exit status when another already runs.
pub const ALREADY_RUNNING: u8 = 4;
const IS_A_RESTART: &str = "POCKETKIN_IS_A_RESTART";
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Debug, thiserror::Error)]
pub enum NotStarted {
    #[error("{}", message!("launch-missing", program = _0))]
    Missing(&'static str),
    #[error("{}", message!("launch-cannot-run", program = _0, why = _1))]
    CannotRun(PathBuf, io::Error),
    #[error("{}", message!("launch-daemon-ended", last_words))]
    DaemonEnded { last_words: String },
    #[error("{}", message!("launch-daemon-is-silent", log))]
    DaemonIsSilent { log: PathBuf },
    #[error("{}", message!("launch-tray-ended"))]
    TrayEnded,
    #[error("{}", message!("launch-no-desktop"))]
    NoDesktop,
    /// In the window's own words.
    #[error("{0}")]
    NoWindow(String),
    #[error("{}", message!("launch-window-ended", log))]
    WindowEnded { log: PathBuf },
    #[error("{}", message!("launch-no-terminal", why = _0))]
    NoTerminal(io::Error),
}

/// A command that belongs to this installation, and takes nothing else from its caller.
pub fn detached(home: &Home, program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command.envs(home.root().map(|root| (DIR_VARIABLE, root)));
    command.env_remove(IS_A_RESTART);
    platform::detach(&mut command);
    command
}

/// Waits for a child out of sight, so that a long-lived caller collects no zombies.
pub fn forget(mut child: Child) {
    let _ = std::thread::Builder::new().stack_size(64 << 10).spawn(move || child.wait());
}

/// Connects to the daemon, starting it if need be.
pub fn daemon(home: &Home) -> Result<Client, NotStarted> {
    // Again, in case the daemon that held the lock was on its way out.
    for _ in 0..3 {
        if let Some(client) = instance::connect(home, PATIENCE) {
            return Ok(client);
        }
        if instance::is_running(home) {
            break;
        }
        spawn_daemon(home)?;
    }
    instance::connect(home, Duration::from_secs(1))
        .ok_or_else(|| NotStarted::DaemonIsSilent { log: home.log("daemon") })
}

pub fn is_older_than_ours(version: &str) -> bool {
    let numbers =
        |version: &str| Vec::from_iter(version.split('.').map(|it| it.parse::<u32>().ok()));
    numbers(version) < numbers(VERSION)
}

/// Ends the daemon and the trays, and starts them anew.
pub fn restart(home: &Home) -> Result<(), NotStarted> {
    let path = installation::program("pocketkin").ok_or(NotStarted::Missing("pocketkin"))?;
    let mut command = detached(home, &path);
    command.arg("restart").env(IS_A_RESTART, "1");
    // If the daemon beside us is itself the old one, restarting it again would not help.
    if std::env::var_os(IS_A_RESTART).is_none() {
        command.status().map_err(|error| NotStarted::CannotRun(path, error))?;
    }
    Ok(())
}

fn spawn_daemon(home: &Home) -> Result<(), NotStarted> {
    let path = installation::program("pocketkind").ok_or(NotStarted::Missing("pocketkind"))?;
    crate::trays::set_wanted(home, true);
    let mut child = detached(home, &path)
        .arg("--detached")
        .stderr(Stdio::piped())
        .spawn()
        .map_err(|error| NotStarted::CannotRun(path, error))?;
    let mut exit = None;
    instance::wait_until(PATIENCE, || {
        exit = child.try_wait().ok().flatten();
        exit.is_some() || instance::connect_now(home).is_ok()
    });

    match exit {
        None => forget(child),
        Some(status) if status.success() || status.code() == Some(ALREADY_RUNNING.into()) => {}
        Some(status) => {
            let mut said = String::new();
            child.stderr.map(|mut pipe| pipe.read_to_string(&mut said));
            let said = said.trim().trim_start_matches("pocketkind: ");
            let last_words = if said.is_empty() { status.to_string() } else { said.to_owned() };
            return Err(NotStarted::DaemonEnded { last_words });
        }
    }
    Ok(())
}
