//! `jobs`, which starts nothing.

use crate::{
    failure::Outcome,
    session::Session,
    show::{self, LocalTime, ink},
};
use pocketkin_client::work;
use pocketkin_dialogue::Owner;
use pocketkin_language::render;
use pocketkin_programs::going;
use pocketkin_protocol::{Job, Reaction, calls};

#[derive(clap::Args)]
pub struct Jobs {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Bring a job's terminal or tmux pane to the front
    Go {
        /// Its id or its label [default: the most urgent]
        id: Option<String>,
    },
}

fn row(job: &Job) -> [String; 4] {
    let style = match job.state {
        Reaction::Waiting => ink::WANT,
        Reaction::Failed => ink::BAD,
        Reaction::Done => ink::GOOD,
        _ => anstyle::Style::new(),
    };
    [
        ink::paint(style, work::phrase(job)),
        job.agent.map(|agent| agent.name()).unwrap_or_default().into(),
        render!("work-since-time", time = LocalTime::at(job.since).clock()),
        ink::paint(ink::FAINT, &job.id),
    ]
}

fn list(session: &Session) -> Outcome {
    let jobs = session.running_daemon()?.call(&calls::GetStatus::default())?.work;
    if jobs.is_empty() {
        return session.print(&jobs, render!("work-none-yet"));
    }
    session.print(&jobs, show::table(jobs.iter().map(row)))
}

fn go(session: &Session, id: Option<String>) -> Outcome {
    session.running_daemon()?;
    let home = &session.home;
    let arrival = going::go(home, id, |window| going::raise_through_the_tray(home, window))?;
    if !arrival.has_moved() {
        return Err(arrival.in_words().into());
    }
    session.print(&arrival, arrival.in_words())
}

impl Jobs {
    pub fn run(self, session: &Session) -> Outcome {
        match self.action {
            None => list(session),
            Some(Action::Go { id }) => go(session, id),
        }
    }
}
