//! Windows' toasts.

use crate::{
    message::{Message, Post},
    popup::{Fate, Popup},
};
use tauri_winrt_notification::{Duration, IconCrop, Toast};

const APP_ID: &str = "Pocketkin";

/// Otherwise a toast is shown as PowerShell's.
pub fn introduce_ourselves() {
    let key =
        windows_registry::CURRENT_USER.create(format!(r"Software\Classes\AppUserModelId\{APP_ID}"));
    if let Err(why) = key.and_then(|key| key.set_string("DisplayName", APP_ID)) {
        log::warn!("could not register for pop-ups: {why}");
    }
}

pub fn show(popup: &Popup, post: &Post) -> Fate {
    let lasts = if popup.seconds() > 7 { Duration::Long } else { Duration::Short };
    let mut toast =
        Toast::new(APP_ID).title(&popup.title).text1(&popup.body).duration(lasts).sound(None);
    // The slot of the app's logo. An inline picture would be stretched to the toast's width.
    if let Some(picture) = &popup.picture {
        toast = toast.icon(picture, IconCrop::Square, "");
    }
    for button in &popup.buttons {
        toast = toast.add_button(&button.label, button.key);
    }
    let (buttons, post) = (popup.buttons.clone(), post.clone());
    toast = toast.on_activated(move |answer| {
        let pressed = buttons.iter().filter(|it| answer.as_deref() == Some(it.key));
        pressed.for_each(|it| post(Message::Run(it.errand.clone())));
        Ok(())
    });
    toast.show().map_or_else(|why| Fate::Failed(why.to_string()), |()| Fate::Shown)
}

/// Whether a presentation, a full-screen program or quiet time is on.
#[allow(unsafe_code)]
pub fn is_quiet() -> bool {
    use windows_sys::Win32::UI::Shell::{QUNS_ACCEPTS_NOTIFICATIONS, SHQueryUserNotificationState};
    let mut state = QUNS_ACCEPTS_NOTIFICATIONS;
    // SAFETY: the pointer is to a live value of the type that the call writes.
    let result = unsafe { SHQueryUserNotificationState(&mut state) };
    result >= 0 && state != QUNS_ACCEPTS_NOTIFICATIONS
}
