//! macOS's notifications. They have no button: waiting for one would poll twice a second, for hours.

use crate::{
    message::Post,
    popup::{Fate, Popup},
};

/// As in `packaging/Info.plist`.
const OUR_BUNDLE: &str = "app.pocketkin.Pocketkin";

/// Only an app bundle may post a notification, and with none named, a dialog asks for one. Outside
/// ours, as from `cargo install`, pop-ups go by Terminal's name.
pub fn introduce_ourselves() {
    let program = std::env::current_exe().and_then(std::fs::canonicalize);
    let is_bundled = program.is_ok_and(|it| it.with_file_name("../Info.plist").is_file());
    let bundle = if is_bundled { OUR_BUNDLE } else { "com.apple.Terminal" };
    if let Err(why) = notify_rust::set_application(bundle) {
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
