//! macOS's notifications. They have no button: waiting for one would poll twice a second, for hours.

use crate::{
    message::Post,
    popup::{Fate, Popup},
};

/// Only an app bundle may post a notification, and with none named, a dialog asks for one.
pub fn introduce_ourselves() {
    if let Err(why) = notify_rust::set_application("com.apple.Terminal") {
        log::warn!("could not register for pop-ups: {why}");
    }
}

pub fn show(popup: &Popup, _: &Post) -> Fate {
    let mut notification = notify_rust::Notification::new();
    notification.summary(&popup.title).body(&popup.body).timeout(popup.seconds() * 1000);
    if let Some(path) = popup.picture.as_ref().and_then(|path| path.to_str()) {
        notification.image_path(path);
    }
    notification.show().map_or_else(|why| Fate::Failed(why.to_string()), |_| Fate::Shown)
}

/// macOS holds notifications back by itself, and does not tell a program about Focus.
pub fn is_quiet() -> bool {
    false
}
