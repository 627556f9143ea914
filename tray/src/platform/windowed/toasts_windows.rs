//! Windows' toasts.

use crate::{
    errand::Errand,
    message::{Message, Post},
    popup::{BUTTON, Fate, Popup},
};
use pocketkin_language::{ToMessage, text::capitalise};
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
    if let Some(care) = popup.button {
        let post = post.clone();
        toast = toast.add_button(&capitalise(&care.to_message().to_string()), BUTTON).on_activated(
            move |answer| {
                if answer.as_deref() == Some(BUTTON) {
                    post(Message::Run(Errand::care(care)));
                }
                Ok(())
            },
        );
    }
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
