//! `doctor`: checks everything, starts nothing, and gives the remedy for each fault.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_client::{
    autostart, launch,
    trays::{self, Backend, PetSupport, Services},
};
use pocketkin_engine::Game;
use pocketkin_home::{Settings, VERSION, files, instance, memo::Memo};
use pocketkin_language::{message, render};
use pocketkin_protocol::{DesktopPet, PROTOCOL, Status, WarningKind, build, calls};
use serde::Serialize;
use std::time::Duration;

#[derive(Serialize)]
pub struct Check {
    check: &'static str,
    ok: bool,
    text: String,
    remedy: Option<String>,
}

pub fn fine(check: &'static str, text: impl ToString) -> Check {
    Check { check, ok: true, text: text.to_string(), remedy: None }
}

pub fn fault(check: &'static str, text: impl ToString, remedy: impl ToString) -> Check {
    Check { check, ok: false, text: text.to_string(), remedy: Some(remedy.to_string()) }
}

fn daemon(session: &Session, checks: &mut Vec<Check>) -> Option<Status> {
    let home = &session.home;
    if !instance::is_running(home) {
        checks.push(fault("daemon", render!("doctor-not-running"), render!("doctor-start")));
        return None;
    }
    let pid = instance::record(home).map_or(0, |record| record.pid);
    let mut client = instance::connect(home, Duration::from_secs(2));
    client.as_ref().map(|client| client.set_timeout(Some(Duration::from_secs(2))));
    let Some((status, mut client)) =
        client.take().and_then(|mut it| Some((it.call(&calls::GetStatus::default()).ok()?, it)))
    else {
        checks.push(fault("daemon", render!("doctor-no-answer", pid), render!("doctor-kill")));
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
            render!("doctor-restart"),
        ),
        Err(why) => fault("versions", why, render!("doctor-restart")),
    });
    for plugin in client.call(&calls::ListPlugins::default()).unwrap_or_default() {
        let (name, text) = (
            &plugin.name,
            render!("doctor-plugin", plugin = plugin.name, state = plugin.state.as_str()),
        );
        checks.push(
            match plugin
                .last_words
                .filter(|_| plugin.state != pocketkin_protocol::PluginState::Running)
            {
                Some(why) => fault(
                    "plugins",
                    format!("{text}: {why}"),
                    render!("doctor-plugin-remedy", name),
                ),
                None => fine("plugins", text),
            },
        );
    }
    Some(status)
}

fn save(session: &Session, status: Option<&Status>) -> Check {
    let mut warnings = status.iter().flat_map(|status| &status.warnings);
    if let Some(warning) = warnings.find(|warning| {
        matches!(warning.kind, WarningKind::Save | WarningKind::Unsaved | WarningKind::Missing)
    }) {
        return fault("save", &warning.text, render!("doctor-save-remedy"));
    }
    let Some(name) = Memo::load(&session.home).and_then(|memo| memo.open) else {
        return fine("save", render!("doctor-no-save"));
    };
    let read =
        || -> Outcome<Game> { Ok(Game::from_bytes(&files::read(&session.home.save(&name))?)?) };
    match read() {
        Ok(_) => fine("save", render!("doctor-save-is-sound", name)),
        Err(why) => {
            fault("save", format!("`{name}`: {}", why.message()), render!("doctor-damage-remedy"))
        }
    }
}

fn packs(session: &Session) -> Vec<Check> {
    let installed = super::pack::installed(session);
    let mut faults: Vec<_> =
        installed.iter().filter_map(|(_, pack)| Some(pack.as_ref().err()?.message())).collect();
    faults.extend(crate::offline::library(&session.home, None).faults().map(ToString::to_string));
    faults.sort();
    faults.dedup();
    if faults.is_empty() {
        return vec![fine("packs", render!("doctor-packs", count = installed.len()))];
    }
    faults.into_iter().map(|why| fault("packs", why, render!("doctor-pack-remedy"))).collect()
}

fn desktop(session: &Session, status: Option<&Status>) -> Vec<Check> {
    if launch::program("pocketkin-tray").is_none() || !trays::on_a_desktop() {
        return vec![fine("tray", render!("doctor-no-desktop"))];
    }
    let Some(report) = trays::services(&session.home) else {
        return vec![fault("tray", render!("doctor-tray-fails"), render!("doctor-tray-remedy"))];
    };
    let boss_mode = status.is_some_and(|status| status.boss_until.is_some());
    let tray = match trays::is_running(&session.home) {
        true if report.icon_is_lost && !boss_mode => {
            fault("tray", render!("doctor-icon-lost"), render!("doctor-restart"))
        }
        true => fine("tray", render!("doctor-running")),
        false => fault("tray", render!("doctor-not-running"), render!("doctor-start")),
    };
    let host = match report.panel {
        true => fine("tray host", render!("doctor-panel")),
        false => fault("tray host", render!("doctor-no-panel"), trays::no_panel()),
    };
    let notifications = match trays::popup_trouble(&session.home) {
        _ if !report.notifications => {
            fault("notifications", render!("doctor-no-server"), render!("doctor-server-remedy"))
        }
        Some(why) => fault(
            "notifications",
            render!("doctor-popup-failed", why = pocketkin_language::text::plain(&why)),
            render!("doctor-popup-remedy"),
        ),
        None if report.do_not_disturb => fine("notifications", render!("doctor-do-not-disturb")),
        None => fine("notifications", render!("doctor-server")),
    };
    let sound = match report.sound {
        true => fine("sound", render!("doctor-sound")),
        false => fault("sound", render!("doctor-no-sound"), render!("doctor-sound-remedy")),
    };
    vec![tray, host, notifications, sound, desktop_pet(session, &report)]
}

/// What a desktop cannot do is no fault, since the pet does without.
fn desktop_pet(session: &Session, report: &Services) -> Check {
    const CHECK: &str = "desktop pet";
    if Settings::load(&session.home).is_ok_and(|it| it.desktop.pet == DesktopPet::Off) {
        return fine(CHECK, render!("doctor-pet-is-off"));
    }
    let trouble =
        trays::desktop_trouble(&session.home).filter(|_| trays::is_running(&session.home));
    let place = match (&report.pet, trouble) {
        (PetSupport::NoScreen(why), _) => {
            return fine(CHECK, render!("doctor-pet-has-no-screen", why));
        }
        (_, Some(why)) => {
            let why = pocketkin_language::text::plain(&why);
            return fault(CHECK, render!("doctor-pet-failed", why), render!("doctor-restart"));
        }
        (PetSupport::NoMonitor, _) => return fine(CHECK, render!("doctor-pet-has-no-monitor")),
        (PetSupport::Through(Backend::X11), _) => render!("doctor-pet-on-x11"),
        (PetSupport::Through(Backend::XWayland), _) => render!("doctor-pet-on-xwayland"),
        (PetSupport::Through(Backend::Wayland), _) => render!("doctor-pet-on-wayland"),
        (PetSupport::Through(Backend::Windows), _) => render!("doctor-pet-on-windows"),
        (PetSupport::Through(Backend::MacOs), _) => render!("doctor-pet-on-macos"),
    };
    fine(CHECK, if report.fonts { place } else { render!("doctor-pet-has-no-fonts", place) })
}

pub fn run(session: &Session) -> Outcome {
    let mut checks = vec![];
    let status = daemon(session, &mut checks);
    checks.push(save(session, status.as_ref()));
    checks.push(match Settings::load(&session.home) {
        Ok(_) => fine("settings", render!("doctor-settings-are-sound")),
        Err(why) => fault("settings", why, render!("doctor-settings-remedy")),
    });
    checks.extend(packs(session));
    checks.extend(desktop(session, status.as_ref()));
    checks.push(match autostart::is_on(&session.home) {
        true if autostart::is_stale(&session.home) => fault(
            "autostart",
            render!("doctor-autostart-is-stale"),
            render!("doctor-autostart-remedy"),
        ),
        true => fine("autostart", message!("word-on")),
        false => fine("autostart", render!("doctor-autostart-off")),
    });
    let line = |it: &Check| {
        let mark = if it.ok {
            ink::paint(ink::GOOD, show::pad(&render!("doctor-ok"), 5))
        } else {
            ink::paint(ink::BAD, show::pad(&render!("doctor-fault"), 5))
        };
        let remedy = it
            .remedy
            .as_ref()
            .map(|remedy| format!("\n{:21}{}", "", ink::paint(ink::STRONG, remedy)));
        format!("{mark}  {}{}{}", show::pad(it.check, 14), it.text, remedy.unwrap_or_default())
    };
    let ok = checks.iter().all(|it| it.ok);
    session.print(
        &serde_json::json!({"ok": ok, "checks": checks}),
        checks.iter().map(line).collect::<Vec<_>>().join("\n"),
    )?;
    if ok { Ok(()) } else { Err(Failure::Exit(1)) }
}
