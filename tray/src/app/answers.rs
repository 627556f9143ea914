//! What the tray does with the daemon's answers to its calls.

use super::App;
use crate::{
    announcement::{self, Announcement},
    errand::{Errand, Feedback},
    wording::{self, Words},
};
use pocketkin_acting::{Act, Scene};
use pocketkin_art::Subject;
use pocketkin_client::{NoResult, offers::Facts, wording::headline};
use pocketkin_language::{render, text::capitalise};
use pocketkin_programs::windows::{Page, Wish};
use pocketkin_protocol::{calls::Call, *};
use serde_json::Value;

impl App {
    pub(super) fn take_an_answer(
        &mut self,
        method: &str,
        feedback: Feedback,
        answer: Result<Value, NoResult>,
    ) {
        match answer {
            Ok(answer) if method == calls::GetChoices::METHOD => {
                self.take_the_choices(serde_json::from_value(answer).unwrap_or_default());
            }
            Ok(answer) if method == calls::GetShop::METHOD => {
                self.stock.items = serde_json::from_value(answer).unwrap_or_default();
                self.desktop.update(self.pet_display(&Event::default()), Scene::default());
            }
            // Whatever else came of it, such as a new level, is worth showing.
            Ok(answer) if feedback == Feedback::Always || !answer["also"][0].is_null() => {
                self.answer(method, &serde_json::from_value(answer).unwrap_or_default());
            }
            Err(why) if feedback != Feedback::None => self.complain(&why.reason()),
            _ => {}
        }
    }

    pub(super) fn take_the_choices(&mut self, mut choices: Choices) {
        if std::mem::take(&mut self.owes_a_welcome) && choices.saves.is_empty() {
            if self.has_a_window() {
                self.run(Errand::show(Page::Welcome));
            } else {
                self.tell(render!("tray-welcome"), render!("tray-how-to-hatch"));
            }
        }
        fastrand::shuffle(&mut choices.names);
        self.stock.choices = choices;
    }

    pub(super) fn complain(&mut self, why: &str) {
        self.portrait.play(vec![Act::of(Cue::Refuse.as_str())]);
        let sentence = render!("word-sentence", words = capitalise(why));
        if self.desktop.can_speak() {
            self.desktop.say(sentence);
        } else {
            self.tell(render!("tray-refused"), sentence);
        }
    }

    /// Pets it if that is possible, and either way shows what it wants.
    pub(super) fn left_click(&mut self) {
        let Some(status) = self.status() else {
            return self.tell(render!("tray-not-running"), render!("tray-how-to-start"));
        };
        if Facts::of(status).can_give(Care::Cuddle) {
            self.run(Errand::call(build!(calls::Act { action: Care::Cuddle }), Feedback::Always));
        } else {
            let reply = build!(Reply {
                event: build!(Event { text: headline(status) }),
                status: status.clone()
            });
            self.answer(calls::GetStatus::METHOD, &reply);
        }
    }

    pub(super) fn answer(&mut self, method: &str, reply: &Reply) {
        let has_hatched = reply.event.kind == EventKind::Hatched;
        if has_hatched && method != calls::Again::METHOD && self.has_a_window() {
            self.run(Errand::OpenWindow(Wish::Name));
            // Who is inside is for the window to show.
            let words =
                Words { title: render!("tray-hatching-title"), body: render!("tray-hatching") };
            return self.show(self.popup(Announcement {
                subject: Subject::egg(),
                words,
                buttons: vec![],
            }));
        }

        let stays_home = reply.status.pet.as_ref().is_some_and(|pet| pet.back_at.is_none());
        if self.desktop.can_speak()
            && stays_home
            && !has_hatched
            && !wording::is_a_story(&reply.event)
        {
            return self.desktop.say(wording::aloud(reply));
        }

        // The answer may come before the subscription brings the same status.
        let facts = Facts { items: &self.stock.items, ..Facts::of(&reply.status) };
        self.show(self.popup(announcement::of_an_answer(method, reply, facts)));
    }
}
