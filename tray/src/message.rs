//! How the tray's threads reach its main one.

use crate::errand::{Errand, Feedback};
use pocketkin_client::link::Delivery;

use std::sync::Arc;

pub enum Message {
    FromTheDaemon(Delivery<Feedback>),
    LeftClick,
    /// The id of a menu entry.
    Chosen(String),
    /// A pop-up's button was pressed, or the desktop has something to tell the daemon.
    Run(Errand),
    /// Why the window cannot open.
    NoWindow(String),
    Failed(String),
    /// Words for the pet to say, in answer to a click.
    Say(String),
    /// Words that the pet could not show in a bubble.
    Unsaid(String),
    /// By its name. The desktop has allowed an interruption, or the owner is handling the pet.
    Sound(&'static str),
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

/// Sends a message to the main thread, and wakes it.
#[derive(Clone)]
pub struct Outbox(Arc<dyn Fn(Message) + Send + Sync>);

impl Outbox {
    pub fn new(send: impl Fn(Message) + Send + Sync + 'static) -> Self {
        Self(Arc::new(send))
    }

    pub fn send(&self, message: Message) {
        (self.0)(message);
    }
}
