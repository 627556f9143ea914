//! What a pop-up holds. The platform shows one at a time, off the main thread.

use crate::{
    errand::{Errand, Feedback},
    message::{Message, Post},
};
use notify_rust::Notification;
use pocketkin_art::{Picture, encode_png, fit};
use pocketkin_home::{Home, files};
use pocketkin_notation::text::{capitalise, fingerprint};
use pocketkin_protocol::{Care, Cue, build, calls};
use std::path::PathBuf;

pub const BUTTON: &str = "care";
const PICTURE_SIDE: u32 = 96;

pub struct Popup {
    pub title: String,
    pub body: String,
    pub picture: Option<PathBuf>,
    pub button: Option<Care>,
    /// The daemon's id for it, if it is an interruption and not an answer to the owner.
    pub notice: Option<u64>,
    pub sound: Option<Cue>,
}

pub enum Job {
    Show(Popup),
    /// Closes this notice, or with `None` whatever is up.
    Close(
        #[cfg_attr(
            not(target_os = "linux"),
            expect(dead_code, reason = "only Linux can close one")
        )]
        Option<u64>,
    ),
    /// A sound that the owner did not ask for.
    Chatter(Cue),
}

impl Popup {
    pub fn notification(&self, body: &str) -> Notification {
        let mut notification = Notification::new();
        let seconds = if self.notice.is_some() { 30 } else { 7 };
        notification.appname("Pocketkin").summary(&self.title).body(body).timeout(seconds * 1000);
        if let Some(path) = self.picture.as_ref().and_then(|path| path.to_str()) {
            notification.image_path(path);
        }
        if let Some(care) = self.button {
            notification.action(BUTTON, &capitalise(care.as_str()));
        }
        notification
    }

    /// Plays its sound if it was shown; if not, tells the daemon, so that it comes again.
    pub fn report(&self, shown: bool, post: &Post) {
        match (shown, self.sound, self.notice) {
            (true, Some(cue), _) => post(Message::Sound(cue)),
            (false, _, Some(id)) => {
                post(Message::Run(Errand::call(build!(calls::NoticeMissed { id }), Feedback::None)))
            }
            _ => {}
        }
    }
}

/// Writes a picture where a notification server can read it. Servers cache by name.
pub fn picture_file(home: &Home, picture: &Picture) -> Option<PathBuf> {
    let png = encode_png(&fit(picture, PICTURE_SIDE)).ok()?;
    let folder = home.state("pictures");
    let path = folder.join(format!("{:016x}.png", fingerprint(&png)));
    if !path.exists() {
        let older = files::names_in(&folder);
        if older.len() > 16 {
            older.iter().for_each(|name| drop(std::fs::remove_file(folder.join(name))));
        }
        files::replace(&path, &png).ok()?;
    }
    Some(path)
}
