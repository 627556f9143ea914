//! Speaking, and opening the menu. Each waits for its words to be drawn.

use super::Scene;
use crate::{
    desktop::{
        bubble::Speech,
        lettering::{self, Lettered},
        memory,
        menu::Menu,
    },
    errand::Errand,
    message::Message,
};
use pocketkin_client::windows;
use pocketkin_language::render;
use pocketkin_roam::{Rect, Side, Temper, Time};

/// How far a menu may reach to one side of what it belongs to.
const MENU_REACH: f64 = 360.0;

impl Scene<'_> {
    /// If it cannot be drawn, it pops up, as no mere remark does.
    pub fn say_an_answer(&mut self, words: String) {
        self.say(words);
        self.speech.iter_mut().for_each(|speech| speech.is_an_answer = true);
    }

    pub(super) fn say(&mut self, words: String) {
        let Some(pet) = &self.pet else { return };
        self.speech = Some(Speech::new(words, pet.roamer.monitor()));
    }

    /// One at a time, however fast a plugin talks.
    pub(super) fn order_lettering(&mut self) {
        let menu = self.menu.as_ref().filter(|it| !it.has_begun()).map(|it| &it.order);
        let speech = self.speech.as_ref().filter(|it| it.ends().is_none()).map(|it| &it.order);
        let sign = self.sign.as_ref().filter(|it| !it.is_lettered()).map(|it| &it.order);
        if let Some(order) = menu.or(speech).or(sign).filter(|_| !self.awaits_lettering) {
            lettering::order(self.home, order.clone(), self.line);
            self.awaits_lettering = true;
        }
    }

    /// Speaks once it has nothing else to show, and is awake.
    pub(super) fn say_what_waited(&mut self) {
        let is_busy = self.speech.is_some()
            || self.menu.is_some()
            || self.pet.as_ref().is_none_or(|pet| pet.is_acting());
        let Some(outlook) = self.outlook.as_ref().filter(|_| !is_busy) else { return };
        let is_up = outlook.manner.temper != Temper::Asleep;
        if let Some(words) = self.next_words.take() {
            self.say(words);
        } else if is_up
            && outlook.need.is_none()
            && outlook.placard.is_none()
            && self.owes_an_introduction
            && !windows::is_in_front(self.home)
        {
            self.owes_an_introduction = false;
            memory::note_introduction(self.home);
            self.say(render!("desktop-introduction"));
        }
    }

    pub(super) fn open_menu(&mut self, now: Time) {
        let (Some(pet), Some(outlook)) = (&self.pet, &self.outlook) else { return };
        let beside = self.company.sign_bounds(outlook, &pet.roamer).unwrap_or(pet.roamer.bounds());
        let mut menu = Menu::new(outlook.menu.clone(), beside, pet.roamer.monitor(), now);
        if let Some(wild) = &self.company.wild {
            menu.side = Side::of(beside.left - wild.roamer.bounds().left);
        }
        (self.menu, self.speech) = (Some(menu), None);
    }

    pub(super) fn open_the_wilds_menu(&mut self, now: Time) {
        let (Some(wild), Some(outlook)) = (&self.company.wild, &self.outlook) else { return };
        let (entries, wild) = (outlook.taming.clone(), &wild.roamer);
        // Clear of the pet too, since some window managers would put that on top.
        let mut beside = wild.bounds();
        let near =
            Rect { left: beside.left - MENU_REACH, right: beside.right + MENU_REACH, ..beside };
        if let Some(pet) =
            self.pet.as_ref().map(|it| it.roamer.bounds()).filter(|it| it.overlap(near).is_some())
        {
            (beside.left, beside.right) = (beside.left.min(pet.left), beside.right.max(pet.right));
        }
        let mut menu = Menu::new(entries, beside, wild.monitor(), now);
        if beside.right > wild.bounds().right {
            menu.side = Side::Left;
        }
        self.menu = (!outlook.taming.rows.is_empty()).then_some(menu);
        self.speech = None;
    }

    pub fn take_lettering(&mut self, Lettered { order, pictures }: Lettered, now: Time) {
        self.awaits_lettering = false;
        let Some(pet) = &mut self.pet else { return };
        if let Some(sign) = self.sign.as_mut().filter(|it| it.order == order) {
            return sign.letter(
                &self.studio,
                pictures.iter().flatten().next(),
                pet.roamer.monitor(),
            );
        }
        let speech = self.speech.as_mut().filter(|it| it.order == order && it.ends().is_none());
        let menu = self.menu.as_mut().filter(|it| it.order == order && !it.has_begun());
        match (pictures, speech, menu) {
            (Ok(mut pictures), Some(speech), _) => {
                let lasts = speech.begin(pictures.swap_remove(0), now);
                // It is hard to read a bubble that strolls away, but a ball will not wait.
                if self.company.ball.is_none() && self.company.left_from.is_none() {
                    pet.roamer.pause(lasts, now);
                }
            }
            (Ok(pictures), _, Some(menu)) => {
                menu.begin(&self.studio, pictures, pet.roamer.monitor())
            }
            (Err(_), Some(speech), _) => {
                if speech.is_an_answer {
                    (self.post)(Message::Unsaid(speech.words().to_owned()));
                }
                self.speech = None;
            }
            (Err(_), _, Some(_)) => {
                (self.post)(Message::Run(Errand::OpenWindow(windows::Wish::Raise)));
                self.menu = None;
            }
            _ => {}
        }
    }
}
