//! The owner's jobs. They are kept in memory alone, and have no clock of their own.

mod alert;
mod job;

pub use job::{Change, Name, Report};

use jiff::Timestamp;
use job::Job;
use pocketkin_language::message;
use pocketkin_protocol::{self as protocol, ErrorCode, Reaction, Refusal};
use std::collections::BTreeMap;

const MOST_JOBS: usize = 64;

#[derive(Default)]
pub struct Work {
    jobs: BTreeMap<String, Job>,
    alert: alert::Alert,
}

impl Work {
    pub fn get(&self, id: &str) -> Option<&Job> {
        self.jobs.get(id)
    }

    /// Takes back a report that was refused after all.
    pub fn restore(&mut self, id: &str, job: Option<Job>) {
        self.jobs.remove(id);
        self.jobs.extend(job.map(|job| (id.into(), job)));
    }

    pub fn hear(&mut self, name: Name, report: Report, now: Timestamp) -> Result<Change, Refusal> {
        let id = name.in_full();
        // One that is only dismissed may be going on still, and none of its reports is then late.
        if report.state == Reaction::Idle
            && report.step.is_none()
            && self.get(&id).is_none_or(Job::is_under_way)
        {
            return Ok(self.jobs.remove(&id).map_or(Change::None, |_| Change::Routine));
        }
        if name.is_nameless() {
            self.jobs.remove(&id);
            if !matches!(report.state, Reaction::Working | Reaction::Waiting) {
                return Ok(Change::News);
            }
        }
        if !self.jobs.contains_key(&id) && !self.make_room() {
            return Err(Refusal::new(
                ErrorCode::LIMIT,
                message!("work-too-many", most = MOST_JOBS),
            ));
        }
        Ok(self.jobs.entry(id).or_insert_with(|| Job::new(name, now)).hear(report, now))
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
        self.jobs.retain(|_, job| job.name.program.as_deref() != Some(program));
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
