//! The jobs as the owner sees them: in order, with labels that tell them apart.

use super::{
    Work,
    job::{Job, LONGEST_LABEL, shorten},
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_notation::names;
use pocketkin_protocol::{self as protocol, ErrorCode, Reaction, Refusal, Terminal, build};

impl Work {
    /// Most urgent first, and of two alike the one that has been so for longer.
    pub(super) fn shown(&self) -> Vec<&Job> {
        use Reaction::*;
        let urgency = |state| [Waiting, Failed, Working, Done].iter().position(|it| *it == state);
        let mut jobs: Vec<_> = self.jobs.values().filter(|job| job.state != Idle).collect();
        jobs.sort_by_key(|job| (urgency(job.state), job.since));
        jobs
    }

    /// The other jobs on show that have this one's label.
    fn namesakes<'a>(&'a self, job: &'a Job) -> impl Iterator<Item = &'a Job> {
        let shown = self.jobs.values().filter(|other| other.state != Reaction::Idle);
        shown.filter(|other| other.label == job.label && other.name != job.name)
    }

    /// Those of them that also have its agent and its program, so that only a number can tell them apart.
    fn twins<'a>(&'a self, job: &'a Job) -> impl Iterator<Item = &'a Job> {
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

    /// Such as "api", "api (2)" or, if its agent is to be named, "api (Codex 2)".
    fn label(&self, job: &Job, names_the_agent: bool) -> String {
        let mut marks = vec![];
        if let Some(agent) = job.agent
            && names_the_agent
        {
            marks.push(agent.name().to_owned());
        }
        if self.twins(job).next().is_some() {
            marks.push(job.number.to_string());
        }
        if marks.is_empty() {
            return job.label.clone();
        }

        let marks = format!(" ({})", marks.join(" "));
        shorten(&job.label, LONGEST_LABEL - marks.len()) + &marks
    }

    /// Such as "Codex in api (2)", for a pop-up.
    pub(super) fn name_in_full(&self, job: &Job) -> Message {
        let label = self.label(job, false);
        match job.agent {
            Some(agent) => message!("work-agent-in", agent = agent.name(), label),
            None => label.to_message(),
        }
    }

    fn show(&self, job: &Job) -> protocol::Job {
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

    /// The job with this id or label, or else the most urgent that the owner can go to.
    fn choose(&self, wanted: Option<&str>) -> Result<protocol::Job, Refusal> {
        let mut jobs = self.list();
        if jobs.is_empty() {
            return Err(Refusal::new(ErrorCode::NOT_FOUND, message!("work-none")));
        }

        let place = match wanted {
            None => jobs.iter().position(|job| job.local),
            Some(wanted) => {
                let known = jobs.iter().map(|job| (job.id.as_str(), &job.label));
                let id = names::find("job", wanted, known)
                    .map_err(|why| Refusal::new(ErrorCode::NOT_FOUND, why))?;
                jobs.iter().position(|job| job.id == id)
            }
        };
        Ok(jobs.swap_remove(place.unwrap_or(0)))
    }

    pub fn go_to(&mut self, wanted: Option<&str>) -> Result<Terminal, Refusal> {
        let shown = self.choose(wanted)?;
        let found =
            self.jobs.get_mut(&shown.id).and_then(|job| Some((job.lookout.terminal()?, job)));
        let Some((process, job)) = found else {
            let why = message!("work-no-terminal", label = shown.label);
            return Err(Refusal::new(ErrorCode::NOT_FOUND, why));
        };

        job.is_seen = true;
        if !job.is_under_way() {
            job.state = Reaction::Idle;
        }

        // The socket's path is followed by the server's id and the session's.
        let tmux = process.variable("TMUX");
        let tmux_socket = tmux.and_then(|it| Some(it.rsplitn(3, ',').nth(2)?.to_owned()));
        let tmux_pane = process.variable("TMUX_PANE");
        Ok(build!(Terminal { job: shown, process: process.id, tmux_socket, tmux_pane }))
    }
}
