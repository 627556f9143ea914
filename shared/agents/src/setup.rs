//! How an agent stands with this installation, and why its hooks might not run.

use super::{
    Agent, Hook, mark,
    settings::{Contents, SettingsFile},
};
use pocketkin_client::{LocalTime, Request, forwarded};
use pocketkin_dialogue::Outcome;
use pocketkin_home::{Home, files, last_reports};
use pocketkin_language::render;
use pocketkin_notation::TomlFile;
use pocketkin_protocol::{LastReport, calls::GetLastReports};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::Path, time::Instant};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Connected,
    Disconnected,
    /// Some of our entries are missing, are an earlier release's, or run another copy of Pocketkin.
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

#[derive(Serialize)]
pub struct AgentSetup {
    pub agent: Agent,
    pub state: Standing,
    pub connected: bool,
    pub file: String,
    pub trouble: Option<String>,
    /// When it last reported, in seconds since 1970.
    pub heard: Option<i64>,
    /// What keeps its hooks from running although they are there, and the remedy.
    pub obstacle: Option<String>,
    /// Whether the owner has connected it here, and not disconnected it since.
    #[serde(skip)]
    pub is_wanted: bool,
}

fn last_reports(home: &Home) -> Vec<LastReport> {
    let answer = Request::from(GetLastReports::default()).send(home, Instant::now());
    let live = answer.ok().and_then(|it| serde_json::from_value(it).ok());
    live.unwrap_or_else(|| last_reports::load(home))
}

impl AgentSetup {
    pub fn all(home: &Home) -> Outcome<Vec<Self>> {
        let reports = last_reports(home);
        Agent::ALL.into_iter().map(|agent| Self::with(home, agent, &reports)).collect()
    }

    pub fn of(home: &Home, agent: Agent) -> Outcome<Self> {
        Self::with(home, agent, &last_reports(home))
    }

    fn with(home: &Home, agent: Agent, reports: &[LastReport]) -> Outcome<Self> {
        let file = SettingsFile::of(agent)?;
        let hook = Hook::of(home, agent)?;
        let is_wanted = mark(home, agent).exists();
        let contents = file.contents();
        let state = match &contents {
            Err(_) => Standing::Unreadable,
            Ok(contents) if contents.is_connected(&hook) => Standing::Connected,
            Ok(contents) if contents.has_ours() => Standing::Outdated,
            Ok(_) if is_wanted => Standing::Lost,
            Ok(_) => Standing::Disconnected,
        };

        let connected = state == Standing::Connected;
        let obstacle = match &contents {
            Ok(contents) if connected => obstacle(agent, &file.path, contents),
            _ => None,
        };
        let report = reports.iter().find(|report| report.agent == Some(agent.on_the_wire()));
        Ok(Self {
            agent,
            state,
            connected,
            file: file.path.display().to_string(),
            trouble: contents.err().map(|why| why.reason()),
            heard: report.map(|report| report.at),
            obstacle,
            is_wanted,
        })
    }

    /// Such as "connected, last heard from at 14:05".
    pub fn in_words(&self) -> String {
        match self.heard {
            _ if !self.connected => self.state.in_words(),
            // Only the pet at the far end knows when it last heard.
            _ if forwarded::socket().is_some() => self.state.in_words(),
            Some(at) => {
                let time = LocalTime::at(at);
                render!("agents-heard", date = time.date(), time = time.clock())
            }
            None => render!("agents-never-heard"),
        }
    }

    /// Why we might not hear from it.
    pub fn doubt(&self) -> Option<String> {
        if !self.connected || self.obstacle.is_some() {
            return self.obstacle.clone();
        }
        match self.agent {
            // That is so for each new folder, however lately it has been heard from.
            Agent::Gemini => Some(render!("agents-doubt-folder")),
            _ if self.heard.is_some() || forwarded::socket().is_some() => None,
            Agent::Codex => Some(render!("agents-doubt-trust")),
            _ => Some(render!("agents-doubt-session", name = self.agent.name())),
        }
    }
}

fn obstacle(agent: Agent, path: &Path, contents: &Contents) -> Option<String> {
    let Contents::Hooks(settings) = contents else { return None };
    let says = |keys: &[&str], word| settings.value_at(keys).is_some_and(|it| it.contains(word));
    let switch = match agent {
        Agent::Claude if says(&["disableAllHooks"], "true") => "disableAllHooks",
        Agent::Gemini if says(&["hooksConfig", "enabled"], "false") => "hooksConfig.enabled",
        Agent::Gemini if says(&["hooksConfig", "disabled"], "\"pocketkin\"") => {
            "hooksConfig.disabled"
        }
        Agent::Codex => return obstacle_in_codex(path, settings),
        _ => return None,
    };
    Some(render!("agents-switched-off", switch, file = path))
}

/// All that is read of Codex's `config.toml`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct CodexConfig {
    features: CodexFeatures,
    hooks: CodexHooks,
}

#[derive(Default, Deserialize)]
struct CodexFeatures {
    hooks: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CodexHooks {
    /// By the hook's file, its event and its place there, as in `/hooks.json:stop:0:0`.
    state: BTreeMap<String, CodexHookState>,
}

#[derive(Deserialize)]
struct CodexHookState {
    trusted_hash: Option<String>,
    enabled: Option<bool>,
}

fn obstacle_in_codex(hooks_file: &Path, hooks: &super::HooksFile) -> Option<String> {
    let file = hooks_file.with_file_name("config.toml");
    let bytes = files::read_if_there(&file).ok()?.unwrap_or_default();
    let config: CodexConfig = TomlFile::new(file.display(), &bytes).parse().ok()?;
    if config.features.hooks == Some(false) {
        return Some(render!("agents-switched-off", switch = "features.hooks", file));
    }

    let may_run = |place: String| {
        let mut states = config.hooks.state.iter().filter(|(key, _)| key.ends_with(&place));
        states.any(|(_, state)| state.trusted_hash.is_some() && state.enabled != Some(false))
    };
    if hooks.places_of_ours().map(|place| format!("hooks.json:{place}")).all(may_run) {
        return None;
    }
    Some(render!("agents-trust-it"))
}
