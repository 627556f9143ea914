//! `start`, `stop`, `restart` and `boss`.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show,
};
use pocketkin_dialogue::{NextStep, Owner};
use pocketkin_home::{Home, instance};
use pocketkin_language::{Message, ToMessage, message, render};
use pocketkin_notation::Span;
use pocketkin_programs::{
    launch,
    trays::{self, Panel},
    windows,
};
use pocketkin_protocol::{Client, ClientError, Status, WarningKind, build, calls};
use serde_json::json;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Start {
    /// Start the daemon alone, and keep later commands from starting the tray
    #[arg(long)]
    no_tray: bool,
}

impl Start {
    pub fn run(self, session: &Session) -> Outcome {
        launch::daemon(&session.home)?;
        trays::set_wanted(&session.home, !self.no_tray);
        let status = session.daemon()?.call(&calls::GetStatus::default())?;
        session.warn_of_trouble(&status);
        super::agents::offer_an_update(session);
        let tray = trays::is_running(&session.home);
        let panel = trays::panel(&session.home);
        if panel == Some(Panel::Missing) {
            show::warn(NextStep::OpenTheWindow.spell_after(&trays::no_panel()));
        }

        let words = match &status.pet {
            Some(pet) => {
                let place = match panel.is_some_and(|it| it != Panel::Missing) {
                    true => message!("command-in-the-tray", name = pet.name),
                    false => message!("command-here", name = pet.name),
                };
                Message::sentences([place, status.summary.to_message()]).to_string()
            }
            None => render!("command-running-with-no-pet"),
        };
        session.print(&json!({"running": true, "tray": tray, "status": status}), words)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stopped {
    WasNotRunning,
    Saved,
    /// The last write failed.
    Unsaved,
    /// No save was open, or the daemon did not say.
    Plainly,
}

/// It says no hello, since this must work on a daemon of any version.
fn ask_to_stop(mut client: Client) -> Option<Status> {
    let _ = client.set_timeout(Some(Duration::from_secs(10)));
    // A frozen daemon would stop as it thawed, long after we had said that it does not.
    if let Err(ClientError::Io(_)) = client.call_json(&calls::GetStatus::default()) {
        return None;
    }
    client.call(&calls::Stop::default()).ok()
}

fn shut_down(home: &Home) -> Outcome<Stopped> {
    let client = instance::connect(home, Duration::from_secs(5));
    let was_running = client.is_some() || instance::is_running(home);
    let status = client.and_then(ask_to_stop);
    let mut warnings = status.iter().flat_map(|status| &status.warnings);
    let unsaved = warnings.find(|warning| warning.kind == WarningKind::Unsaved);
    let stopped = match unsaved.inspect(|warning| show::warn(&warning.text)) {
        Some(_) => Stopped::Unsaved,
        None if status.as_ref().is_some_and(|status| status.save.is_some()) => Stopped::Saved,
        None if was_running => Stopped::Plainly,
        None => Stopped::WasNotRunning,
    };

    if !instance::wait_until(Duration::from_secs(10), || !instance::is_running(home)) {
        let why = match instance::record(home) {
            Some(record) => render!("command-process-does-not-stop", pid = record.pid),
            None => render!("command-daemon-does-not-stop"),
        };
        return Err(Failure::Failed(why));
    }

    match trays::stop_all(home, Duration::from_secs(was_running.into())) {
        true => Ok(stopped),
        false => Err(Failure::Failed(render!("command-tray-does-not-stop"))),
    }
}

pub fn stop(session: &Session) -> Outcome {
    windows::close_all(&session.home);
    let words = match shut_down(&session.home)? {
        Stopped::WasNotRunning => render!("command-was-not-running"),
        Stopped::Saved => render!("command-stopped-and-saved"),
        Stopped::Unsaved => {
            render!("command-stopped-unsaved")
        }
        Stopped::Plainly => render!("command-stopped"),
    };
    session.print(&json!({"running": false}), words)
}

pub fn restart(session: &Session) -> Outcome {
    let was_running = shut_down(&session.home)? != Stopped::WasNotRunning;
    let no_tray = was_running && !trays::is_wanted(&session.home);
    Start { no_tray }.run(session)
}

#[derive(clap::Args)]
pub struct Boss {
    /// For how long, such as 25m; 0s ends it [default: the boss_wait setting]
    duration: Option<Span>,
}

impl Boss {
    pub fn run(self, session: &Session) -> Outcome {
        session.perform(&build!(calls::Boss { seconds: self.duration.map(Span::as_seconds) }))
    }
}
