//! `status` and `watch`, which start nothing.

use crate::{
    ask,
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_home::{
    files,
    follow::{News, follow},
};
use pocketkin_protocol::{self as protocol, EventKind, Update, build, calls};
use serde::Deserialize;
use std::{io::IsTerminal, ops::ControlFlow};

/// `pocketkin` alone.
pub fn bare(session: &Session) -> Outcome {
    if ask::possible() && std::io::stdout().is_terminal() && !session.json {
        if !files::names_in(&session.home.saves()).iter().any(|name| name.ends_with(".json")) {
            return super::new::New::default().run(session);
        }
        session.daemon()?;
    }
    Status {}.run(session)
}

#[derive(clap::Args, Default)]
pub struct Status {}

impl Status {
    pub fn run(self, session: &Session) -> Outcome {
        let answer = session.running_daemon()?.call_json(&calls::GetStatus::default())?;
        if session.json {
            show::print(answer)
        } else {
            print_card(session, &protocol::Status::deserialize(answer)?)
        }
    }
}

pub fn print_card(session: &Session, status: &protocol::Status) -> Outcome {
    let studio =
        (show::in_colour() && show::columns() >= 78).then(|| session.studio().ok()).flatten();
    show::print(show::status::card(status, studio.as_ref()))
}

#[derive(clap::Args)]
pub struct Watch {}

impl Watch {
    pub fn run(self, session: &Session) -> Outcome {
        session.running_daemon()?;
        let mut last = String::new();
        // The pop-ups belong to the tray; a log in a hidden window must not use them up.
        Err(follow(&session.home, &build!(calls::Subscribe { notices: Some(false) }), |news| {
            let printed = match news {
                News::Lost(why) => {
                    show::warn(
                        why.unwrap_or_else(|| "the daemon has stopped; waiting for it".into()),
                    );
                    Ok(())
                }
                News::Update(update) if session.json => show::print(update),
                News::Update(update) => print_change(&update, &mut last),
            };
            printed.map_or_else(ControlFlow::Break, ControlFlow::Continue)
        }))
    }
}

fn print_change(update: &serde_json::Value, last: &mut String) -> Result<(), Failure> {
    let Update { event, status, .. } = Update::deserialize(update)?;
    let mut line = show::event_line(&event, &status);
    if line.is_empty() {
        line = status.pet.as_ref().map_or("No pet is here.".into(), |pet| {
            let stats =
                pet.stats.iter().map(|(stat, value)| format!(", {stat} {}", show::number(*value)));
            format!("{} is {}{}", pet.name, status.state(), stats.collect::<String>())
        });
        if event.kind != EventKind::Changed || std::mem::replace(last, line.clone()) == line {
            return Ok(());
        }
    }
    let time = show::local_time(jiff::Timestamp::now().as_second(), "%H:%M:%S");
    show::print(format!("{}  {line}", ink::paint(ink::FAINT, time)))
}
