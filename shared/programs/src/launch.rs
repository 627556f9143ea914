//! Starts Pocketkin's other programs, detached from the caller.

use crate::{installation, platform, trays};
use pocketkin_home::{DIR_VARIABLE, Home, VERSION, files, instance};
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
/// Holds the version for which an older daemon was last restarted.
const RESTARTED_FOR: &str = "restarted-for";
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

/// Whether a daemon of this version is left from before an upgrade, and this process may replace it.
pub fn should_replace(home: &Home, version: &str) -> bool {
    let numbers =
        |version: &str| Vec::from_iter(version.split('.').map(|it| it.parse::<u32>().ok()));
    let has_been_tried =
        std::fs::read(home.state(RESTARTED_FOR)).is_ok_and(|it| it == VERSION.as_bytes());
    // Without a desktop, it would end a tray and start none, or take the daemon from systemd.
    numbers(version) < numbers(VERSION) && trays::on_a_desktop() && !has_been_tried
}

/// It is tried only once, since the daemon that we would start may be the old one too.
pub fn replace_after_an_upgrade(home: &Home) -> Result<(), NotStarted> {
    match files::replace(&home.state(RESTARTED_FOR), VERSION.as_bytes()) {
        Ok(()) => restart(home),
        // The daemon may not be able to save either.
        Err(_) => Ok(()),
    }
}

/// Ends the daemon and the trays, and starts them anew.
pub fn restart(home: &Home) -> Result<(), NotStarted> {
    let path = installation::program("pocketkin").ok_or(NotStarted::Missing("pocketkin"))?;
    let status = detached(home, &path).arg("restart").status();
    status.map(drop).map_err(|error| NotStarted::CannotRun(path, error))
}

fn spawn_daemon(home: &Home) -> Result<(), NotStarted> {
    let path = installation::program("pocketkind").ok_or(NotStarted::Missing("pocketkind"))?;
    trays::set_wanted(home, true);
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
