//! The file through which an agent is connected, and our copy of it as it was before.

use super::{Agent, Hook, HooksFile, hooks_file::Unfit};
use pocketkin_dialogue::{Failure, Outcome};
use pocketkin_home::{FileError, NoHome, files, unsynced_folder};
use pocketkin_language::{render, text::fingerprint};
use std::path::{Path, PathBuf};

/// What a file of hooks that is not there counts as.
const NOTHING: &str = "{}\n";
const PLUGIN: &str = include_str!("opencode.js");
/// Tells our plugin, of any release, from another of the same name.
const PLUGINS_MARK: &str = "`pocketkin agents connect opencode` wrote this file";

fn plugin(hook: &Hook) -> String {
    let words = serde_json::Value::from(&hook.words[..]).to_string();
    PLUGIN.replace(r#"["pocketkin", "hook", "opencode"]"#, &words)
}

/// A file's text, as far as it concerns us.
pub enum Contents {
    /// The agent's own settings, among which our hooks stand.
    Hooks(HooksFile),
    /// A plugin, which is wholly ours or not at all.
    Plugin(String),
}

impl Contents {
    pub fn has_ours(&self) -> bool {
        match self {
            Self::Hooks(file) => file.has_ours(),
            Self::Plugin(text) => text.contains(PLUGINS_MARK),
        }
    }

    pub fn is_connected(&self, hook: &Hook) -> bool {
        match self {
            Self::Hooks(file) => file.is_connected(hook),
            Self::Plugin(text) => *text == plugin(hook),
        }
    }

    pub fn with_ours(self, hook: &Hook) -> String {
        match self {
            Self::Hooks(file) => file.with_ours(hook),
            Self::Plugin(_) => plugin(hook),
        }
    }
}

pub struct SettingsFile {
    agent: Agent,
    pub path: PathBuf,
}

fn left_alone(file: &Path, why: String) -> Failure {
    render!("agents-left-alone", file, why).into()
}

/// Only UTF-8, since the rest of the file must go back byte for byte.
fn read(path: &Path) -> Outcome<Option<String>> {
    let text = files::read_if_there(path)?.map(String::from_utf8).transpose();
    text.map_err(|_| left_alone(path, render!("agents-not-utf-8")))
}

impl SettingsFile {
    pub fn of(agent: Agent) -> Outcome<Self> {
        Ok(Self { agent, path: agent.file().ok_or(NoHome::Missing)? })
    }

    pub fn text(&self) -> Outcome<Option<String>> {
        read(&self.path)
    }

    pub fn parse(&self, text: Option<&str>) -> Outcome<Contents> {
        if self.agent == Agent::Opencode {
            return Ok(Contents::Plugin(text.unwrap_or_default().into()));
        }
        let file = HooksFile::parse(self.agent, text.unwrap_or(NOTHING));
        file.map(Contents::Hooks).map_err(|Unfit(why)| left_alone(&self.path, why))
    }

    pub fn contents(&self) -> Outcome<Contents> {
        self.parse(self.text()?.as_deref())
    }

    /// A file that is replaced whole would otherwise be replaced in spite of that.
    pub fn check_writable(&self) -> Outcome {
        if self.path.metadata().is_ok_and(|it| it.permissions().readonly()) {
            return Err(left_alone(&self.path, render!("agents-read-only")));
        }
        Ok(())
    }

    /// With no text, it is removed.
    pub fn write(&self, text: Option<&str>) -> Outcome {
        match text {
            Some(text) => files::replace(&self.path, text.as_bytes())?,
            None => {
                std::fs::remove_file(&self.path).map_err(FileError::of("remove", &self.path))?
            }
        }
        Ok(())
    }

    /// Settings may hold secrets, and both the agent's folder and ours may be synced.
    pub fn backup(&self) -> Outcome<PathBuf> {
        let which = fingerprint(self.path.as_os_str().as_encoded_bytes()) >> 32;
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        Ok(unsynced_folder()?
            .join("agents")
            .join(format!("{}-{which:08x}-{name}", self.agent.id())))
    }

    pub fn text_of_the_backup(&self) -> Option<String> {
        read(&self.backup().ok()?).ok()?
    }

    /// The first release kept its copy beside the file.
    pub fn move_an_old_backup(&self) -> Outcome {
        let old = self.path.with_added_extension("before-pocketkin");
        // Written afresh, so that only its owner can read it.
        if let Some(bytes) = files::read_if_there(&old)? {
            files::replace(&self.backup()?, &bytes)?;
            std::fs::remove_file(&old).map_err(FileError::of("remove", &old))?;
        }
        Ok(())
    }
}
