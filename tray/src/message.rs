//! How the tray's threads reach its main one.

use crate::errand::Errand;
use pocketkin_protocol::{Choices, Cue, Reply, Update};
use std::sync::Arc;

pub enum Message {
    Update(Box<Update>),
    /// The daemon has gone, perhaps with a reason.
    Lost(Option<String>),
    Choices(Choices),
    Items(Vec<pocketkin_protocol::Item>),
    LeftClick,
    /// The id of a menu entry.
    Chosen(String),
    /// A pop-up's button was pressed, or the desktop has something to tell the daemon.
    Run(Errand),
    /// The method of an errand whose answer the owner should see, and that answer.
    Answered(&'static str, Box<Reply>),
    /// Why the window cannot open.
    NoWindow(String),
    Failed(String),
    /// Words for the pet to say, in answer to a click.
    Say(String),
    /// Words that the pet could not show in a bubble.
    Unsaid(String),
    /// The desktop allowed an interruption, so its sound may follow.
    Sound(Cue),
    /// No panel can show the icon.
    #[cfg_attr(
        not(target_os = "linux"),
        expect(dead_code, reason = "elsewhere there is always a panel")
    )]
    NoPanel,
    /// The panel is there, and does not have the icon.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "elsewhere it is not asked"))]
    IconLost,
    /// Why a pop-up could not be shown, or `None` because one was.
    PopupTrouble(Option<String>),
    LoggedOut,
}

pub type Post = Arc<dyn Fn(Message) + Send + Sync>;

pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    if let Err(error) = std::thread::Builder::new().name(name.into()).spawn(work) {
        log::error!("could not start the {name} thread: {error}");
    }
}
