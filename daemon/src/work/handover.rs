//! Hands the jobs from a daemon that stops to the next one. They are written at no other time.

use super::{Work, job::TrackedJob};
use jiff::{SignedDuration, Timestamp};
use pocketkin_home::{FileError, Home, files, last_reports};
use serde::{Deserialize, Serialize};

const FILE: &str = "jobs.json";
/// After a longer stop, a job that cannot be looked at has most likely ended unheard.
const SHORT_STOP: SignedDuration = SignedDuration::from_mins(10);

#[derive(Default, Serialize, Deserialize)]
struct Handover {
    stopped_at: Timestamp,
    jobs: Vec<TrackedJob>,
}

impl Work {
    pub fn store(&self, home: &Home, now: Timestamp) -> Result<(), FileError> {
        last_reports::store(home, &self.last_reports)?;

        let jobs: Vec<TrackedJob> = self.shown().into_iter().cloned().collect();
        if jobs.is_empty() {
            return Ok(());
        }
        let handover = serde_json::to_vec(&Handover { stopped_at: now, jobs }).unwrap_or_default();
        files::replace(&home.state(FILE), &handover)
    }

    pub fn take_over(home: &Home, now: Timestamp) -> Self {
        let path = home.state(FILE);
        let bytes = files::read(&path).unwrap_or_default();
        // Otherwise a daemon that follows a crash would bring these back.
        let _ = std::fs::remove_file(&path);

        let Handover { stopped_at, mut jobs } = serde_json::from_slice(&bytes).unwrap_or_default();
        if now.duration_since(stopped_at).abs() > SHORT_STOP {
            jobs.retain(|job| job.is_under_way() && job.lookout.can_see_the_end());
        }
        Self {
            jobs: jobs.into_iter().map(|job| (job.name.in_full(), job)).collect(),
            last_reports: last_reports::load(home),
            ..Self::default()
        }
    }
}
