//! Windows' toasts.

mod activator;

use super::{popups::OpenPopups, screen};
use crate::{
    platform::quiet_on_windows::{ShellState, Signs},
    popup::{Fate, Popup},
};
use pocketkin_home::{Home, files};
use pocketkin_programs::trays::PopupSupport;
use windows::{
    Data::Xml::Dom::{XmlDocument, XmlElement},
    Foundation::TypedEventHandler,
    UI::Notifications::{
        NotificationSetting, ToastActivatedEventArgs, ToastNotification, ToastNotificationManager,
        ToastNotificationMode, ToastNotifier,
    },
    core::{HSTRING, IInspectable, Interface, Result, h},
};
use windows_sys::Win32::UI::Shell::*;

const APP_ID: &HSTRING = h!("Pocketkin");

fn register(home: &Home) -> Result<()> {
    let key = windows_registry::CURRENT_USER
        .create(format!(r"Software\Classes\AppUserModelId\{APP_ID}"))?;
    key.set_hstring("DisplayName", APP_ID)?;
    key.set_string("CustomActivator", format!("{{{:?}}}", activator::CLASS))?;

    let icon = home.state("pocketkin.png");
    if files::replace(&icon, include_bytes!("../../../../../packaging/pocketkin.png")).is_ok() {
        key.set_hstring("IconUri", &HSTRING::from(icon.as_path()))?;
    }
    Ok(())
}

/// Otherwise a toast has no name or icon, and a click on it in the notification centre is lost.
pub fn introduce_ourselves(home: &Home, open: &OpenPopups) {
    if let Err(why) = register(home).and_then(|()| activator::serve(open.clone())) {
        log::warn!("could not register for pop-ups: {why}");
    }
}

fn notifier() -> Result<ToastNotifier> {
    ToastNotificationManager::CreateToastNotifierWithId(APP_ID)
}

/// It is built node by node, so that a pet's name stays text.
fn document(popup: &Popup, tag: &str) -> Result<XmlDocument> {
    let document = XmlDocument::new()?;
    document.LoadXml(h!("<toast><audio silent='true'/></toast>"))?;
    let add =
        |parent: &XmlElement, name: &str, attributes: &[(&str, &str)]| -> Result<XmlElement> {
            let element = document.CreateElement(&name.into())?;
            for (name, value) in attributes {
                element.SetAttribute(&(*name).into(), &(*value).into())?;
            }
            parent.AppendChild(&element)?;
            Ok(element)
        };

    let toast = document.DocumentElement()?;
    toast.SetAttribute(h!("launch"), &tag.into())?;
    toast
        .SetAttribute(h!("duration"), if popup.seconds() > 7 { h!("long") } else { h!("short") })?;

    let binding = add(&add(&toast, "visual", &[])?, "binding", &[("template", "ToastGeneric")])?;
    for text in [&popup.title, &popup.body] {
        add(&binding, "text", &[])?.SetInnerText(&text.into())?;
    }
    if let Some(picture) = &popup.picture {
        // The slot of the app's logo. An inline picture would be stretched to the toast's width.
        let source = format!("file:///{}", picture.display());
        add(&binding, "image", &[("placement", "appLogoOverride"), ("src", &source)])?;
    }

    if !popup.buttons.is_empty() {
        let actions = add(&toast, "actions", &[])?;
        for button in &popup.buttons {
            let arguments = format!("{tag} {}", button.key);
            add(&actions, "action", &[("content", &button.label), ("arguments", &arguments)])?;
        }
    }
    Ok(document)
}

/// `arguments` are a tag, and perhaps a button's key.
fn hear_of_a_click(open: &OpenPopups, arguments: &str) {
    let (tag, key) = arguments.split_once(' ').unwrap_or((arguments, ""));
    open.click(tag, key);
}

fn try_to_show(popup: &Popup, tag: &str, open: &OpenPopups) -> Result<()> {
    let toast = ToastNotification::CreateToastNotification(&document(popup, tag)?)?;
    toast.SetTag(&tag.into())?;
    toast.SetGroup(APP_ID)?;

    let open = open.clone();
    toast.Activated(&TypedEventHandler::<ToastNotification, IInspectable>::new(
        move |_, click| {
            let arguments = click.ok()?.cast::<ToastActivatedEventArgs>()?.Arguments()?;
            hear_of_a_click(&open, &arguments.to_string());
            Ok(())
        },
    ))?;
    notifier()?.Show(&toast)
}

pub fn show(popup: &Popup, tag: &'static str, open: &OpenPopups) -> Fate {
    // One that only replaced its like in the notification centre might not pop up.
    close(tag);
    match try_to_show(popup, tag, open) {
        // Windows has dropped it without a word, and our sound would come from nowhere.
        Ok(()) if matches!(support(), PopupSupport::TurnedOff) => Fate::HeldBack,
        Ok(()) => Fate::Shown,
        Err(why) => Fate::Failed(why.to_string()),
    }
}

pub fn close(tag: &str) {
    let history = ToastNotificationManager::History();
    let _ = history.and_then(|it| it.RemoveGroupedTagWithId(&tag.into(), APP_ID, APP_ID));
}

pub fn support() -> PopupSupport {
    match notifier().map(|it| it.Setting()) {
        Ok(Ok(setting)) if setting != NotificationSetting::Enabled => PopupSupport::TurnedOff,
        _ if is_quiet() => PopupSupport::DoNotDisturb,
        Ok(Ok(_)) => PopupSupport::Shown,
        // It has no setting for a program that has yet to show one.
        _ => PopupSupport::Unknown,
    }
}

#[allow(unsafe_code)]
fn shell_state() -> ShellState {
    let mut state = QUNS_ACCEPTS_NOTIFICATIONS;
    // SAFETY: the pointer is to a live value of the type that the call writes.
    unsafe { SHQueryUserNotificationState(&mut state) };
    match state {
        QUNS_NOT_PRESENT => ShellState::NotPresent,
        QUNS_BUSY => ShellState::Busy,
        QUNS_RUNNING_D3D_FULL_SCREEN => ShellState::ExclusiveGame,
        QUNS_PRESENTATION_MODE => ShellState::Presentation,
        _ => ShellState::Other,
    }
}

pub fn is_quiet() -> bool {
    let mode = ToastNotificationManager::GetDefault().and_then(|it| it.NotificationMode());
    let signs = Signs {
        shell: shell_state(),
        has_a_fullscreen_window_in_front: screen::is_the_foreground_fullscreen(),
        do_not_disturb: mode.is_ok_and(|mode| mode != ToastNotificationMode::Unrestricted),
    };
    signs.mean_quiet()
}
