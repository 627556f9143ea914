//! The owner's work, as the pet follows it.

use crate::{Reaction, lenient, words::words};
use serde::{Deserialize, Serialize};

/// One piece of the owner's work, such as a build or a coding agent's session.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Job {
    /// As it was reported, or empty if it had none. A plugin's or a guest's begins with `NAME/`.
    pub id: String,
    /// Any text of up to 40 characters. Escape it for wherever you show it.
    pub label: String,
    /// How it is going. It is never `idle`.
    #[serde(deserialize_with = "lenient::value")]
    pub state: Reaction,
    /// When it came to be so.
    pub since: i64,
    /// The coding agent whose session it is, if it is one.
    #[serde(deserialize_with = "lenient::value")]
    pub agent: Option<Agent>,
    /// Whether it runs on this machine, in processes that `jobs.find` can name.
    pub local: bool,
}

words! {
    /// A coding agent.
    Agent {
        /// Claude Code.
        Claude = "claude",
        /// Codex.
        Codex = "codex",
        /// Gemini CLI.
        Gemini = "gemini",
        /// opencode.
        Opencode = "opencode",
    }
}

impl Agent {
    /// What its makers call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Claude => "Claude Code",
            Self::Codex => "Codex",
            Self::Gemini => "Gemini CLI",
            Self::Opencode => "opencode",
        }
    }
}

words! {
    /// Where a report stands among a job's steps, such as an agent's calls of its tools.
    Step {
        /// The job sets out, and will report each step.
        First = "first",
        /// A step is about to be taken, or waits for leave.
        Before = "before",
        /// A step has been taken.
        After = "after",
        /// The job ends, and any step that is still on its way is late.
        Last = "last",
        /// As `last`, because its program ends. A job that has only just ended keeps its sign.
        Exit = "exit",
        /// A worker sets out on its own. The job is not over until it has left.
        Join = "join",
        /// That worker has finished.
        Leave = "leave",
    }
}

/// The tool that a step uses.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Tool {
    /// What kind of tool it is.
    #[serde(deserialize_with = "lenient::value")]
    pub kind: ToolKind,
    /// A hash of its input. It is the same when the step begins, asks and ends.
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 128)))]
    pub hash: String,
    /// The agent's own id for this use of it.
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 128)))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<String>,
}

words! {
    /// What a tool does.
    ToolKind {
        /// Anything else.
        Other = "other",
        /// It runs a shell command.
        Command = "command",
        /// It puts a question to the owner.
        Question = "question",
    }
}

/// Where on this machine a job runs. The daemon takes this from the owner alone.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Origin {
    /// The id of a process that the report comes from. Its agent and its terminal are found from there up.
    pub reporter: Option<u32>,
    /// The id of the process that does the work. The job goes when that does.
    pub process: Option<u32>,
    /// The folder that it works in.
    pub folder: Option<String>,
    /// The file in which Codex or Gemini CLI records the session.
    pub transcript: Option<String>,
    /// The file in which Claude Code keeps the session's status.
    pub status_file: Option<String>,
}

/// Where the owner can see a job.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Terminal {
    /// The job.
    pub job: Job,
    /// Words that the terminal's title may well have in it.
    pub title: String,
    /// The id of a process that runs in that terminal.
    pub process: u32,
    /// The socket of the tmux server that it runs under, if it does.
    pub tmux_socket: Option<String>,
    /// Its pane there, such as `%3`.
    pub tmux_pane: Option<String>,
}

/// When a coding agent last reported.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct LastReport {
    /// The agent.
    #[serde(deserialize_with = "lenient::value")]
    pub agent: Option<Agent>,
    /// When, in seconds since 1970.
    pub at: i64,
}
