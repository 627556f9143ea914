//! The owner's jobs, in the words that every client shows.

use crate::Request;
use pocketkin_language::render;
use pocketkin_protocol::{Job, Reaction, Status, build, calls};

/// Such as "api waits".
pub fn phrase(job: &Job) -> String {
    let label = if job.label.is_empty() { render!("work-nameless") } else { job.label.clone() };
    let state = job.state.as_str();
    render!("work-one-{state}", label)
}

/// Such as "api waits · 2 working". It is empty if there is no work.
pub fn summary(status: &Status) -> String {
    let part = |jobs: &[Job]| {
        let state = jobs[0].state.as_str();
        let count = jobs.len();
        match jobs {
            [one] if one.state != Reaction::Working => phrase(one),
            _ => render!("work-count-{state}", count),
        }
    };
    status.work.chunk_by(|a, b| a.state == b.state).map(part).collect::<Vec<_>>().join(" · ")
}

/// For a list that has room for only so many.
pub fn the_rest(status: &Status, shown: usize) -> Option<String> {
    let count = status.work.len().checked_sub(shown).filter(|count| *count > 0)?;
    Some(render!("work-more-jobs", count))
}

/// The plugins' status lines, as one.
pub fn lines(status: &Status) -> String {
    status.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" · ")
}

/// The job that the pet holds up a sign for: the most urgent that is not simply under way.
pub fn on_the_sign(status: &Status) -> Option<&Job> {
    status.work.iter().find(|job| job.state != Reaction::Working)
}

/// The name of its sprite.
pub fn badge(job: &Job) -> &'static str {
    match job.state {
        Reaction::Waiting => "things/hourglass",
        Reaction::Done => "badges/tick",
        Reaction::Failed => "badges/cross",
        _ => "props/laptop",
    }
}

/// Takes a job away, until it next reports.
pub fn dismiss(id: &str) -> Request {
    let id = Some(id.to_owned()).filter(|id| !id.is_empty());
    build!(calls::React { state: Reaction::Idle, id }).into()
}

/// The process from which the daemon looks for a report's agent or terminal. The parent is the better
/// one, since this one does not wait long for a busy daemon.
pub fn reporter() -> u32 {
    #[cfg(unix)]
    return std::os::unix::process::parent_id();
    #[cfg(not(unix))]
    return std::process::id();
}
