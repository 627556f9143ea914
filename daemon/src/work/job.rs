//! One job, and what a report that may be late or out of order does to it.

use jiff::{SignedDuration, Timestamp};
use pocketkin_language::text::plain;
use pocketkin_protocol::{self as protocol, Reaction, Step, build, calls::React};
use std::collections::{BTreeMap, VecDeque};

const LONGEST_LABEL: usize = 40;
const MOST_WAITS: usize = 32;
const RUNS_REMEMBERED: usize = 8;
/// A step that begins this soon after an end or a question was sent before it.
const LATE: SignedDuration = SignedDuration::from_secs(2);

pub type Report = React;

/// Whose job it is, and what they call it.
#[derive(Clone, PartialEq)]
pub struct Name {
    /// The plugin or the guest, unless it is the owner's.
    pub program: Option<String>,
    /// It is empty for the one job that all reports without an id share.
    pub id: String,
}

impl Name {
    pub fn is_nameless(&self) -> bool {
        self.id.is_empty()
    }

    /// A program's ids are its own, so that it cannot erase the owner's jobs.
    pub fn in_full(&self) -> String {
        self.program
            .as_ref()
            .map_or_else(|| self.id.clone(), |program| format!("{program}/{}", self.id))
    }
}

/// What a report has come to.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    None,
    /// It shows, but the pet need not remark on it.
    Routine,
    News,
}

#[derive(Clone)]
pub struct Job {
    pub name: Name,
    pub label: String,
    /// An idle job is not shown. It is kept for a while, to know its late reports.
    pub state: Reaction,
    pub since: Timestamp,
    pub has_alerted: bool,
    heard: Option<Timestamp>,
    /// The latest `at` of its reports.
    dated: Option<f64>,
    /// The latest last.
    runs: VecDeque<String>,
    /// The steps that have begun and not ended, if it reports steps.
    open_steps: Option<u32>,
    /// Each worker that waits, and since when.
    waits: BTreeMap<String, Timestamp>,
}

fn label(text: &str) -> String {
    let text = plain(text.trim());
    match text.chars().count() {
        ..=LONGEST_LABEL => text,
        _ => text.chars().take(LONGEST_LABEL - 1).chain(['…']).collect(),
    }
}

impl Job {
    pub fn new(name: Name, now: Timestamp) -> Self {
        let (has_alerted, heard, dated, runs, open_steps, waits) = Default::default();
        let (label, state) = (label(&name.id), Reaction::Idle);
        Self { name, label, state, since: now, has_alerted, heard, dated, runs, open_steps, waits }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.state, Reaction::Working | Reaction::Waiting)
    }

    pub fn may_alert(&self) -> bool {
        self.state == Reaction::Waiting && !self.name.is_nameless()
    }

    /// Its end may never be reported: a command is killed, or an agent is interrupted.
    pub fn is_stale(&self, now: Timestamp) -> bool {
        let minutes = match self.state {
            _ if self.name.is_nameless() => 30,
            Reaction::Waiting => 4 * 60,
            // Between two steps an agent only thinks, but one step may be a long build.
            Reaction::Working if self.open_steps == Some(0) => 20,
            Reaction::Working => 2 * 60,
            _ => 15,
        };
        now.duration_since(self.heard.unwrap_or(self.since)).abs()
            >= SignedDuration::from_mins(minutes)
    }

    fn is_late(&self, report: &Report, now: Timestamp) -> bool {
        let is_over = self.heard.is_some() && !self.is_under_way();
        let is_of_this_run = report.run.as_ref().is_none_or(|run| self.runs.contains(run));
        if let Some((at, latest)) = report.at.zip(self.dated).filter(|(at, latest)| at != latest) {
            return at < latest;
        }
        let follows_the_end = match report.step {
            Some(Step::After) => true,
            Some(Step::Before) => now.duration_since(self.since).abs() < LATE,
            // The end of a run has overtaken its start.
            step => step == Some(Step::First) && report.run.is_some(),
        };
        (is_over && is_of_this_run && follows_the_end)
            || self.runs.iter().rev().skip(1).any(|run| Some(run) == report.run.as_ref())
    }

    /// Notes who waits, and gives the state of the whole.
    fn state_after(&mut self, report: &Report, now: Timestamp) -> Reaction {
        let (worker, open) =
            (report.worker.clone().unwrap_or_default(), self.open_steps.unwrap_or(0));
        match (report.state, report.step) {
            (Reaction::Waiting, _) if self.waits.len() < MOST_WAITS => {
                _ = self.waits.insert(worker, now)
            }
            (Reaction::Waiting, _) => {}
            // A new step means that the question was answered, even if with a no.
            (Reaction::Working, Some(Step::Before)) => {
                self.waits
                    .retain(|who, since| *who != worker || now.duration_since(*since).abs() < LATE);
                self.open_steps = Some(open.saturating_add(1));
            }
            (Reaction::Working, Some(Step::After)) => {
                self.waits.remove(&worker);
                self.open_steps = Some(open.saturating_sub(1));
            }
            (_, step) => (self.waits, self.open_steps) = (BTreeMap::new(), step.map(|_| 0)),
        }
        if self.waits.is_empty() { report.state } else { Reaction::Waiting }
    }

    pub fn hear(&mut self, report: Report, now: Timestamp) -> Change {
        if self.is_late(&report, now) {
            return Change::None;
        }
        let (old, state) = (self.state, self.state_after(&report, now));
        let is_new = self.heard.replace(now).is_none();
        // An agent changes its folder from step to step.
        if is_new || matches!(report.step, None | Some(Step::First)) {
            let given = report.label.as_deref().map(label).filter(|it| !it.is_empty());
            self.label = given.unwrap_or_else(|| self.label.clone());
        }
        self.dated = report.at.or(self.dated);
        let new_run = report.run.filter(|run| !self.runs.contains(run));
        let is_the_same = state == old && (new_run.is_none() || self.is_under_way());
        if let Some(run) = new_run {
            self.runs.drain(..self.runs.len().saturating_sub(RUNS_REMEMBERED - 1));
            self.runs.push_back(run);
        }
        if is_the_same {
            return Change::None;
        }
        (self.state, self.since, self.has_alerted) = (state, now, false);
        match (old, state) {
            (_, Reaction::Idle) | (Reaction::Waiting | Reaction::Done, Reaction::Working) => {
                Change::Routine
            }
            _ => Change::News,
        }
    }

    pub fn show(&self) -> protocol::Job {
        build!(protocol::Job {
            id: self.name.in_full(),
            label: self.label.clone(),
            state: self.state,
            since: self.since.as_second()
        })
    }
}
