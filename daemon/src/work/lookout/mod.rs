//! Sees what a job does not report: that it was allowed, refused, interrupted or killed, or has failed.
//!
//! Each source is a hint. If one is missing or cannot be understood, the reports alone decide. Nothing
//! that is read is kept, but for ids and places in a file.

mod processes;
mod status_file;
mod transcript;

use super::{
    Report,
    progress::{MOST_REMEMBERED, OpenStep, Progress},
};
use jiff::Timestamp;
use pocketkin_process::Process;
use pocketkin_protocol::{Agent, Origin, Reaction, Step, ToolKind};
use processes::Processes;
use serde::{Deserialize, Serialize};
use status_file::{Status, StatusFile};
use std::collections::BTreeMap;
use transcript::{Entry, Transcript};

/// No system's paths are longer.
const LONGEST_PATH: usize = 4096;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lookout {
    processes: Processes,
    status_file: Option<StatusFile>,
    transcript: Option<Transcript>,
    helpers_transcripts: BTreeMap<String, Transcript>,
    /// The job still waits by all that is certain, but most likely it does not.
    pub seems_answered: bool,
}

impl Lookout {
    pub fn knows_its_processes(&self) -> bool {
        self.processes.are_known()
    }

    pub fn follows_a_process(&self) -> bool {
        self.processes.are_followed()
    }

    pub fn can_see_the_end(&self) -> bool {
        self.follows_a_process() || self.status_file.is_some() || self.transcript.is_some()
    }

    /// Whether a source has shown that it will tell of an answer, even of a no.
    pub fn sees_answers(&self) -> bool {
        self.status_file.as_ref().is_some_and(|file| file.has_said_waiting)
            || self.transcript.as_ref().is_some_and(|it| it.lists_calls)
    }

    /// A process in the job's terminal.
    pub fn terminal(&self) -> Option<Process> {
        self.processes.nearest_running()
    }

    /// Takes note of where a report comes from, and puts it right where a source knows better.
    pub fn check(&mut self, report: &mut Report, progress: &Progress, run: Option<&String>) {
        if let Some(origin) = report.origin.take() {
            // Finding them takes a while, and they change only between turns.
            let starts_afresh = matches!(report.step, None | Some(Step::First));
            if starts_afresh || progress.has_ended_its_turn() || !self.processes.are_known() {
                self.processes.find(&origin, report.agent);
            }
            self.follow_the_files(origin, report);
        }

        match (report.state, report.step) {
            (_, Some(Step::Leave)) => {
                self.helpers_transcripts.retain(|helper, _| Some(helper) != report.worker.as_ref());
            }
            (_, Some(Step::First)) => {
                self.read_the_ending(None);
                self.status_file.iter_mut().for_each(StatusFile::note_as_old);
            }
            (Reaction::Waiting, _) => self.check_a_question(report, progress),
            // Gemini CLI reports a turn that has failed as it does any other, and Codex not at all.
            (_, Some(Step::Last | Step::Exit)) if !progress.has_ended_its_turn() => {
                report.state = self.read_the_ending(run).unwrap_or(report.state);
            }
            _ => {}
        }
    }

    fn follow_the_files(&mut self, origin: Origin, report: &Report) {
        let fits = |path: &String| path.len() <= LONGEST_PATH;
        if let Some(path) = origin.status_file.filter(fits)
            && self.status_file.as_ref().is_none_or(|file| file.path != path)
        {
            self.status_file = Some(StatusFile::new(path, report.id.as_deref()));
        }

        let Some(path) = origin.transcript.filter(fits) else { return };
        match &report.worker {
            None if self.transcript.as_ref().is_none_or(|known| known.path != path) => {
                self.transcript = Some(Transcript::new(path));
            }
            Some(helper)
                if !self.helpers_transcripts.contains_key(helper)
                    && self.helpers_transcripts.len() < MOST_REMEMBERED =>
            {
                self.helpers_transcripts.insert(helper.clone(), Transcript::new(path));
            }
            _ => {}
        }
    }

    /// How the turn has ended, by what is new in the transcript.
    fn read_the_ending(&mut self, run: Option<&String>) -> Option<Reaction> {
        let entries = self.transcript.as_mut()?.read_on();
        entries.iter().rev().find_map(|entry| entry.ending_of(run))
    }

    fn check_a_question(&mut self, report: &mut Report, progress: &Progress) {
        let is_for_the_owner = report.tool.as_ref().is_some_and(|it| it.kind == ToolKind::Question);
        if !is_for_the_owner && self.transcript.as_ref().is_some_and(|it| it.has_a_reviewer) {
            report.state = Reaction::Working;
            return;
        }

        self.seems_answered = false;
        self.status_file.iter_mut().for_each(StatusFile::note_as_old);
        self.processes.note_a_question(progress.questions.is_empty());
    }

    pub fn look(
        &mut self,
        agent: Option<Agent>,
        progress: &mut Progress,
        run: Option<&String>,
        now: Timestamp,
    ) {
        self.read_the_transcripts(progress, run);
        // A run with no terminal may have written its ending and gone since the last look.
        if self.processes.have_gone() {
            if matches!(progress.state(), Reaction::Working | Reaction::Waiting) {
                progress.stop();
            }
            return;
        }

        match self.status_file.as_mut().and_then(StatusFile::read) {
            Some(Status::Busy) => progress.questions.clear(),
            Some(Status::Idle) => progress.stop(),
            Some(Status::Waiting) if progress.questions.is_empty() => {
                progress.ask(OpenStep { worker: None, tool: None, since: now });
            }
            Some(Status::Waiting) | None => {}
        }

        self.processes.settle_the_commands_that_run(agent, progress);
        // These two say nothing when a tool is allowed, and only a command can be seen to run.
        self.seems_answered = matches!(agent, Some(Agent::Codex | Agent::Gemini))
            && progress.questions.iter().all(|question| question.kind() == ToolKind::Other)
            && self.processes.has_gone_on_after_a_key();
    }

    fn read_the_transcripts(&mut self, progress: &mut Progress, run: Option<&String>) {
        for entry in self.transcript.iter_mut().flat_map(Transcript::read_on) {
            if let Entry::CallEnded(call) = &entry {
                progress.settle(call);
            } else if let Some(ending) = entry.ending_of(run) {
                progress.end_the_turn(Some(ending));
            }
        }

        for (helper, transcript) in &mut self.helpers_transcripts {
            for entry in transcript.read_on() {
                match entry {
                    Entry::CallEnded(call) => progress.settle(&call),
                    Entry::TurnEnded { .. } => progress.part_with(&Some(helper.clone())),
                }
            }
        }
    }
}
