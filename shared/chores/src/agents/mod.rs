//! Connects coding agents, by adding hooks to their settings.

mod agent;
mod hooks_file;

pub use agent::Agent;
pub use hooks_file::HooksFile;

use crate::{Failure, Outcome, Owner};
use hooks_file::Unfit;
use pocketkin_client::installation;
use pocketkin_home::{FileError, Home, files};
use pocketkin_language::{Message, render};
use serde::Serialize;
use std::path::{Path, PathBuf};

/// What a file that is not there counts as.
const NOTHING: &str = "{}\n";

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Connected,
    Disconnected,
    /// Some of our entries are missing, or run another copy of Pocketkin.
    Outdated,
    /// It was connected, and something else has removed our entries.
    Lost,
    Unreadable,
}

impl Standing {
    pub fn in_words(self) -> String {
        match self {
            Self::Connected => render!("agents-state-connected"),
            Self::Disconnected => render!("agents-state-disconnected"),
            Self::Outdated => render!("agents-state-outdated"),
            Self::Lost => render!("agents-state-lost"),
            Self::Unreadable => render!("agents-state-unreadable"),
        }
    }
}

/// How an agent stands with this installation.
#[derive(Serialize)]
pub struct Link {
    pub agent: Agent,
    pub state: Standing,
    pub connected: bool,
    pub file: String,
    pub trouble: Option<String>,
    /// Whether the owner has connected it here, and not disconnected it since.
    #[serde(skip)]
    pub is_wanted: bool,
}

impl Link {
    pub fn of(home: &Home, agent: Agent) -> Outcome<Self> {
        let (path, command, is_wanted) =
            (file(agent)?, command(home, agent)?, mark(home, agent).exists());
        let parsed = read(&path).and_then(|text| parse(agent, &path, text.as_deref()));
        let state = match &parsed {
            Err(_) => Standing::Unreadable,
            Ok(file) if file.is_connected(&command) => Standing::Connected,
            Ok(file) if file.has_ours() => Standing::Outdated,
            Ok(_) if is_wanted => Standing::Lost,
            Ok(_) => Standing::Disconnected,
        };
        let (file, trouble) = (path.display().to_string(), parsed.err().map(|why| why.message()));
        Ok(Self { agent, state, connected: state == Standing::Connected, file, trouble, is_wanted })
    }
}

fn file(agent: Agent) -> Outcome<PathBuf> {
    Ok(agent.file().ok_or(pocketkin_home::NoHome::Missing)?)
}

fn backup(file: &Path) -> PathBuf {
    file.with_added_extension("before-pocketkin")
}

fn mark(home: &Home, agent: Agent) -> PathBuf {
    home.state(&format!("connected-to-{}", agent.id()))
}

/// An agent that was started from the desktop may not have our folder on its PATH. On Windows the
/// installer has put it there, and no one quoting of a path would suit each agent's shell.
fn command(home: &Home, agent: Agent) -> Outcome<String> {
    let program = installation::program("pocketkin").filter(|_| !cfg!(windows));
    let program = program.as_deref().unwrap_or("pocketkin".as_ref());
    let dir = home.root().into_iter().flat_map(|root| ["--dir".as_ref(), root]);
    let words = [program, "hook".as_ref(), agent.id().as_ref()].into_iter().chain(dir);
    let quoted = |word: &Path| {
        let quoted = word.to_str().and_then(|it| shlex::try_quote(it).ok());
        quoted
            .map(String::from)
            .ok_or_else(|| Failure::Failed(render!("agents-odd-path", path = word)))
    };
    Ok(words.map(quoted).collect::<Outcome<Vec<_>>>()?.join(" "))
}

fn left_alone(file: &Path, why: String) -> Failure {
    render!("agents-left-alone", file, why).into()
}

/// Only UTF-8, since the rest of the file must go back byte for byte.
fn read(path: &Path) -> Outcome<Option<String>> {
    let text = files::read_if_there(path)?.map(String::from_utf8).transpose();
    text.map_err(|_| left_alone(path, render!("agents-not-utf-8")))
}

fn parse(agent: Agent, path: &Path, text: Option<&str>) -> Outcome<HooksFile> {
    HooksFile::parse(agent, text.unwrap_or(NOTHING)).map_err(|Unfit(why)| left_alone(path, why))
}

/// A file that is replaced whole would otherwise be replaced in spite of that.
fn check_writable(path: &Path) -> Outcome {
    match path.metadata() {
        Ok(it) if it.permissions().readonly() => Err(left_alone(path, render!("agents-read-only"))),
        _ => Ok(()),
    }
}

/// Shows the change, and asks. Gives the words for what came of it.
pub fn connect(owner: &dyn Owner, agent: Agent, yes: bool) -> Outcome<String> {
    installation::check_that_it_will_stay().map_err(|why| why.to_string())?;
    let (path, command, name) = (file(agent)?, command(owner.home(), agent)?, agent.name());
    let mark_it = || files::replace(&mark(owner.home(), agent), b"");
    if parse(agent, &path, read(&path)?.as_deref())?.is_connected(&command) {
        mark_it()?;
        return Ok(render!("agents-connected-already", name));
    }
    check_writable(&path)?;
    let entry =
        serde_json::json!({"type": "command", "command": command, "timeout": agent.timeout()});
    owner.tell(&render!(
        "agents-change",
        file = path.as_path(),
        events = Message::and(agent.events())
    ));
    owner.tell(&format!("\n{entry:#}\n"));
    owner.tell(&render!("agents-change-about", name));
    owner.confirm(&render!("agents-ask", name), yes)?;
    // The agent may have written to it while the owner read that.
    let old = read(&path)?;
    let file = parse(agent, &path, old.as_deref())?;
    let has_a_better_backup = file.has_ours() && backup(&path).exists();
    let (new, old) = (file.with_ours(&command), old.filter(|_| !has_a_better_backup));
    if let Some(old) = &old {
        files::replace(&backup(&path), old.as_bytes())?;
    }
    files::replace(&path, new.as_bytes())?;
    mark_it()?;
    let kept = old.map(|_| render!("agents-backed-up", backup = backup(&path)));
    let next = if agent == Agent::Codex {
        render!("agents-trust-it")
    } else {
        render!("agents-restart-it")
    };
    Ok([Some(render!("agents-connected", name)), Some(next), kept]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" "))
}

pub fn disconnect(owner: &dyn Owner, agent: Agent) -> Outcome<String> {
    let (path, command, name) = (file(agent)?, command(owner.home(), agent)?, agent.name());
    let now = read(&path)?;
    let file = parse(agent, &path, now.as_deref())?;
    let was_connected = file.has_ours();
    // If nothing else has changed, the very layout comes back, which adding may have loosened.
    let is_all_that_changed = |before: Option<&str>| {
        parse(agent, &path, before)
            .is_ok_and(|it| !it.has_ours() && Some(it.with_ours(&command)) == now)
    };
    if was_connected {
        check_writable(&path)?;
        match read(&backup(&path)).ok().flatten() {
            Some(before) if is_all_that_changed(Some(&before)) => {
                files::replace(&path, before.as_bytes())?
            }
            _ if is_all_that_changed(None) && !path.is_symlink() => {
                std::fs::remove_file(&path).map_err(FileError::of("remove", &path))?;
            }
            _ => files::replace(&path, file.without_ours().as_bytes())?,
        }
    }
    let _ = std::fs::remove_file(mark(owner.home(), agent));
    Ok(if was_connected {
        render!("agents-disconnected", name)
    } else {
        render!("agents-was-not-connected", name)
    })
}
