//! Turns what an agent tells its hook into a report of a job.

use super::Agent;
use pocketkin_client::work;
use pocketkin_language::text::fingerprint;
use pocketkin_protocol::{
    Origin,
    Reaction::{self, *},
    Step::{self, *},
    Tool, ToolKind, build,
    calls::React,
};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::io::Read;

/// All that is read of a payload. Prompts and tools' results are skipped as they stream by.
#[derive(Deserialize)]
struct Payload {
    #[serde(alias = "thread-id")]
    session_id: String,
    hook_event_name: Option<String>,
    cwd: Option<String>,
    transcript_path: Option<String>,
    agent_id: Option<String>,
    #[serde(alias = "turn-id")]
    turn_id: Option<String>,
    timestamp: Option<serde_json::Value>,
    notification_type: Option<String>,
    background_tasks: Option<Vec<BackgroundTask>>,
    /// Why the session ends.
    reason: Option<serde_json::Value>,
    tool_name: Option<String>,
    tool_use_id: Option<String>,
    tool_input: Option<Box<RawValue>>,
    /// What Gemini CLI asks about.
    details: Option<Box<RawValue>>,
    /// In place of the event's name, from Codex's older `notify`.
    r#type: Option<String>,
}

#[derive(Deserialize)]
struct BackgroundTask {
    r#type: Option<String>,
}

#[derive(Deserialize)]
struct ShellInput {
    command: String,
}

fn command_in(input: &RawValue) -> Option<String> {
    Some(serde_json::from_str::<ShellInput>(input.get()).ok()?.command)
}

fn hash(text: &str) -> String {
    format!("{:016x}", fingerprint(text.as_bytes()))
}

impl Payload {
    fn worker(&self) -> Option<String> {
        self.agent_id.clone().filter(|id| !id.is_empty())
    }

    fn tool(&self) -> Option<Tool> {
        let Some(name) = self.tool_name.as_deref() else {
            let command = command_in(self.details.as_deref()?)?;
            return Some(build!(Tool { kind: ToolKind::Command, hash: hash(&command) }));
        };

        let kind = match name {
            "Bash" | "PowerShell" | "run_shell_command" => ToolKind::Command,
            "AskUserQuestion" | "request_user_input" | "ask_user" => ToolKind::Question,
            _ => ToolKind::Other,
        };
        // Of a command's input, only the command is the same in each event.
        let input = self.tool_input.as_deref();
        let hash = match input.filter(|_| kind == ToolKind::Command).and_then(command_in) {
            Some(command) => hash(&command),
            None => hash(&format!("{name}{}", input.map_or("", RawValue::get))),
        };
        let call = self.tool_use_id.clone().filter(|id| (1..=128).contains(&id.len()));
        Some(build!(Tool { kind, hash, call }))
    }

    /// A server that was left running is no work.
    fn has_a_subagent_at_work(&self) -> bool {
        let mut tasks = self.background_tasks.iter().flatten();
        tasks.any(|task| task.r#type.as_deref().is_none_or(|kind| kind == "subagent"))
    }

    fn meaning(&self, agent: Agent) -> Option<(Reaction, Step)> {
        let is_complete = self.r#type.as_deref() == Some("agent-turn-complete");
        let event = self.hook_event_name.as_deref().or(is_complete.then_some("Stop"))?;
        let (state, step) = agent.meaning_of(event)?;

        let is_a_helpers = self.worker().is_some();
        // A run with no terminal ends for one of these reasons. For any other, the owner was there.
        let may_be_unattended =
            self.reason.as_ref().is_some_and(|it| it == "other" || it == "exit");
        match step {
            Join | Leave if !is_a_helpers => None,
            First if is_a_helpers && agent == Agent::Codex => Some((Working, Join)),
            // A helper's start or end is not its session's.
            First | Exit if is_a_helpers => None,
            Last if is_a_helpers => Some((Working, Leave)),
            Last if state == Done && self.has_a_subagent_at_work() => Some((Working, Before)),
            Exit if !may_be_unattended => Some((Idle, Last)),
            Before if event == "Notification" => (self.notification_type.as_deref()
                == Some("ToolPermission"))
            .then_some((state, step)),
            // Codex needs no leave to ask a question.
            Before if self.tool_name.as_deref() == Some("request_user_input") => {
                Some((Waiting, step))
            }
            _ => Some((state, step)),
        }
    }

    fn origin(&self, agent: Agent) -> Origin {
        let mut origin =
            build!(Origin { reporter: Some(work::reporter()), folder: self.cwd.clone() });
        if agent == Agent::Claude {
            origin.process = std::env::var("CLAUDE_PID").ok().and_then(|id| id.parse().ok());
            if let Some((id, folder)) = origin.process.zip(agent.folder()) {
                let file = folder.join("sessions").join(format!("{id}.json"));
                origin.status_file = file.to_str().map(String::from);
            }
        } else {
            origin.transcript = self.transcript_path.clone();
        }
        origin
    }
}

impl Agent {
    /// What a hook's payload says of its job, if anything.
    pub fn report(self, payload: impl Read) -> Option<React> {
        let said =
            Payload::deserialize(&mut serde_json::Deserializer::from_reader(payload)).ok()?;
        let (state, step) = said.meaning(self)?;

        let worker = said.worker();
        let folder =
            said.cwd.iter().flat_map(|cwd| cwd.rsplit(['/', '\\'])).find(|it| !it.is_empty());
        let at =
            said.timestamp.as_ref().and_then(|it| it.as_str()?.parse::<jiff::Timestamp>().ok());
        Some(build!(React {
            state,
            step: Some(step),
            id: Some(format!("{}:{}", self.id(), said.session_id)),
            label: Some(folder.unwrap_or(self.name()).into()),
            // A helper has turns of its own.
            run: said.turn_id.clone().filter(|it| worker.is_none() && !it.is_empty()),
            worker,
            at: at.map(|at| at.as_duration().as_secs_f64()),
            agent: Some(self.on_the_wire()),
            tool: said.tool(),
            origin: Some(said.origin(self)),
        }))
    }
}
