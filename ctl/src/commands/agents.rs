//! `agents`.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_agents::{Agent, AgentSetup, Standing};
use pocketkin_dialogue::Owner;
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
        /// claude, codex, gemini or opencode
        agent: Agent,
        /// Make the change without asking
        #[arg(long, short)]
        yes: bool,
    },
    /// Take our hooks out again
    #[command(group = clap::ArgGroup::new("which").args(["agent", "all"]).required(true))]
    Disconnect {
        /// claude, codex, gemini or opencode
        agent: Option<Agent>,
        /// Every agent that has our hooks
        #[arg(long)]
        all: bool,
        /// Never needed, since only ours go
        #[arg(long, short, hide = true)]
        yes: bool,
    },
    /// Succeed if any agent has our hooks. The uninstallers ask this
    #[command(hide = true)]
    Any,
}

fn any(session: &Session) -> Outcome {
    let has_ours =
        |link: &AgentSetup| matches!(link.state, Standing::Connected | Standing::Outdated);
    if AgentSetup::all(&session.home)?.iter().any(has_ours) {
        Ok(())
    } else {
        Err(Failure::Exit(1))
    }
}

fn list(session: &Session) -> Outcome {
    offer_an_update(session);
    let links = AgentSetup::all(&session.home)?;
    let row = |link: &AgentSetup| {
        let style = match link.state {
            Standing::Connected if link.obstacle.is_none() => ink::GOOD,
            Standing::Disconnected => ink::FAINT,
            _ => ink::BAD,
        };
        let place = link.trouble.clone().unwrap_or_else(|| plain(&link.file));
        [
            link.agent.id().into(),
            link.agent.name().into(),
            ink::paint(style, link.in_words()),
            place,
        ]
    };

    let mut paragraphs = vec![show::table(links.iter().map(row))];
    for link in &links {
        paragraphs.extend(
            link.doubt()
                .map(|doubt| render!("word-labelled", label = link.agent.name(), text = doubt)),
        );
    }
    paragraphs.push(render!("agents-how"));
    session.print(&links, paragraphs.join("\n\n"))
}

/// One whose file cannot be changed does not keep the others connected.
fn disconnect_all(session: &Session) -> Outcome {
    pocketkin_agents::move_old_backups();
    let mut words = vec![];
    let mut failures = vec![];
    for link in AgentSetup::all(&session.home)? {
        // A file that cannot be read is none of our business, unless we once wrote to it.
        if !link.is_wanted && matches!(link.state, Standing::Disconnected | Standing::Unreadable) {
            continue;
        }
        match pocketkin_agents::disconnect(session, link.agent) {
            Ok(done) => words.push(done),
            Err(why) => failures.push(why.message()),
        }
    }

    if !failures.is_empty() {
        for done in &words {
            session.tell(done);
        }
        return Err(failures.join("\n").into());
    }
    if words.is_empty() {
        words.push(render!("agents-none-connected"));
    }
    session.print(&AgentSetup::all(&session.home)?, words.join("\n"))
}

/// Whatever comes of it, the command goes on. A script is told, and is not asked.
pub fn offer_an_update(session: &Session) {
    if session.json {
        return;
    }
    match pocketkin_agents::offer_an_update(session) {
        Ok(Some(words)) => session.tell(&format!("{words}\n")),
        Ok(None) => {}
        Err(why) => session.warn(&why.message()),
    }
}

impl Agents {
    pub fn run(self, session: &Session) -> Outcome {
        let (agent, words) = match self.action {
            None => return list(session),
            Some(Action::Any) => return any(session),
            Some(Action::Connect { agent, yes }) => {
                (agent, pocketkin_agents::connect(session, agent, yes)?)
            }
            Some(Action::Disconnect { agent: None, .. }) => return disconnect_all(session),
            Some(Action::Disconnect { agent: Some(agent), .. }) => {
                (agent, pocketkin_agents::disconnect(session, agent)?)
            }
        };
        session.print(&AgentSetup::of(&session.home, agent)?, words)
    }
}
