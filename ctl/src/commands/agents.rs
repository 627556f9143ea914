//! `agents`.

use crate::{
    failure::Outcome,
    session::Session,
    show::{self, ink},
};
use pocketkin_chores::agents::{self, Agent, Link, Standing};
use pocketkin_language::{render, text::plain};

#[derive(clap::Args)]
pub struct Agents {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Add our hooks to an agent's settings
    Connect {
        /// claude, codex or gemini
        agent: Agent,
        /// Make the change without asking
        #[arg(long, short)]
        yes: bool,
    },
    /// Take our hooks out again
    Disconnect {
        /// claude, codex or gemini
        agent: Agent,
        /// Never needed, since only ours go
        #[arg(long, short, hide = true)]
        yes: bool,
    },
}

fn list(session: &Session) -> Outcome {
    let links: Vec<_> =
        Agent::ALL.iter().map(|it| Link::of(&session.home, *it)).collect::<Outcome<_>>()?;
    let row = |link: &Link| {
        let style = match link.state {
            Standing::Connected => ink::GOOD,
            Standing::Disconnected => ink::FAINT,
            _ => ink::BAD,
        };
        let place = link.trouble.clone().unwrap_or_else(|| plain(&link.file));
        [
            link.agent.id().into(),
            link.agent.name().into(),
            ink::paint(style, link.state.in_words()),
            place,
        ]
    };
    session.print(
        &links,
        format!("{}\n\n{}", show::table(links.iter().map(row)), render!("agents-how")),
    )
}

impl Agents {
    pub fn run(self, session: &Session) -> Outcome {
        let (agent, words) = match self.action {
            None => return list(session),
            Some(Action::Connect { agent, yes }) => (agent, agents::connect(session, agent, yes)?),
            Some(Action::Disconnect { agent, .. }) => (agent, agents::disconnect(session, agent)?),
        };
        session.print(&Link::of(&session.home, agent)?, words)
    }
}
