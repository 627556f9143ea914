//! The tray's pop-ups and sounds.

use super::{App, TUNE, is_audible};
use crate::{
    announcement::Announcement,
    errand::Errand,
    picture_files::picture_file,
    popup::{Button, PICTURE_SIDE, Popup, PopupOrder},
    wording::{self, Words},
};
use pocketkin_art::{Portraits, Sound, fit};
use pocketkin_language::render;
use pocketkin_programs::windows::{Page, Wish};
use pocketkin_protocol::*;

impl App {
    /// The window and the live view each ask about them as they open.
    pub(super) fn tell_of_old_hooks(&self) {
        let button = Button::open(render!("tray-see-to-it"), Errand::OpenWindow(Wish::Raise));
        self.offer(render!("tray-old-hooks-title"), render!("tray-old-hooks"), Some(button));
    }

    pub(super) fn popup(
        &self,
        Announcement { subject, words, mut buttons }: Announcement,
    ) -> Popup {
        let picture =
            picture_file(&self.home, &fit(&Portraits(&self.studio).still(&subject), PICTURE_SIDE));
        let body = wording::brief(&words.body, None);
        if buttons.is_empty() && body.len() < words.body.trim().len() {
            buttons.push(Button::open(render!("tray-read-on"), Errand::show(Page::Diary)));
        }
        Popup { title: words.title, body, picture, buttons, notice: None, sound: None }
    }

    pub(super) fn tell(&self, title: String, body: String) {
        self.offer(title, body, None);
    }

    pub(super) fn offer(&self, title: String, body: String, button: Option<Button>) {
        let subject = self.portrait.subject().clone();
        let words = Words { title, body };
        self.show(self.popup(Announcement { subject, words, buttons: Vec::from_iter(button) }));
    }

    pub(super) fn show(&self, popup: Popup) {
        if self.status().is_none_or(|status| status.boss_until.is_none()) {
            self.popups.send(PopupOrder::Show(popup));
        }
    }

    pub(super) fn sound(&self, name: &str) {
        let Some(preferences) = self.status().map(|status| &status.preferences) else { return };
        if !is_audible(preferences) || self.is_hidden() {
            return;
        }
        let name = if name == Cue::Chatter.as_str() {
            format!("{name}-{}", fastrand::u8(1..=3))
        } else {
            name.into()
        };
        match self.studio.sound(&self.portrait.subject().look, &name) {
            Ok(Some(Sound::Samples(tune)))
                if name == TUNE && self.status().is_some_and(|status| status.round.is_some()) =>
            {
                self.speaker.play(Sound::Samples(tune.repeat(4)), preferences.volume);
            }
            Ok(Some(sound)) => self.speaker.play(sound, preferences.volume),
            Ok(None) => {}
            Err(fault) => log::warn!("{fault}"),
        }
    }
}
