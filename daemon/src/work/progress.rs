//! How far a job has got: which of its steps are open, which of them ask, and who is still at work.

use super::Report;
use jiff::{SignedDuration, Timestamp};
use pocketkin_protocol::{Agent, Reaction, Step, Tool, ToolKind};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A step that begins this soon after an end or a question was sent before it.
pub const LATE: SignedDuration = SignedDuration::from_secs(2);
/// Of open steps, of questions and of helpers.
pub const MOST_REMEMBERED: usize = 32;

/// A step that has begun, or that has asked.
#[derive(Clone, Serialize, Deserialize)]
pub struct OpenStep {
    /// The job's main worker has no name.
    pub worker: Option<String>,
    pub tool: Option<Tool>,
    pub since: Timestamp,
}

impl OpenStep {
    fn of(report: &Report, now: Timestamp) -> Self {
        Self { worker: report.worker.clone(), tool: report.tool.clone(), since: now }
    }

    pub fn kind(&self) -> ToolKind {
        self.tool.as_ref().map_or(ToolKind::Other, |tool| tool.kind)
    }

    /// The agent's own id for it.
    pub fn call(&self) -> Option<&str> {
        self.tool.as_ref()?.call.as_deref()
    }

    fn is_the_same_as(&self, other: &Self) -> bool {
        let hash = |step: &Self| step.tool.as_ref().map(|tool| tool.hash.clone());
        self.worker == other.worker && hash(self) == hash(other)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    /// How the main worker's turn has ended, if it has.
    ending: Option<Reaction>,
    /// The workers that have joined, and not yet left.
    helpers: BTreeSet<String>,
    pub steps: Vec<OpenStep>,
    pub questions: Vec<OpenStep>,
}

fn remember(steps: &mut Vec<OpenStep>, step: OpenStep) {
    if steps.len() >= MOST_REMEMBERED {
        steps.remove(0);
    }
    steps.push(step);
}

impl Progress {
    pub fn state(&self) -> Reaction {
        match self.ending {
            _ if !self.questions.is_empty() => Reaction::Waiting,
            Some(ending) if self.helpers.is_empty() => ending,
            _ => Reaction::Working,
        }
    }

    /// `sees_answers` means that something other than a report will tell when a question is answered.
    pub fn hear(&mut self, report: &Report, sees_answers: bool, now: Timestamp) {
        let step = OpenStep::of(report, now);
        // Codex's helpers leave after each of their turns, but join only for the first.
        let is_back = report.agent == Some(Agent::Codex) && report.step == Some(Step::Before);
        if (is_back || report.step == Some(Step::Join)) && self.helpers.len() < MOST_REMEMBERED {
            self.helpers.extend(step.worker.clone());
        }

        match (report.state, report.step) {
            (_, Some(Step::Join)) => {}
            (_, Some(Step::Leave)) => self.part_with(&step.worker),
            (Reaction::Waiting, _) => self.ask(step),
            (Reaction::Working, Some(Step::Before)) => self.begin(step, sees_answers),
            (Reaction::Working, Some(Step::After)) => self.finish(&step),
            (Reaction::Working, _) => self.end_the_turn(None),
            // An interruption names its run. With none, the whole session is over.
            (Reaction::Idle, _) if report.run.is_none() => self.stop(),
            (state, _) => self.end_the_turn(Some(state)),
        }
    }

    pub fn asks_already(&self, report: &Report, now: Timestamp) -> bool {
        self.questions.iter().any(|question| question.is_the_same_as(&OpenStep::of(report, now)))
    }

    /// Any step but a helper's shows that the main worker's turn goes on.
    fn go_on(&mut self, worker: &Option<String>) {
        if !worker.as_ref().is_some_and(|worker| self.helpers.contains(worker)) {
            self.ending = None;
        }
    }

    pub fn ask(&mut self, mut question: OpenStep) {
        self.go_on(&question.worker);
        // A request for leave does not have the id of the call that it is about.
        if let Some(step) = self.steps.iter().rfind(|step| step.is_the_same_as(&question)) {
            question.tool = step.tool.clone();
        }
        self.questions.retain(|older| !older.is_the_same_as(&question));
        remember(&mut self.questions, question);
    }

    fn begin(&mut self, step: OpenStep, sees_answers: bool) {
        self.go_on(&step.worker);
        // For want of better, a new step means that the question was answered, even if with a no.
        if !sees_answers {
            let is_recent = |it: &OpenStep| step.since.duration_since(it.since).abs() < LATE;
            self.questions.retain(|it| it.worker != step.worker || is_recent(it));
        }
        if step.tool.is_some() {
            remember(&mut self.steps, step);
        }
    }

    fn finish(&mut self, step: &OpenStep) {
        self.go_on(&step.worker);
        let place = self.steps.iter().position(|open| open.is_the_same_as(step));
        let had_begun = place.map(|place| self.steps.remove(place)).is_some();
        let had_asked = self.questions.iter().any(|question| question.is_the_same_as(step));

        // An answer can change a tool's input. So a tool that is not known may be the one that asked.
        let is_known = step.tool.is_some() && (had_begun || had_asked);
        self.questions.retain(|question| {
            let is_about_another =
                is_known && question.tool.is_some() && !question.is_the_same_as(step);
            question.worker != step.worker || is_about_another
        });
    }

    /// The call that has this id is running, or has ended. Either way, it asks no more.
    pub fn settle(&mut self, call: &str) {
        self.questions.retain(|question| question.call() != Some(call));
    }

    pub fn part_with(&mut self, worker: &Option<String>) {
        self.helpers.retain(|helper| Some(helper) != worker.as_ref());
        self.steps.retain(|step| step.worker != *worker);
        self.questions.retain(|question| question.worker != *worker);
    }

    /// With no ending, the next turn begins. Helpers go on either way.
    pub fn end_the_turn(&mut self, ending: Option<Reaction>) {
        let is_a_helpers =
            |step: &OpenStep| step.worker.as_ref().is_some_and(|it| self.helpers.contains(it));
        self.steps.retain(is_a_helpers);
        self.questions.retain(is_a_helpers);
        self.ending = ending;
    }

    /// Nobody works on it any more.
    pub fn stop(&mut self) {
        *self = Self { ending: Some(Reaction::Idle), ..Self::default() };
    }

    pub fn has_ended_its_turn(&self) -> bool {
        self.ending.is_some()
    }
}
