//! The doctor checks everything, starts nothing, and gives the remedy for each fault.

mod desktop;
mod fix;

pub use fix::Fix;

use pocketkin_agents::{AgentSetup, Standing};
use pocketkin_client::forwarded;
use pocketkin_dialogue::{NextStep, Outcome, Owner};
use pocketkin_engine::Game;
use pocketkin_home::{Settings, VERSION, files, instance, memo::Memo, plugins::Grant};
use pocketkin_language::{Message, message, render};
use pocketkin_programs::autostart;
use pocketkin_protocol::{
    Client, PROTOCOL, PluginEntry, PluginState, Status, WarningKind, build, calls,
};
use serde::Serialize;
use std::{path::Path, time::Duration};

#[derive(Serialize)]
pub struct Check {
    pub check: &'static str,
    pub ok: bool,
    pub text: String,
    pub remedy: Option<Fix>,
}

impl Check {
    /// What was checked, for a person to read.
    pub fn label(&self) -> String {
        let id = self.check.replace(' ', "-");
        render!("doctor-check-{id}")
    }
}

fn fine(check: &'static str, text: impl ToString) -> Check {
    Check { check, ok: true, text: text.to_string(), remedy: None }
}

fn fault(check: &'static str, text: impl ToString, remedy: impl Into<Fix>) -> Check {
    Check { check, ok: false, text: text.to_string(), remedy: Some(remedy.into()) }
}

fn daemon(owner: &dyn Owner, checks: &mut Vec<Check>) -> Option<Status> {
    let home = owner.home();
    if !instance::is_running(home) {
        checks.push(fault("daemon", render!("doctor-not-running"), Fix::Start));
        return None;
    }

    let pid = instance::record(home).map_or(0, |record| record.pid);
    let mut client = instance::connect(home, Duration::from_secs(2));
    client.as_ref().map(|client| client.set_timeout(Some(Duration::from_secs(2))));
    let Some((status, mut client)) =
        client.take().and_then(|mut it| Some((it.call(&calls::GetStatus::default()).ok()?, it)))
    else {
        checks.push(fault("daemon", render!("doctor-no-answer", pid), Fix::KillTheDaemon));
        return None;
    };

    checks.push(fine("daemon", render!("doctor-running-as", pid)));
    checks.push(match client.call(&build!(calls::Hello { protocol: PROTOCOL })) {
        Ok(greeting) if greeting.version == VERSION => {
            fine("versions", render!("doctor-versions", version = VERSION, protocol = PROTOCOL))
        }
        Ok(greeting) => fault(
            "versions",
            render!("doctor-versions-differ", theirs = greeting.version, ours = VERSION),
            Fix::Restart,
        ),
        Err(why) => fault("versions", why, Fix::Restart),
    });

    for entry in client.call(&calls::ListPlugins::default()).unwrap_or_default() {
        checks.push(plugin(owner, entry));
    }
    Some(status)
}

fn plugin(owner: &dyn Owner, entry: PluginEntry) -> Check {
    let PluginEntry { name, state, last_words, .. } = entry;
    let text = render!("doctor-plugin", plugin = name, state);
    let Some(why) = last_words else { return fine("plugins", text) };
    if state == PluginState::Running {
        return fine("plugins", text);
    }

    // The owner may not want it on this machine.
    let text = format!("{text}: {why}");
    if Grant::read(owner.home(), &name).is_none() {
        return fine("plugins", owner.advise(text, NextStep::EnableThePlugin(name)));
    }
    fault("plugins", text, Fix::SeeThePlugin(name))
}

fn save(owner: &dyn Owner, status: Option<&Status>) -> Check {
    let mut warnings = status.iter().flat_map(|status| &status.warnings);
    if let Some(warning) = warnings.find(|warning| {
        matches!(warning.kind, WarningKind::Save | WarningKind::Unsaved | WarningKind::Missing)
    }) {
        let remedy = match warning.kind {
            WarningKind::Missing => Fix::ImportWhatIsMissing,
            _ => Fix::SeeTheBackups,
        };
        return fault(
            "save",
            if owner.has_a_terminal() { &warning.text } else { warning.reason() },
            remedy,
        );
    }

    let Some(name) = Memo::load(owner.home()).and_then(|memo| memo.open) else {
        return fine("save", render!("doctor-no-save"));
    };
    let path = owner.home().save(&name);
    if status.is_some_and(|status| status.save.is_some()) && !path.exists() {
        return fine("save", render!("doctor-save-is-on-its-way", name));
    }

    match game_in(&path) {
        Ok(_) => fine("save", render!("doctor-save-is-sound", name)),
        Err(why) => fault("save", format!("`{name}`: {}", why.reason()), Fix::StartToRestore),
    }
}

fn game_in(save: &Path) -> Outcome<Game> {
    Ok(Game::from_bytes(&files::read(save)?)?)
}

/// The packs that the open save draws on, and that are not on this machine. That is a fault only
/// while something of theirs is on show, since the owner may have removed one on purpose.
fn missing_packs(owner: &dyn Owner, status: Option<&Status>) -> Option<Check> {
    let home = owner.home();
    let game = game_in(&home.save(&Memo::load(home)?.open?)).ok()?;
    let installed = pocketkin_home::packs::installed(home);
    let mut missing = game.packs();
    missing.retain(|id| installed.iter().all(|(known, _)| known != id));
    if missing.is_empty() {
        return None;
    }

    let packs =
        Message::and(missing.iter().map(|id| format!("`{}`", pocketkin_language::text::plain(id))));
    let text = render!("doctor-packs-are-missing", packs);
    let mut warnings = status.iter().flat_map(|status| &status.warnings);
    if warnings.any(|warning| matches!(warning.kind, WarningKind::Pack | WarningKind::Missing)) {
        return Some(fault("packs", text, render!("doctor-missing-pack-remedy")));
    }
    Some(fine("packs", text))
}

fn packs(owner: &dyn Owner, status: Option<&Status>) -> Vec<Check> {
    let installed = pocketkin_exchange::intake::pack::installed(owner);
    let mut faults: Vec<_> =
        installed.iter().filter_map(|(_, pack)| Some(pack.as_ref().err()?.reason())).collect();
    faults.extend(
        pocketkin_exchange::offline::library(owner.home(), None).faults().map(ToString::to_string),
    );
    faults.sort();
    faults.dedup();

    let broken = faults.into_iter().map(|why| fault("packs", why, Fix::MendThePack));
    let mut checks: Vec<_> = broken.chain(missing_packs(owner, status)).collect();
    if checks.is_empty() {
        checks.push(fine("packs", render!("doctor-packs", count = installed.len())));
    }
    checks
}

/// An agent that the owner has never connected is none of our business.
fn agents(owner: &dyn Owner) -> impl Iterator<Item = Check> {
    let links = AgentSetup::all(owner.home()).unwrap_or_default().into_iter();
    links.filter(|it| it.is_wanted || it.connected || it.state == Standing::Outdated).map(|link| {
        let standing = link.trouble.clone().unwrap_or_else(|| link.in_words());
        let text = render!("word-labelled", label = link.agent.name(), text = standing);
        match (&link.obstacle, link.doubt()) {
            _ if !link.connected => fault("agents", text, Fix::Reconnect(link.agent.id())),
            (Some(obstacle), _) => fault("agents", text, obstacle.clone()),
            (None, Some(doubt)) => {
                fine("agents", format!("{} {doubt}", message!("word-sentence", words = text)))
            }
            (None, None) => fine("agents", text),
        }
    })
}

/// A forwarded socket takes a connection even when nothing is at its far end.
fn jobs_socket(path: &Path) -> Check {
    let greeting = Client::connect(path).ok().and_then(|mut pet| {
        pet.set_timeout(Some(Duration::from_secs(5))).ok()?;
        pet.call(&build!(calls::Hello { protocol: PROTOCOL })).ok()
    });
    if greeting.is_none() {
        let text = render!("work-jobs-socket-is-dead", path);
        return fault("jobs socket", text, render!("doctor-jobs-socket-remedy"));
    }
    fine("jobs socket", render!("doctor-jobs-socket", path))
}

pub fn examine(owner: &dyn Owner) -> Vec<Check> {
    let mut checks = vec![];
    if let Some(path) = forwarded::socket() {
        checks.push(jobs_socket(&path));
        // A machine that only reports to another has no pet to examine.
        if !owner.home().saves().exists() {
            checks.extend(agents(owner));
            return checks;
        }
    }

    let status = daemon(owner, &mut checks);
    checks.push(save(owner, status.as_ref()));
    checks.push(match Settings::load(owner.home()) {
        Ok(_) => fine("settings", render!("doctor-settings-are-sound")),
        Err(why) => fault("settings", why, render!("doctor-settings-remedy")),
    });
    checks.extend(packs(owner, status.as_ref()));
    checks.extend(agents(owner));
    checks.extend(desktop::checks(owner, status.as_ref()));
    checks.push(match autostart::is_on(owner.home()) {
        true if autostart::is_stale(owner.home()) => {
            fault("autostart", render!("doctor-autostart-is-stale"), Fix::StartAtLogin)
        }
        true => fine("autostart", message!("word-on")),
        false => {
            fine("autostart", owner.advise(render!("doctor-autostart-off"), NextStep::StartAtLogin))
        }
    });
    checks
}
