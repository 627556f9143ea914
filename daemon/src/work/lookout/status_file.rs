//! The file in which Claude Code keeps a session's status. It is not documented, it outlives a kill,
//! and it says `idle` after a failure.

use pocketkin_home::files;
use serde::{Deserialize, Serialize};

const LARGEST: u64 = 64 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Busy,
    Waiting,
    Idle,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Contents {
    session_id: Option<String>,
    status: String,
    status_updated_at: Option<u64>,
    waiting_for: Option<String>,
    entrypoint: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StatusFile {
    pub path: String,
    /// The job's id, which ends in the session's.
    job: String,
    /// The status and its time, as they were at the last prompt or question.
    old: Option<(String, Option<u64>)>,
    pub has_said_waiting: bool,
}

impl StatusFile {
    pub fn new(path: String, job: Option<&str>) -> Self {
        let job = job.unwrap_or_default().into();
        let mut file = Self { path, job, old: None, has_said_waiting: false };
        file.note_as_old();
        file
    }

    /// There are none if the process has gone on to another session.
    fn contents(&self) -> Option<Contents> {
        let bytes = files::read_at_most(self.path.as_ref(), LARGEST).ok()?;
        let contents: Contents = serde_json::from_slice(&bytes).ok()?;
        contents.session_id.iter().all(|session| self.job.ends_with(session)).then_some(contents)
    }

    /// What it says now is older than the report in hand, and must not overrule that.
    pub fn note_as_old(&mut self) {
        self.old = self.contents().map(|it| (it.status, it.status_updated_at));
    }

    pub fn read(&mut self) -> Option<Status> {
        let Some(contents) = self.contents() else {
            self.has_said_waiting = false;
            return None;
        };
        let is_new = self.old != Some((contents.status.clone(), contents.status_updated_at));
        // In a terminal a question always shows here. If none has, another hook has answered it.
        let shows_questions = contents.entrypoint.as_deref() == Some("cli");
        // That is a menu which the owner has opened.
        let is_a_question = contents.waiting_for.as_deref() != Some("dialog open");

        match contents.status.as_str() {
            "waiting" if is_a_question => {
                self.has_said_waiting = true;
                Some(Status::Waiting)
            }
            "busy" if is_new || shows_questions => Some(Status::Busy),
            // `shell` is idle, with a command left running in the background.
            "idle" | "shell" if is_new => Some(Status::Idle),
            _ => None,
        }
    }
}
