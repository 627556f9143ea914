//! `start`, `stop`, `restart` and `boss`.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show,
};
use pocketkin_home::{Home, instance, launch, trays};
use pocketkin_notation::Span;
use pocketkin_protocol::{WarningKind, build, calls};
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
        show::warn_of_trouble(&status);
        let tray = trays::is_running(&session.home);
        let place = if tray { "in the tray" } else { "here" };
        let words = match (&status.pet, &status.summary) {
            (Some(pet), Some(summary)) => format!("{} is {place}. {summary}", pet.name),
            (Some(pet), None) => format!("{} is {place}.", pet.name),
            (None, _) => "Pocketkin is running. `pocketkin new` hatches a pet.".into(),
        };
        session.print(&json!({"running": true, "tray": tray, "status": status}), words)
    }
}

/// Says whether the daemon was running.
fn shut_down(home: &Home) -> Outcome<bool> {
    let client = instance::connect(home, Duration::from_secs(5));
    let was_running = instance::is_running(home);
    // No hello: this must work on a daemon of any version.
    if let Some(mut client) = client {
        let _ = client.set_timeout(Some(Duration::from_secs(10)));
        let warnings =
            client.call(&calls::Stop::default()).map(|status| status.warnings).unwrap_or_default();
        let unsaved = warnings.iter().filter(|warning| warning.kind == WarningKind::Unsaved);
        unsaved.for_each(|warning| show::warn(&warning.text));
    }
    if !instance::wait_until(Duration::from_secs(10), || !instance::is_running(home)) {
        let pid = instance::record(home).map(|record| format!(" (process {})", record.pid));
        let why =
            format!("the daemon{} does not stop; it is safe to kill it", pid.unwrap_or_default());
        return Err(Failure::Failed(why));
    }
    match trays::stop_all(home, Duration::from_secs(was_running.into())) {
        true => Ok(was_running),
        false => Err(Failure::Failed("the tray does not stop; it is safe to kill it".into())),
    }
}

pub fn stop(session: &Session) -> Outcome {
    let words = if shut_down(&session.home)? {
        "Stopped. Your pet is saved."
    } else {
        "Pocketkin was not running."
    };
    session.print(&json!({"running": false}), words)
}

pub fn restart(session: &Session) -> Outcome {
    let no_tray = shut_down(&session.home)? && !trays::is_wanted(&session.home);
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
