//! macOS's notifications. Only an app may post one, so outside ours, as from `cargo install`, they
//! go through AppleScript, which has no picture or button.

use super::popups::OpenPopups;
use crate::popup::{Fate, Popup};
use mac_usernotifications::{AuthorizationStatus, block_on, blocking};
use pocketkin_client::link::spawn;
use pocketkin_home::Home;
use pocketkin_programs::trays::PopupSupport;
use std::{error::Error, process::Command};

/// How long an interruption stays in the notification centre. One with no end would be looked for
/// there twice a second.
const KEPT_FOR_MS: i32 = 12 * 3600 * 1000;

fn is_an_app() -> bool {
    notify_rust::check_bundle().is_ok()
}

/// The first time, macOS asks the owner, who may take days to answer.
pub fn introduce_ourselves(_: &Home, _: &OpenPopups) {
    spawn("permission", || {
        if is_an_app() && !notify_rust::request_auth_blocking().unwrap_or(false) {
            log::warn!("pop-ups are not allowed");
        }
    });
}

fn show_as_an_app(
    popup: &Popup,
    tag: &'static str,
    open: &OpenPopups,
) -> Result<(), Box<dyn Error>> {
    let mut notification = notify_rust::Notification::new();
    notification.summary(&popup.title).body(&popup.body);
    notification.timeout(if popup.notice.is_some() { KEPT_FOR_MS } else { popup.seconds() * 1000 });
    if let Some(path) = popup.picture.as_ref().and_then(|path| path.to_str()) {
        notification.image_path(path);
    }
    for button in &popup.buttons {
        notification.action(button.key, &button.label);
    }

    // notify-rust's own sending and waiting give up if the main thread is busy at that instant.
    let mut notification = mac_usernotifications::Notification::from(&notification).id(tag);
    if popup.sound.is_some() {
        notification = notification.default_sound();
    }
    let handle = block_on(notification.send())?;

    let open = open.clone();
    spawn("pop-up", move || match block_on(handle.response()) {
        Ok(answer) if answer.close_reason.is_none() && !answer.is_dismiss_action() => {
            open.click(tag, &answer.action_identifier);
        }
        _ => {}
    });
    Ok(())
}

fn show_by_applescript(popup: &Popup) -> Result<(), Box<dyn Error>> {
    // The words are arguments, and so stay text.
    let sound = if popup.sound.is_some() { r#" sound name "Pop""# } else { "" };
    let script =
        format!("display notification (item 2 of argv) with title (item 1 of argv){sound}");
    let output = Command::new("/usr/bin/osascript")
        .args([
            "-e",
            "on run argv",
            "-e",
            &script,
            "-e",
            "end run",
            "--",
            &popup.title,
            &popup.body,
        ])
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim().into());
    }
    Ok(())
}

/// macOS does not tell a program about Focus. So the pop-up carries the sound, and Focus silences both.
pub fn show(popup: &Popup, tag: &'static str, open: &OpenPopups) -> Fate {
    let shown =
        if is_an_app() { show_as_an_app(popup, tag, open) } else { show_by_applescript(popup) };
    match shown {
        Ok(()) => Fate::ShownWithItsSound,
        Err(why) => Fate::Failed(why.to_string()),
    }
}

pub fn close(tag: &str) {
    if is_an_app() {
        blocking::close_delivered(tag);
    }
}

pub fn support() -> PopupSupport {
    match notify_rust::get_notification_settings_blocking().map(|it| it.authorization_status) {
        Ok(AuthorizationStatus::Authorized | AuthorizationStatus::Provisional) => {
            PopupSupport::Shown
        }
        Ok(AuthorizationStatus::Denied) => PopupSupport::TurnedOff,
        _ => PopupSupport::Unknown,
    }
}

pub fn is_quiet() -> bool {
    false
}
