//! The owner's jobs. They are kept in memory alone, and have no clock of their own.

mod alert;
mod job;

pub use job::{Change, Report};

use jiff::Timestamp;
use job::Job;
use pocketkin_language::message;
use pocketkin_protocol::{self as protocol, ErrorCode, Reaction, Refusal};
use std::collections::BTreeMap;

const MOST_JOBS: usize = 64;

/// The id of the one job that reports without an id share.
pub const NAMELESS: &str = "";

#[derive(Default)]
pub struct Work {
    jobs: BTreeMap<String, Job>,
    alert: alert::Alert,
}

impl Work {
    pub fn has(&self, id: &str) -> bool {
        self.jobs.contains_key(id)
    }

    pub fn hear(&mut self, id: &str, report: Report, now: Timestamp) -> Result<Change, Refusal> {
        if id == NAMELESS {
            self.jobs.remove(id);
            if !matches!(report.state, Reaction::Working | Reaction::Waiting) {
                return Ok(Change::News);
            }
        }
        if !self.jobs.contains_key(id) && !self.make_room() {
            return match report.state {
                Reaction::Idle => Ok(Change::None),
                _ => {
                    Err(Refusal::new(ErrorCode::LIMIT, message!("work-too-many", most = MOST_JOBS)))
                }
            };
        }
        Ok(self.jobs.entry(id.into()).or_insert_with(|| Job::new(id, now)).hear(report, now))
    }

    /// A job that is over gives way to a new one. Says whether there is room.
    fn make_room(&mut self) -> bool {
        if self.jobs.len() < MOST_JOBS {
            return true;
        }
        let over = self.jobs.iter().filter(|(_, job)| !job.is_under_way());
        let first = over.min_by_key(|(_, job)| (job.state != Reaction::Idle, job.since));
        first.map(|(id, _)| id.clone()).is_some_and(|id| self.jobs.remove(&id).is_some())
    }

    pub fn forget_the_stale(&mut self, now: Timestamp) {
        self.jobs.retain(|_, job| !job.is_stale(now));
    }

    pub fn forget_those_of(&mut self, program: &str) {
        let start = id_of(program, "");
        self.jobs.retain(|id, _| !id.starts_with(&start));
    }

    /// The owner has been with the pet, and so has seen which jobs have ended.
    pub fn owner_has_seen(&mut self) {
        self.jobs
            .values_mut()
            .filter(|job| !job.is_under_way())
            .for_each(|job| job.state = Reaction::Idle);
    }

    /// Most urgent first, and of two alike the one that has been so for longer.
    pub fn list(&self) -> Vec<protocol::Job> {
        use Reaction::*;
        let urgency = |state| [Waiting, Failed, Working, Done].iter().position(|it| *it == state);
        let mut jobs: Vec<_> = self.jobs.values().filter(|job| job.state != Idle).collect();
        jobs.sort_by_key(|job| (urgency(job.state), job.since));
        jobs.into_iter().map(Job::show).collect()
    }

    pub fn activity(&self) -> Option<Reaction> {
        [Reaction::Waiting, Reaction::Working]
            .into_iter()
            .find(|it| self.jobs.values().any(|job| job.state == *it))
    }
}

/// A plugin's or a guest's ids are its own, so that it cannot erase the owner's jobs.
pub fn id_of(program: &str, id: &str) -> String {
    format!("{program}/{id}")
}
