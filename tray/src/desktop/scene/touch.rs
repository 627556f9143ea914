//! Answers the hand.

use super::Scene;
use crate::{
    desktop::{
        hand::Gesture,
        screen::{Input, Layer},
    },
    errand::Errand,
    message::Message,
};
use pocketkin_client::windows::Wish;
use pocketkin_roam::Time;
use std::time::Duration;

/// It waits this long for a pointer that has come over it.
const ATTENTION: Duration = Duration::from_secs(2);

impl Scene<'_> {
    pub fn feel(&mut self, input: Input, now: Time) {
        if input == Input::Wiped {
            self.stage.mark_all_stale();
        }
        let gesture = self.hand.feel(input, |at| self.stage.find(at).map(|(layer, _)| layer), now);
        let under = self.hand.pointer.and_then(|at| self.stage.find(at));
        if let Input::Pressed(at) | Input::RightClicked(at) | Input::PressedAnywhere(at) = input
            && self.stage.find(at).is_none()
        {
            self.menu = None;
        }
        if let Some(menu) = &mut self.menu {
            menu.point_at(under.filter(|(layer, _)| *layer == Layer::Menu).map(|(_, at)| at), now);
        }
        if input == Input::Left || (matches!(input, Input::Moved(_)) && under.is_none()) {
            self.menu.iter_mut().for_each(|menu| menu.lose_the_pointer(now));
        }
        if let (Input::Moved(at), Some((Layer::Pet | Layer::Bubble, _))) = (input, under)
            && let Some(pet) = self.pet.as_mut().filter(|pet| !pet.is_acting())
            && self.company.ball.is_none()
        {
            pet.roamer.pause(ATTENTION, now);
            pet.roamer.face(at);
        }
        gesture.into_iter().for_each(|gesture| self.answer(gesture, now));
    }

    fn answer(&mut self, gesture: Gesture, now: Time) {
        use {Gesture::*, Layer::*};
        let (Some(pet), Some(outlook)) = (&mut self.pet, &self.outlook) else { return };
        let menu = self.menu.take_if(|_| !matches!(gesture, Stroke | RightClick(Menu)));
        pet.roamer.keep_still(false);
        match gesture {
            Click(Menu) | DoubleClick(Menu) => match menu.as_ref().and_then(|it| it.chosen()) {
                Some(Errand::ThrowBall) => self.company.toss_the_ball(outlook, &pet.roamer, now),
                Some(errand) => (self.post)(Message::Run(errand.clone())),
                None => self.menu = menu,
            },
            Click(_) | RightClick(_) if menu.is_some() => {}
            Click(Pet) | Stroke if outlook.can_be_cuddled => (self.post)(Message::LeftClick),
            DoubleClick(Pet) => (self.post)(Message::Run(Errand::OpenWindow(Wish::Raise))),
            Click(Bubble) if self.speech.as_ref().is_some_and(|it| it.ends().is_some()) => {
                self.speech = None;
            }
            Click(Bubble) if let Some(placard) = &outlook.placard => {
                (self.post)(Message::Run(placard.errand.clone()));
            }
            Click(Bubble) => match outlook.need.as_ref().map(|need| (need.care, &need.text)) {
                Some((Some(care), _)) => (self.post)(Message::Run(Errand::care(care))),
                Some((None, text)) => self.say(text.clone()),
                None => {}
            },
            Click(Ball) => self.company.toss_the_ball(outlook, &pet.roamer, now),
            RightClick(Menu) => {}
            Click(Wild) | RightClick(Wild) => self.open_the_wilds_menu(now),
            Click(Prop) if outlook.away.is_none() => {
                (self.post)(Message::Run(Errand::show(outlook.story)));
            }
            Click(Prop | Pet) | RightClick(_) => self.open_menu(now),
            PickUp(Pet, from, to) => {
                pet.act([], now);
                pet.roamer.grab(from, now);
                pet.roamer.drag(to, now);
                self.speech = None;
            }
            Carry(Pet, to) => pet.roamer.drag(to, now),
            LetGo(Pet) => {
                pet.roamer.release(now);
                self.remember_at = now;
            }
            PickUp(_, _, to) | Carry(_, to) => {
                self.company.ball.iter_mut().for_each(|ball| ball.drag(to, &pet.roamer, now));
            }
            LetGo(_) => {
                self.company.ball.iter_mut().for_each(|ball| ball.release(&pet.roamer, now))
            }
            DoubleClick(_) | Stroke => {}
        }
    }
}
