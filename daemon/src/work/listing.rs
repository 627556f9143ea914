//! The jobs as the owner sees them: in order, with labels that tell them apart.

use super::{
    Work,
    job::{LONGEST_LABEL, TrackedJob, shorten},
};
use jiff::Timestamp;
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_notation::names;
use pocketkin_protocol::{self as protocol, ErrorCode, Reaction, Refusal, Terminal, build};

impl Work {
    /// Most urgent first. Of two alike, one that the owner has not just been to comes first, so that
    /// the sign leads to each in turn; and then the one that has been so for longer.
    pub(super) fn shown(&self) -> Vec<&TrackedJob> {
        use Reaction::*;
        let urgency = |state| [Waiting, Failed, Working, Done].iter().position(|it| *it == state);
        let mut jobs: Vec<_> = self.jobs.values().filter(|job| job.state != Idle).collect();
        jobs.sort_by_key(|job| (urgency(job.state), job.seen_at, job.since));
        jobs
    }

    /// The other jobs on show that have this one's label.
    fn namesakes<'a>(&'a self, job: &'a TrackedJob) -> impl Iterator<Item = &'a TrackedJob> {
        let shown = self.jobs.values().filter(|other| other.state != Reaction::Idle);
        shown.filter(|other| other.label == job.label && other.name != job.name)
    }

    /// Those of them that also have its agent and its program, so that only a number can tell them apart.
    fn twins<'a>(&'a self, job: &'a TrackedJob) -> impl Iterator<Item = &'a TrackedJob> {
        self.namesakes(job)
            .filter(|other| other.agent == job.agent && other.name.program == job.name.program)
    }

    /// A job keeps its number for as long as no twin has taken it.
    pub(super) fn give_a_number_to(&mut self, id: &str) {
        let Some(job) = self.jobs.get(id) else { return };
        let taken: Vec<u32> = self.twins(job).map(|twin| twin.number).collect();
        let free = std::iter::once(job.number).chain(1..).find(|number| !taken.contains(number));
        if let Some((job, number)) = self.jobs.get_mut(id).zip(free) {
            job.number = number;
        }
    }

    /// Such as "api", "api #2" or, if its agent is to be named, "api #2 (Codex)".
    fn label(&self, job: &TrackedJob, names_the_agent: bool) -> String {
        let mut marks = String::new();
        if self.twins(job).next().is_some() {
            marks += &format!(" #{}", job.number);
        }
        if let Some(agent) = job.agent
            && names_the_agent
        {
            marks += &format!(" ({})", agent.name());
        }
        shorten(&job.label, LONGEST_LABEL - marks.len()) + &marks
    }

    /// Such as "Codex in api #2", for a pop-up.
    pub(super) fn name_in_full(&self, job: &TrackedJob) -> Message {
        let label = self.label(job, false);
        match job.agent {
            Some(agent) => message!("work-agent-in", agent = agent.name(), label),
            None => label.to_message(),
        }
    }

    fn show(&self, job: &TrackedJob) -> protocol::Job {
        let shares_a_folder = self.namesakes(job).any(|other| other.agent != job.agent);
        build!(protocol::Job {
            id: job.name.in_full(),
            label: self.label(job, shares_a_folder),
            state: job.state,
            since: job.since.as_second(),
            agent: job.agent,
            local: job.lookout.knows_its_processes(),
        })
    }

    pub fn list(&self) -> Vec<protocol::Job> {
        self.shown().into_iter().map(|job| self.show(job)).collect()
    }

    /// The job with this id or label. Of several in one folder, or with none named, the most urgent.
    fn choose(&self, wanted: Option<&str>) -> Result<&TrackedJob, Refusal> {
        let not_found = |why: Message| Refusal::new(ErrorCode::NOT_FOUND, why);
        let shown = self.shown();
        let first = *shown.first().ok_or_else(|| not_found(message!("work-none")))?;
        let Some(wanted) = wanted else { return Ok(first) };

        let with_this_id = shown.iter().find(|job| job.name.in_full() == wanted);
        if let Some(job) = with_this_id.or(shown.iter().find(|job| job.label == wanted)) {
            return Ok(job);
        }
        let jobs = self.list();
        let known = jobs.iter().map(|job| (job.id.as_str(), &job.label));
        let id = names::find("job", wanted, known).map_err(|why| not_found(why.to_message()))?;
        Ok(self.get(id).unwrap_or(first))
    }

    pub fn terminal_of(&self, wanted: Option<&str>) -> Result<Terminal, Refusal> {
        let job = self.choose(wanted)?;
        let shown = self.show(job);
        let Some(process) = job.lookout.terminal() else {
            let why = message!("work-no-terminal", label = shown.label);
            return Err(Refusal::new(ErrorCode::NOT_FOUND, why));
        };

        // The socket's path is followed by the server's id and the session's.
        let tmux = process.variable("TMUX");
        let tmux_socket = tmux.and_then(|it| Some(it.rsplitn(3, ',').nth(2)?.to_owned()));
        let tmux_pane = process.variable("TMUX_PANE");
        Ok(build!(Terminal {
            job: shown,
            title: job.label.clone(),
            process: process.id,
            tmux_socket,
            tmux_pane
        }))
    }

    pub fn note_as_seen(&mut self, id: &str, now: Timestamp) {
        let Some(job) = self.jobs.get_mut(id) else { return };
        job.seen_at = Some(now);
        if !job.is_under_way() {
            job.state = Reaction::Idle;
        }
    }
}
