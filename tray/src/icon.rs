//! The icon itself, with its tooltip and menu. It touches the panel only for what has changed.

use crate::{menu::Entry, message::Outbox, platform};
use pocketkin_art::{Picture, fit};
use pocketkin_home::Home;

/// Twice the art's size, so that a panel of any height scales down and stays sharp.
pub const SIDE: u32 = 64;

/// What the panel shows.
#[derive(Clone, Default, PartialEq)]
pub struct Contents {
    pub picture: Picture,
    pub tooltip: String,
    pub entries: Vec<Entry>,
}

pub struct Icon {
    wanted: Contents,
    visible: bool,
    native: platform::NativeIcon,
}

impl Icon {
    pub fn new(home: &Home, outbox: &Outbox) -> Self {
        Self {
            wanted: Contents::default(),
            visible: false,
            native: platform::NativeIcon::new(home, outbox),
        }
    }

    pub fn set_picture(&mut self, picture: &Picture) {
        let picture = fit(picture, SIDE);
        if self.wanted.picture != picture {
            self.wanted.picture = picture;
            self.send();
        }
    }

    pub fn set(&mut self, tooltip: String, entries: Vec<Entry>, visible: bool) {
        self.wanted.tooltip = tooltip;
        self.wanted.entries = entries;
        self.visible = visible;
        self.send();
    }

    /// Takes the icon down and puts it up again, for a panel that has lost it.
    pub fn put_up_again(&mut self) {
        if self.visible {
            self.native.hide();
            self.send();
        }
    }

    fn send(&mut self) {
        if !self.visible {
            self.native.hide();
        } else if !self.wanted.picture.is_empty() {
            self.native.show(&self.wanted);
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.wanted.entries
    }
}
