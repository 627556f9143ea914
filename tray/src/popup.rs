//! What a pop-up holds. The platform shows it, off the main thread.

use crate::{
    errand::{Errand, Feedback},
    message::{Message, Outbox},
};
use pocketkin_language::{ToMessage, text::capitalise};
use pocketkin_protocol::{Care, Cue, build, calls};
use std::path::PathBuf;

pub const PICTURE_SIDE: u32 = 96;

#[derive(Clone)]
pub struct Button {
    /// What the desktop calls it when it is pressed.
    pub key: &'static str,
    pub label: String,
    pub errand: Errand,
}

impl Button {
    pub fn care(action: Care) -> Self {
        let errand = Errand::call(build!(calls::Act { action }), Feedback::Always);
        Self { key: "care", label: capitalise(&action.to_message().to_string()), errand }
    }

    pub fn open(label: String, errand: Errand) -> Self {
        Self { key: "open", label, errand }
    }
}

pub struct Popup {
    pub title: String,
    pub body: String,
    pub picture: Option<PathBuf>,
    pub buttons: Vec<Button>,
    /// The daemon's id for it, if it is an interruption and not an answer to the owner.
    pub notice: Option<u64>,
    pub sound: Option<Cue>,
}

pub enum PopupOrder {
    Show(Popup),
    /// Closes this notice, or with `None` whatever is up.
    Close(Option<u64>),
    /// A sound that the owner did not ask for.
    Chatter(Cue),
}

pub enum Fate {
    #[cfg_attr(target_os = "macos", expect(dead_code, reason = "there it has its sound"))]
    Shown,
    /// The system has it, and will play a sound for it unless it is to be quiet.
    #[cfg_attr(not(target_os = "macos"), expect(dead_code, reason = "elsewhere we are told"))]
    ShownWithItsSound,
    /// Do-not-disturb is on.
    HeldBack,
    Failed(String),
}

impl Popup {
    pub fn seconds(&self) -> i32 {
        if self.notice.is_some() || self.buttons.iter().any(|it| it.key != "care") { 30 } else { 7 }
    }

    /// Plays its sound if it was shown; if not, tells the daemon, so that it comes again.
    pub fn report(&self, fate: Fate, outbox: &Outbox) {
        match (&fate, self.sound, self.notice) {
            (Fate::Shown, Some(cue), _) => outbox.send(Message::Sound(cue.as_str())),
            (Fate::HeldBack | Fate::Failed(_), _, Some(id)) => outbox.send(Message::Run(
                Errand::call(build!(calls::NoticeMissed { id }), Feedback::None),
            )),
            _ => {}
        }
        match fate {
            Fate::Shown | Fate::ShownWithItsSound => outbox.send(Message::PopupTrouble(None)),
            Fate::Failed(why) => outbox.send(Message::PopupTrouble(Some(why))),
            Fate::HeldBack => {}
        }
    }
}
