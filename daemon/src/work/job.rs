//! One job, and what a report that may be late or out of order does to it.

use super::{
    lookout::Lookout,
    progress::{LATE, Progress},
};
use crate::subscribers::REMOTE;
use jiff::{SignedDuration, Timestamp};
use pocketkin_language::text::plain;
use pocketkin_protocol::{Agent, Reaction, Step, calls::React};
use serde::{Deserialize, Serialize};
use std::{cmp::Ordering, collections::VecDeque};

pub const LONGEST_LABEL: usize = 40;
const RUNS_REMEMBERED: usize = 8;
/// An agent's own records lag a moment behind its hooks.
const TIME_TO_SETTLE: SignedDuration = SignedDuration::from_secs(1);
/// A program that ends this soon after its job had nobody at it to see the end.
const ONLY_JUST: SignedDuration = SignedDuration::from_secs(10);

pub type Report = React;

/// Whose job it is, and what they call it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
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

    pub fn is_remote(&self) -> bool {
        self.program.as_deref() == Some(REMOTE)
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
    /// Holds the job's new state.
    News(Reaction),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct TrackedJob {
    pub name: Name,
    pub label: String,
    /// Tells it from other jobs of the same agent that have the same label.
    pub number: u32,
    pub agent: Option<Agent>,
    /// An idle job is not shown. It is kept for a while, to know its late reports.
    pub state: Reaction,
    /// When it came to be in that state.
    pub since: Timestamp,
    /// When it last got under way.
    pub began: Timestamp,
    pub has_alerted: bool,
    /// When the owner last went to it, since it came to be in that state.
    pub seen_at: Option<Timestamp>,
    pub lookout: Lookout,
    progress: Progress,
    /// A step has begun just after its end, and was taken to be late.
    has_stirred: bool,
    heard: Option<Timestamp>,
    /// The latest `at` of its reports.
    dated: Option<f64>,
    /// The latest last.
    runs: VecDeque<String>,
}

pub fn shorten(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.into();
    }
    text.chars().take(most - 1).chain(['…']).collect()
}

fn label(text: &str) -> String {
    shorten(&plain(text.trim()), LONGEST_LABEL)
}

impl TrackedJob {
    pub fn new(name: Name, now: Timestamp) -> Self {
        Self {
            label: label(&name.id),
            name,
            number: 1,
            agent: None,
            state: Reaction::Idle,
            since: now,
            began: now,
            has_alerted: false,
            seen_at: None,
            lookout: Lookout::default(),
            progress: Progress::default(),
            has_stirred: false,
            heard: None,
            dated: None,
            runs: VecDeque::new(),
        }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.state, Reaction::Working | Reaction::Waiting)
    }

    pub fn is_watched(&self) -> bool {
        self.is_under_way() && self.lookout.can_see_the_end()
    }

    /// Its end may never be reported: a command is killed, or an agent is interrupted.
    pub fn is_stale(&self, now: Timestamp) -> bool {
        let minutes = match self.state {
            _ if self.name.is_nameless() => 30,
            // Had its process gone, so would the job have.
            Reaction::Working | Reaction::Waiting if self.lookout.follows_a_process() => 24 * 60,
            Reaction::Waiting => 4 * 60,
            Reaction::Working => 2 * 60,
            _ => 15,
        };
        let quiet_since = self.heard.unwrap_or(self.since).max(self.since);
        now.duration_since(quiet_since).abs() >= SignedDuration::from_mins(minutes)
    }

    fn is_late(&self, report: &Report, now: Timestamp) -> bool {
        let order = report.at.zip(self.dated).and_then(|(at, latest)| at.partial_cmp(&latest));
        if order == Some(Ordering::Less) {
            return true;
        }
        // Claude Code's helpers also compact a conversation, which is no job.
        if report.step == Some(Step::Leave) {
            return !self.is_under_way();
        }

        let is_over = self.heard.is_some() && !self.is_under_way();
        let is_of_this_run = report.run.as_ref().is_none_or(|run| self.runs.contains(run));
        let age = now.duration_since(self.since).abs();
        let follows_the_end = match report.step {
            Some(Step::After) => true,
            Some(Step::Exit) => age < ONLY_JUST,
            _ if order == Some(Ordering::Greater) => false,
            // One report may be late. A step and then its question mean that the turn goes on.
            Some(Step::Before) => {
                age < LATE && !(self.has_stirred && report.state == Reaction::Waiting)
            }
            // The end of a run has overtaken its start.
            Some(Step::First) => report.run.is_some(),
            _ => false,
        };
        let is_of_an_old_run =
            self.runs.iter().rev().skip(1).any(|run| Some(run) == report.run.as_ref());
        (is_over && is_of_this_run && follows_the_end) || is_of_an_old_run
    }

    /// Says whether the run is new.
    fn note_the_run(&mut self, run: Option<&String>) -> bool {
        let Some(run) = run.filter(|run| !self.runs.contains(run)) else { return false };
        self.runs.drain(..self.runs.len().saturating_sub(RUNS_REMEMBERED - 1));
        self.runs.push_back(run.clone());
        true
    }

    pub fn hear(&mut self, mut report: Report, now: Timestamp) -> Change {
        if self.is_late(&report, now) {
            self.has_stirred |=
                (report.state, report.step) == (Reaction::Working, Some(Step::Before));
            return Change::None;
        }

        // An agent changes its folder from step to step.
        let is_new = self.heard.replace(now).is_none();
        if is_new || matches!(report.step, None | Some(Step::First)) {
            let given = report.label.as_deref().map(label).filter(|it| !it.is_empty());
            self.label = given.unwrap_or_else(|| self.label.clone());
            // Our own client names its machine. No other may pass for a job on this one.
            if self.name.is_remote() && !self.label.contains('@') {
                self.label = format!("{}@{REMOTE}", shorten(&self.label, LONGEST_LABEL - 10));
            }
        }
        self.agent = report.agent.or(self.agent);
        self.dated = report.at.or(self.dated);
        let is_a_new_run = self.note_the_run(report.run.as_ref());

        self.lookout.check(&mut report, &self.progress, self.runs.back());
        let asks_anew =
            report.state == Reaction::Waiting && !self.progress.asks_already(&report, now);
        self.progress.hear(&report, self.lookout.sees_answers(), now);

        // What the owner has been told of may have been answered with no trace. This has not.
        if asks_anew
            && self.state == Reaction::Waiting
            && (self.has_alerted || self.seen_at.is_some())
        {
            self.move_on(now);
            return Change::Routine;
        }
        if self.progress.state() == self.state && (!is_a_new_run || self.is_under_way()) {
            return Change::None;
        }
        self.move_on(now)
    }

    /// Looks for what it has not reported.
    pub fn look(&mut self, now: Timestamp) -> Change {
        if self.heard.is_some_and(|heard| now.duration_since(heard).abs() < TIME_TO_SETTLE) {
            return Change::None;
        }

        self.lookout.look(self.agent, &mut self.progress, self.runs.back(), now);
        if self.progress.state() == self.state {
            return Change::None;
        }
        self.move_on(now)
    }

    /// Takes the state that its progress has come to.
    fn move_on(&mut self, now: Timestamp) -> Change {
        if !self.is_under_way() {
            self.began = now;
        }
        let old = std::mem::replace(&mut self.state, self.progress.state());
        self.since = now;
        self.has_alerted = false;
        self.seen_at = None;
        self.has_stirred = false;

        match (old, self.state) {
            (_, Reaction::Idle) | (Reaction::Waiting | Reaction::Done, Reaction::Working) => {
                Change::Routine
            }
            (_, state) => Change::News(state),
        }
    }
}
