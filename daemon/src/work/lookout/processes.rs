//! The processes that a job runs in, and the commands that they start.

use crate::work::progress::{LATE, OpenStep, Progress};
use pocketkin_process::Process;
use pocketkin_protocol::{Agent, Origin, ToolKind};
use serde::{Deserialize, Serialize};
use std::{
    path::Path,
    time::{Duration, SystemTime},
};

/// A little more than the steps in which a terminal's times move.
const STILL_DRAWING: Duration = Duration::from_secs(10);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Processes {
    /// The process that does the work, and so is the parent of its commands.
    runner: Option<Process>,
    /// Where the owner sees the work. That is the runner, unless it is a server for many terminals.
    /// There are several if it cannot be told which.
    fronts: Vec<Process>,
    /// The first front and its parents, or else the reporter's. Those outlive a short job.
    lineage: Vec<Process>,
    /// The runner's children when the job began to wait.
    older_children: Vec<Process>,
    /// When its terminal had last been typed in, at the latest question.
    typed_before: Option<SystemTime>,
}

fn stem(path: &str) -> &str {
    Path::new(path).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

/// By its name, since any number of shells and wrappers may stand between an agent and its hook.
fn is_the_agent(process: Process, agent: Agent) -> bool {
    let arguments = process.arguments();
    let mut words = arguments.iter().filter(|word| !word.starts_with('-')).map(|word| stem(word));
    let program = match words.next() {
        Some("node" | "bun") => words.next(),
        program => program,
    };
    // npm keeps opencode's program as a hidden file.
    program.is_some_and(|name| name.trim_start_matches('.') == agent.as_str())
}

fn has_argument(process: Process, wanted: &[&str]) -> bool {
    process.arguments().iter().any(|argument| wanted.contains(&argument.as_str()))
}

/// The terminals that may be showing a session of Codex's shared server. Of those in its folder, it
/// is the one in which a prompt has just been typed.
fn codex_terminals(folder: &str) -> Vec<Process> {
    let mut terminals = Process::all_named("codex");
    terminals.retain(|it| it.name() == "codex" && !has_argument(*it, &["app-server", "exec"]));
    terminals.retain(|it| it.folder().is_some_and(|own| own == Path::new(folder)));

    let typed = |process: &Process| process.terminal_use().map(|it| it.typed);
    let latest = terminals.iter().map(typed).max().flatten();
    terminals.retain(|it| typed(it) >= latest);
    terminals
}

impl Processes {
    pub fn are_known(&self) -> bool {
        !self.lineage.is_empty()
    }

    pub fn are_followed(&self) -> bool {
        !self.fronts.is_empty()
    }

    pub fn have_gone(&self) -> bool {
        self.are_followed() && !self.fronts.iter().any(|front| front.is_running())
    }

    pub fn nearest_running(&self) -> Option<Process> {
        self.fronts.iter().chain(&self.lineage).copied().find(|process| process.is_running())
    }

    pub fn find(&mut self, origin: &Origin, agent: Option<Agent>) {
        let reporters = origin.reporter.map(Process::lineage).unwrap_or_default();
        let runner = origin.process.and_then(Process::with_id).or_else(|| {
            let agent = agent?;
            reporters.iter().copied().find(|process| is_the_agent(*process, agent))
        });
        let Some(runner) = runner else {
            *self = Self { lineage: reporters, ..Self::default() };
            return;
        };
        if self.runner == Some(runner) && !self.have_gone() {
            return;
        }

        let mut fronts = vec![];
        if agent == Some(Agent::Codex) && has_argument(runner, &["--managed-daemon"]) {
            fronts = codex_terminals(origin.folder.as_deref().unwrap_or_default());
        }
        if fronts.is_empty() {
            fronts.push(runner);
        }
        let lineage = Process::lineage(fronts[0].id);
        *self = Self { runner: Some(runner), fronts, lineage, ..Self::default() };
    }

    pub fn note_a_question(&mut self, is_the_first: bool) {
        if is_the_first {
            self.older_children = self.runner.map(Process::children).unwrap_or_default();
        }
        self.typed_before = self.fronts.first().and_then(|it| it.terminal_use()).map(|it| it.typed);
    }

    /// A command that runs has been allowed.
    pub fn settle_the_commands_that_run(&self, agent: Option<Agent>, progress: &mut Progress) {
        let is_a_command = |step: &&OpenStep| step.kind() == ToolKind::Command;
        let asked = progress.questions.iter().filter(is_a_command).map(|it| it.since).min();
        let Some((runner, asked)) = self.runner.zip(asked) else { return };

        // An agent's other children are hooks and servers. It marks its commands by a variable.
        let new_children =
            || runner.children().into_iter().filter(|it| !self.older_children.contains(it));
        match agent {
            Some(Agent::Codex) => {
                for call in new_children().filter_map(|it| it.variable("CODEX_TOOL_CALL_ID")) {
                    progress.settle(&call);
                }
            }
            // It does not say which is which, so there must be one for each command that may be new.
            Some(Agent::Gemini) => {
                let running = new_children().filter_map(|it| it.variable("GEMINI_CLI_IN_SHELL"));
                let commands = progress.steps.iter().filter(is_a_command);
                let recent = commands.filter(|step| asked.duration_since(step.since) < LATE);
                if running.count() >= recent.count().max(1) {
                    progress.questions.retain(|question| !is_a_command(&question));
                }
            }
            _ => {}
        }
    }

    /// Whether the owner has typed in its terminal since the question, and it is drawing there still.
    pub fn has_gone_on_after_a_key(&self) -> bool {
        let terminal = self.fronts.first().and_then(|front| front.terminal_use());
        let Some((terminal, typed_before)) = terminal.zip(self.typed_before) else { return false };
        terminal.typed > typed_before && terminal.drawn.elapsed().is_ok_and(|it| it < STILL_DRAWING)
    }
}
