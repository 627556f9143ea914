//! What each coding agent's documentation says of its hooks.

use pocketkin_notation::names::{self, NoMatch};
use pocketkin_protocol::{
    Reaction::{self, *},
    Step::{self, *},
    build,
    calls::React,
};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use std::{io::Read, path::PathBuf, str::FromStr};

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Agent {
    Claude,
    Codex,
    Gemini,
}

/// An event's name, and what it says of its session.
type Meaning = (&'static str, Reaction, Step);

// None has `SessionStart`: it also comes in the middle of work, when a conversation is compacted.
const CLAUDE: &[Meaning] = &[
    ("UserPromptSubmit", Working, First),
    ("PreToolUse", Working, Before),
    ("PermissionRequest", Waiting, Before),
    ("PostToolUse", Working, After),
    ("PostToolUseFailure", Working, After),
    ("SubagentStop", Working, After),
    ("Stop", Done, Last),
    ("StopFailure", Failed, Last),
    ("SessionEnd", Idle, Last),
];

const CODEX: &[Meaning] = &[
    ("UserPromptSubmit", Working, First),
    ("PreToolUse", Working, Before),
    ("PermissionRequest", Waiting, Before),
    ("PostToolUse", Working, After),
    ("Stop", Done, Last),
    ("Interrupt", Idle, Last),
    ("SessionEnd", Idle, Last),
];

const GEMINI: &[Meaning] = &[
    ("BeforeAgent", Working, First),
    ("BeforeTool", Working, Before),
    ("Notification", Waiting, Before),
    ("AfterTool", Working, After),
    ("AfterAgent", Done, Last),
    ("SessionEnd", Idle, Last),
];

/// All that is read of a payload. Prompts, tools and files are skipped as they stream by.
#[derive(Deserialize)]
struct Payload {
    #[serde(alias = "thread-id")]
    session_id: String,
    hook_event_name: Option<String>,
    cwd: Option<String>,
    agent_id: Option<String>,
    #[serde(alias = "turn-id")]
    turn_id: Option<String>,
    timestamp: Option<serde_json::Value>,
    notification_type: Option<String>,
    background_tasks: Option<Vec<IgnoredAny>>,
    /// In place of the event's name, from Codex's older `notify`.
    r#type: Option<String>,
}

impl Agent {
    pub const ALL: [Self; 3] = [Self::Claude, Self::Codex, Self::Gemini];

    pub fn id(self) -> &'static str {
        match self {
            Self::Claude => "claude",
            Self::Codex => "codex",
            Self::Gemini => "gemini",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Claude => "Claude Code",
            Self::Codex => "Codex",
            Self::Gemini => "Gemini CLI",
        }
    }

    fn meanings(self) -> &'static [Meaning] {
        match self {
            Self::Claude => CLAUDE,
            Self::Codex => CODEX,
            Self::Gemini => GEMINI,
        }
    }

    pub(super) fn events(self) -> impl Iterator<Item = &'static str> {
        self.meanings().iter().map(|(event, ..)| *event)
    }

    /// Two seconds, in the agent's own unit.
    pub(super) fn timeout(self) -> u32 {
        if self == Self::Gemini { 2000 } else { 2 }
    }

    pub(super) fn allows_comments(self) -> bool {
        self == Self::Gemini
    }

    /// The file that holds its hooks.
    pub(super) fn file(self) -> Option<PathBuf> {
        let (variable, folder, name) = match self {
            Self::Claude => (Some("CLAUDE_CONFIG_DIR"), ".claude", "settings.json"),
            Self::Codex => (Some("CODEX_HOME"), ".codex", "hooks.json"),
            Self::Gemini => (None, ".gemini", "settings.json"),
        };
        let moved = variable.and_then(std::env::var_os).filter(|it| !it.is_empty());
        let folder =
            moved.map(PathBuf::from).or_else(|| Some(std::env::home_dir()?.join(folder)))?;
        std::path::absolute(folder.join(name)).ok()
    }

    /// What a hook's payload says of its job, if anything.
    pub fn report(self, payload: impl Read) -> Option<React> {
        let said =
            Payload::deserialize(&mut serde_json::Deserializer::from_reader(payload)).ok()?;
        let is_complete = said.r#type.as_deref() == Some("agent-turn-complete");
        let event = said.hook_event_name.as_deref().or(is_complete.then_some("Stop"))?;
        let (state, step) = match *self.meanings().iter().find(|(name, ..)| *name == event)? {
            ("Notification", ..) if said.notification_type.as_deref() != Some("ToolPermission") => {
                return None;
            }
            (_, Done, _) if said.background_tasks.is_some_and(|it| !it.is_empty()) => {
                (Working, Before)
            }
            ("SubagentStop", ..) if said.agent_id.is_none() => return None,
            (_, state, step) => (state, step),
        };
        let worker = said.agent_id.filter(|it| !it.is_empty());
        // A subagent's start or end is not its session's.
        if worker.is_some() && !matches!(step, Before | After) {
            return None;
        }
        let cwd = said.cwd.unwrap_or_default();
        let folder = cwd.rsplit(['/', '\\']).find(|it| !it.is_empty());
        let at = said.timestamp.and_then(|it| it.as_str()?.parse::<jiff::Timestamp>().ok());
        Some(build!(React {
            state,
            step: Some(step),
            id: Some(format!("{}:{}", self.id(), said.session_id)),
            label: Some(folder.unwrap_or(self.name()).into()),
            run: said.turn_id.filter(|it| worker.is_none() && !it.is_empty()),
            worker,
            at: at.map(|at| at.as_duration().as_secs_f64()),
        }))
    }
}

impl FromStr for Agent {
    type Err = NoMatch;

    fn from_str(wanted: &str) -> Result<Self, NoMatch> {
        let id = names::find("agent", wanted, Self::ALL.map(|it| (it.id(), it.name())))?;
        Ok(Self::ALL.into_iter().find(|it| it.id() == id).unwrap_or(Self::Claude))
    }
}
