//! `doctor`: checks everything, starts nothing, and gives the remedy for each fault.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_client::{autostart, launch, trays};
use pocketkin_engine::Game;
use pocketkin_home::{Settings, VERSION, files, instance, memo::Memo};
use pocketkin_protocol::{PROTOCOL, Status, WarningKind, build, calls};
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
        checks.push(fault("daemon", "not running", "Run `pocketkin start`."));
        return None;
    }
    let pid = instance::record(home).map_or(0, |record| record.pid);
    let mut client = instance::connect(home, Duration::from_secs(2));
    client.as_ref().map(|client| client.set_timeout(Some(Duration::from_secs(2))));
    let Some((status, mut client)) =
        client.take().and_then(|mut it| Some((it.call(&calls::GetStatus::default()).ok()?, it)))
    else {
        checks.push(fault(
            "daemon",
            format!("process {pid} does not answer"),
            "Kill it, which is safe, and run `pocketkin start`.",
        ));
        return None;
    };
    checks.push(fine("daemon", format!("running as process {pid}")));
    checks.push(match client.call(&build!(calls::Hello { protocol: PROTOCOL })) {
        Ok(greeting) if greeting.version == VERSION => {
            fine("versions", format!("{VERSION}, protocol {PROTOCOL}"))
        }
        Ok(greeting) => fault(
            "versions",
            format!("the daemon is {}, and this is {VERSION}", greeting.version),
            "Run `pocketkin restart`.",
        ),
        Err(why) => fault("versions", why, "Run `pocketkin restart`."),
    });
    for plugin in client.call(&calls::ListPlugins::default()).unwrap_or_default() {
        let (name, text) = (&plugin.name, format!("{} is {}", plugin.name, plugin.state));
        checks.push(
            match plugin
                .last_words
                .filter(|_| plugin.state != pocketkin_protocol::PluginState::Running)
            {
                Some(why) => fault(
                    "plugins",
                    format!("{text}: {why}"),
                    format!(
                        "See `pocketkin plugin logs {name}`, then `pocketkin plugin enable {name}`."
                    ),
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
        return fault(
            "save",
            &warning.text,
            "Check the disk and the files named; `pocketkin saves backups` lists what can be restored.",
        );
    }
    let Some(name) = Memo::load(&session.home).and_then(|memo| memo.open) else {
        return fine("save", "none is open");
    };
    let bytes = files::read(&session.home.save(&name)).map_err(|error| error.to_string());
    match bytes.and_then(|bytes| Game::from_bytes(&bytes).map_err(|why| why.to_string())) {
        Ok(_) => fine("save", format!("`{name}` reads well")),
        Err(why) => fault(
            "save",
            format!("`{name}`: {why}"),
            "Run `pocketkin start`, which restores a damaged save from its backups.",
        ),
    }
}

fn packs(session: &Session) -> Vec<Check> {
    let installed = super::pack::installed(session);
    let mut faults: Vec<_> = installed
        .iter()
        .filter_map(|(_, pack)| Some(pack.as_ref().err()?.message().to_owned()))
        .collect();
    faults.extend(crate::offline::library(&session.home, None).faults().map(ToString::to_string));
    faults.sort();
    faults.dedup();
    if faults.is_empty() {
        return vec![fine("packs", format!("{} installed", installed.len()))];
    }
    faults
        .into_iter()
        .map(|why| fault("packs", why, "Mend that file, or use `pocketkin pack remove`."))
        .collect()
}

fn desktop(session: &Session, status: Option<&Status>) -> Vec<Check> {
    if launch::program("pocketkin-tray").is_none() || !trays::on_a_desktop() {
        return vec![fine(
            "tray",
            "no desktop or no tray program here, so the pet lives in the terminal",
        )];
    }
    let Some(report) = trays::services(&session.home) else {
        return vec![fault(
            "tray",
            "the tray program does not run",
            "Run `pocketkin-tray` to see why.",
        )];
    };
    let boss_mode = status.is_some_and(|status| status.boss_until.is_some());
    let tray = match trays::is_running(&session.home) {
        true if report.icon_is_lost && !boss_mode => fault(
            "tray",
            "running, but the panel does not list its icon",
            "Run `pocketkin restart`.",
        ),
        true => fine("tray", "running"),
        false => fault("tray", "not running", "Run `pocketkin start`."),
    };
    let host = match report.panel {
        true => fine("tray host", "a panel shows icons"),
        false => fault("tray host", "none answers", trays::NO_PANEL),
    };
    let notifications = match trays::popup_trouble(&session.home) {
        _ if !report.notifications => {
            fault("notifications", "no server answers", "Start one, such as dunst or mako.")
        }
        Some(why) => fault(
            "notifications",
            format!(
                "the last pop-up could not be shown: {}",
                pocketkin_notation::text::plain(&why)
            ),
            "Run `pocketkin restart`. If it happens again, restart your notification server.",
        ),
        None if report.do_not_disturb => {
            fine("notifications", "do-not-disturb is on, so pop-ups wait until it is off")
        }
        None => fine("notifications", "a server answers"),
    };
    let sound = match report.sound {
        true => fine("sound", "a device opens"),
        false => fault(
            "sound",
            "no device opens",
            "Check your sound output; with PipeWire or PulseAudio, install its ALSA plugin.",
        ),
    };
    vec![tray, host, notifications, sound]
}

pub fn run(session: &Session) -> Outcome {
    let mut checks = vec![];
    let status = daemon(session, &mut checks);
    checks.push(save(session, status.as_ref()));
    checks.push(match Settings::load(&session.home) {
        Ok(_) => fine("settings", "they read well"),
        Err(why) => {
            fault("settings", why, "Mend that line, or delete the file to get the defaults.")
        }
    });
    checks.extend(packs(session));
    checks.extend(desktop(session, status.as_ref()));
    checks.push(match autostart::is_on(&session.home) {
        true if autostart::is_stale(&session.home) => fault(
            "autostart",
            "it starts another copy of Pocketkin",
            "Run `pocketkin autostart on`.",
        ),
        true => fine("autostart", "on"),
        false => fine("autostart", "off; `pocketkin autostart on` starts it at login"),
    });
    let line = |it: &Check| {
        let mark =
            if it.ok { ink::paint(ink::GOOD, "ok   ") } else { ink::paint(ink::BAD, "FAULT") };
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
