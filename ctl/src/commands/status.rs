//! `status` and `watch`, which start nothing.

use crate::{
    ask,
    failure::{Failure, Outcome},
    session::Session,
    show::{
        self,
        format::{Escape, Format},
        ink,
    },
};
use pocketkin_client::{
    follow::{Heard, follow},
    wording,
};
use pocketkin_dialogue::Owner;
use pocketkin_home::{instance, languages};
use pocketkin_language::{ToMessage, render};
use pocketkin_protocol::{self as protocol, EventKind, Update, build, calls};
use serde::Deserialize;
use std::{io::IsTerminal, ops::ControlFlow, sync::mpsc};

/// `pocketkin` alone.
pub fn bare(session: &Session) -> Outcome {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if ask::possible() && std::io::stdout().is_terminal() && !session.json && !dumb {
        super::agents::offer_an_update(session);
        return crate::view::run(session);
    }
    Status::default().run(session)
}

#[derive(clap::Args, Default)]
pub struct Status {
    /// prompt, tmux, waybar, or a template such as '{face} {name} {fullness}'
    #[arg(long, conflicts_with = "json")]
    format: Option<Format>,
    /// Escape a template's values for the program that shows them
    #[arg(long, requires = "format")]
    escape: Option<Escape>,
}

impl Status {
    pub fn run(self, session: &Session) -> Outcome {
        if let Some(format) = &self.format {
            return brief(session, format, self.escape);
        }
        let answer = session.running_daemon()?.call_json(&calls::GetStatus::default())?;
        if session.json {
            show::print(answer)
        } else {
            print_card(session, &protocol::Status::deserialize(answer)?)
        }
    }
}

/// Always the live pet, or nothing: no cache could tell when it had gone stale.
pub fn brief(session: &Session, format: &Format, escape: Option<Escape>) -> Outcome {
    crate::platform::exit_quietly_after(crate::session::BRIEF);
    let client = instance::connect(&session.home, crate::session::BRIEF);
    let status = client.and_then(|mut client| client.call(&calls::GetStatus::default()).ok());
    if let Some(it) = &status {
        languages::speak(&session.home, &it.preferences.language);
    }
    let line = format.render(status.as_ref(), escape);
    if line.is_empty() { Ok(()) } else { show::print(line) }
}

pub fn print_card(session: &Session, status: &protocol::Status) -> Outcome {
    let studio =
        (show::in_colour() && show::columns() >= 78).then(|| session.studio().ok()).flatten();
    show::say(show::status::card(status, studio.as_ref()))
}

#[derive(clap::Args)]
pub struct Watch {
    #[command(flatten)]
    shape: Status,
    /// With --format, wait for an absent daemon instead of ending; for bars
    #[arg(long, requires = "format")]
    wait: bool,
}

impl Watch {
    pub fn run(self, session: &Session) -> Outcome {
        match self.shape.format {
            None => drop(session.running_daemon()?),
            Some(_) if !self.wait && !instance::is_running(&session.home) => return Ok(()),
            Some(_) => {}
        }

        crate::platform::exit_when_unread();
        let home = session.home.clone();
        let (sender, heard) = mpsc::sync_channel(0);
        // The pop-ups belong to the tray; a log in a hidden window must not use them up.
        let how = build!(calls::Subscribe { notices: Some(false) });
        let pass_on =
            move |news| sender.send(news).map_or(ControlFlow::Break(()), ControlFlow::Continue);
        std::thread::spawn(move || follow(&home, &how, pass_on));

        // A countdown moves on with no news, so its last update is shown again.
        let mut last = None;
        let mut counting = None;
        loop {
            let news = match counting.take() {
                Some(update) => {
                    heard.recv_timeout(wording::COUNTDOWN_STEP).unwrap_or(Heard::Update(update))
                }
                None => heard.recv().map_err(|_| Failure::Exit(1))?,
            };
            if let (Heard::Update(update), Some(_)) = (&news, &self.shape.format) {
                let is_counting =
                    !wording::countdown(&Update::deserialize(update)?.status).is_empty();
                counting = is_counting.then(|| update.clone());
            }
            self.print(session, news, &mut last)?;
        }
    }

    fn print(
        &self,
        session: &Session,
        news: Heard,
        last: &mut Option<String>,
    ) -> Result<(), Failure> {
        let mut is_new = |line: &String| last.replace(line.clone()).as_ref() != Some(line);
        let update = match (news, &self.shape.format) {
            (Heard::Update(update), None) if session.json => return show::print(update),
            (Heard::Update(update), _) => Some(Update::deserialize(update)?),
            (Heard::Lost(why), None) => {
                show::warn(why.unwrap_or_else(|| render!("status-daemon-stopped")));
                return Ok(());
            }
            (Heard::Lost(_), Some(_)) => None,
        };

        if let Some(format) = &self.shape.format {
            let line =
                format.render(update.as_ref().map(|update| &update.status), self.shape.escape);
            return if is_new(&line) { show::print(line) } else { Ok(()) };
        }

        let Update { event, status, .. } = update.unwrap_or_default();
        let mut line = show::event_line(&event, &status);
        if line.is_empty() {
            let stats = status.pet.iter().flat_map(|pet| &pet.stats).map(|(stat, value)| {
                pocketkin_language::message!("word-change", stat, by = show::number(*value))
            });
            line = pocketkin_language::Message::commas(
                [wording::headline(&status).to_message()].into_iter().chain(stats),
            )
            .to_string();
            if event.kind != EventKind::Changed || !is_new(&line) {
                return Ok(());
            }
        }
        let time = show::LocalTime::at(jiff::Timestamp::now().as_second()).digits("%H:%M:%S");
        show::print(format!("{}  {line}", ink::paint(ink::FAINT, time)))
    }
}
