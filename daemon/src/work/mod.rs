//! The owner's jobs. They are kept in memory, and have no clock of their own.

mod alert;
mod handover;
mod job;
mod listing;
mod lookout;
mod progress;

pub use job::{Change, Name, Report};

use jiff::{SignedDuration, Timestamp};
use job::TrackedJob;
use pocketkin_language::message;
use pocketkin_protocol::{Agent, ErrorCode, LastReport, Reaction, Refusal, build};
use std::collections::BTreeMap;

const MOST_JOBS: usize = 64;
/// Of those, so that other machines cannot crowd out the jobs on this one.
const MOST_REMOTE_JOBS: usize = 32;
const LOOK_EVERY: SignedDuration = SignedDuration::from_secs(3);
/// A request or an alert has the daemon look sooner, unless it has only just looked.
const LOOK_AT_MOST_EVERY: SignedDuration = SignedDuration::from_secs(1);

#[derive(Default)]
pub struct Work {
    jobs: BTreeMap<String, TrackedJob>,
    alert: alert::Alert,
    looked_at: Timestamp,
    pub last_reports: Vec<LastReport>,
}

impl Work {
    pub fn get(&self, id: &str) -> Option<&TrackedJob> {
        self.jobs.get(id)
    }

    /// Takes back a report that was refused after all.
    pub fn restore(&mut self, id: &str, job: Option<TrackedJob>) {
        self.jobs.remove(id);
        self.jobs.extend(job.map(|job| (id.into(), job)));
    }

    pub fn note_the_agent(&mut self, agent: Option<Agent>, now: Timestamp) {
        if agent.is_some() {
            self.last_reports.retain(|report| report.agent != agent);
            self.last_reports.push(build!(LastReport { agent, at: now.as_second() }));
        }
    }

    pub fn hear(&mut self, name: Name, report: Report, now: Timestamp) -> Result<Change, Refusal> {
        let id = name.in_full();
        // One that is only dismissed may be going on still, and none of its reports is then late.
        if report.state == Reaction::Idle
            && report.step.is_none()
            && self.get(&id).is_none_or(TrackedJob::is_under_way)
        {
            return Ok(self.jobs.remove(&id).map_or(Change::None, |_| Change::Routine));
        }
        if name.is_nameless() {
            self.jobs.remove(&id);
            if !matches!(report.state, Reaction::Working | Reaction::Waiting) {
                return Ok(Change::News(report.state));
            }
        }
        if !self.jobs.contains_key(&id) {
            self.make_room_for(&name)?;
        }

        let job = self.jobs.entry(id.clone()).or_insert_with(|| TrackedJob::new(name, now));
        let change = job.hear(report, now);
        self.give_a_number_to(&id);
        Ok(change)
    }

    /// A job that is over gives way to a new one.
    fn make_room_for(&mut self, name: &Name) -> Result<(), Refusal> {
        let remote = self.jobs.values().filter(|job| job.name.is_remote()).count();
        let has_used_its_share = name.is_remote() && remote >= MOST_REMOTE_JOBS;
        if self.jobs.len() < MOST_JOBS && !has_used_its_share {
            return Ok(());
        }

        let may_go =
            |job: &&TrackedJob| !job.is_under_way() && (job.name.is_remote() || !name.is_remote());
        let over = self.jobs.values().filter(may_go);
        let Some(first) = over.min_by_key(|job| (job.state != Reaction::Idle, job.since)) else {
            let most = if has_used_its_share { MOST_REMOTE_JOBS } else { MOST_JOBS };
            return Err(Refusal::new(ErrorCode::LIMIT, message!("work-too-many", most)));
        };
        self.jobs.remove(&first.name.in_full());
        Ok(())
    }

    /// There is none unless a job is under way that has something to be looked at.
    pub fn next_look(&self) -> Option<Timestamp> {
        if !self.jobs.values().any(TrackedJob::is_watched) {
            return None;
        }
        self.looked_at.checked_add(LOOK_EVERY).ok()
    }

    /// Looks for what the jobs have not reported. Gives each new state that is worth a remark.
    pub fn look(&mut self, now: Timestamp) -> Vec<Reaction> {
        if now.duration_since(self.looked_at).abs() < LOOK_AT_MOST_EVERY {
            return vec![];
        }
        self.looked_at = now;

        let mut news = vec![];
        for job in self.jobs.values_mut().filter(|job| job.is_watched()) {
            if let Change::News(state) = job.look(now) {
                news.push(state);
            }
        }
        news
    }

    pub fn forget_the_stale(&mut self, now: Timestamp) {
        self.jobs.retain(|_, job| !job.is_stale(now));
    }

    pub fn forget_those_of(&mut self, program: &str) {
        self.jobs.retain(|_, job| job.name.program.as_deref() != Some(program));
    }

    /// The owner has been with the pet, and so has seen which jobs have ended.
    pub fn owner_has_seen(&mut self) {
        for job in self.jobs.values_mut().filter(|job| !job.is_under_way()) {
            job.state = Reaction::Idle;
        }
    }

    pub fn activity(&self) -> Option<Reaction> {
        [Reaction::Waiting, Reaction::Working]
            .into_iter()
            .find(|it| self.jobs.values().any(|job| job.state == *it))
    }
}
