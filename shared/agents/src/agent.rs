//! What differs between the coding agents: their events, and where they keep their hooks.

use pocketkin_notation::names::{self, NoMatch};
use pocketkin_protocol::{
    self as protocol,
    Reaction::{self, *},
    Step::{self, *},
};
use serde::Serialize;
use std::{path::PathBuf, str::FromStr};

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Agent {
    Claude,
    Codex,
    Gemini,
    Opencode,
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
    ("SubagentStop", Working, Leave),
    ("Stop", Done, Last),
    ("StopFailure", Failed, Last),
    ("SessionEnd", Idle, Exit),
];

const CODEX: &[Meaning] = &[
    ("UserPromptSubmit", Working, First),
    ("PreToolUse", Working, Before),
    ("PermissionRequest", Waiting, Before),
    ("PostToolUse", Working, After),
    ("SubagentStart", Working, Join),
    ("SubagentStop", Working, Leave),
    ("Stop", Done, Last),
    ("Interrupt", Idle, Last),
    ("SessionEnd", Idle, Exit),
];

const GEMINI: &[Meaning] = &[
    ("BeforeAgent", Working, First),
    ("BeforeTool", Working, Before),
    ("Notification", Waiting, Before),
    ("AfterTool", Working, After),
    ("AfterAgent", Done, Last),
    ("SessionEnd", Idle, Exit),
];

/// These are the names that our own plugin sends.
const OPENCODE: &[Meaning] = &[
    ("busy", Working, First),
    ("asked", Waiting, Before),
    ("answered", Working, After),
    ("helper-busy", Working, Join),
    ("done", Done, Last),
    ("failed", Failed, Last),
    ("aborted", Idle, Last),
];

fn folder_in(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|it| !it.is_empty()).map(PathBuf::from)
}

impl Agent {
    pub const ALL: [Self; 4] = [Self::Claude, Self::Codex, Self::Gemini, Self::Opencode];

    pub fn on_the_wire(self) -> protocol::Agent {
        match self {
            Self::Claude => protocol::Agent::Claude,
            Self::Codex => protocol::Agent::Codex,
            Self::Gemini => protocol::Agent::Gemini,
            Self::Opencode => protocol::Agent::Opencode,
        }
    }

    pub fn id(self) -> &'static str {
        self.on_the_wire().as_str()
    }

    pub fn name(self) -> &'static str {
        self.on_the_wire().name()
    }

    fn meanings(self) -> &'static [Meaning] {
        match self {
            Self::Claude => CLAUDE,
            Self::Codex => CODEX,
            Self::Gemini => GEMINI,
            Self::Opencode => OPENCODE,
        }
    }

    pub(super) fn meaning_of(self, event: &str) -> Option<(Reaction, Step)> {
        let (_, state, step) = self.meanings().iter().find(|(name, ..)| *name == event)?;
        Some((*state, *step))
    }

    pub(super) fn events(self) -> impl Iterator<Item = &'static str> {
        self.meanings().iter().map(|(event, ..)| *event)
    }

    /// Two seconds, in the agent's own unit. PowerShell alone can take as long to start.
    pub(super) fn timeout(self) -> u32 {
        let seconds = if cfg!(windows) { 10 } else { 2 };
        if self == Self::Gemini { seconds * 1000 } else { seconds }
    }

    pub(super) fn allows_comments(self) -> bool {
        self == Self::Gemini
    }

    /// The folder of its settings.
    pub(super) fn folder(self) -> Option<PathBuf> {
        let at_home = |name| Some(std::env::home_dir()?.join(name));
        let folder = match self {
            Self::Claude => folder_in("CLAUDE_CONFIG_DIR").or_else(|| at_home(".claude"))?,
            Self::Codex => folder_in("CODEX_HOME").or_else(|| at_home(".codex"))?,
            Self::Gemini => {
                folder_in("GEMINI_CLI_HOME").or_else(std::env::home_dir)?.join(".gemini")
            }
            Self::Opencode => {
                folder_in("XDG_CONFIG_HOME").or_else(|| at_home(".config"))?.join("opencode")
            }
        };
        std::path::absolute(folder).ok()
    }

    /// The file that holds its hooks.
    pub(super) fn file(self) -> Option<PathBuf> {
        let folder = self.folder()?;
        Some(match self {
            Self::Claude | Self::Gemini => folder.join("settings.json"),
            Self::Codex => folder.join("hooks.json"),
            Self::Opencode => folder.join("plugins").join("pocketkin.js"),
        })
    }
}

impl FromStr for Agent {
    type Err = NoMatch;

    fn from_str(wanted: &str) -> Result<Self, NoMatch> {
        let id = names::find("agent", wanted, Self::ALL.map(|it| (it.id(), it.name())))?;
        Ok(Self::ALL.into_iter().find(|it| it.id() == id).unwrap_or(Self::Claude))
    }
}
