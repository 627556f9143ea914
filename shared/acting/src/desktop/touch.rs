//! Answers the hand.

use super::{DesktopPlay, Intent, PET, WILD};
use crate::{Gesture, Layer};
use pocketkin_roam::{Point, Rect, Side, Time};
use std::time::Duration;

/// It waits this long for a pointer that has come over it.
const ATTENTION: Duration = Duration::from_secs(2);
/// How far a menu may reach to one side of what it belongs to.
const MENU_REACH: f64 = 360.0;

impl DesktopPlay {
    /// The pointer has moved over one of the layers.
    pub fn notice_the_pointer(&mut self, layer: Layer, at: Point, now: Time) {
        let (Layer::Pet(id) | Layer::Bubble(id)) = layer else { return };
        if !self.cast.has_a_ball()
            && let Some(pet) = self.cast.creature_mut(id)
            && !pet.is_acting()
        {
            pet.roamer.pause(ATTENTION, now);
            pet.roamer.face(at);
        }
    }

    pub fn answer(&mut self, gesture: Gesture, now: Time) {
        use {Gesture::*, Layer::*};
        let Some(pet) = self.cast.creature_mut(PET) else { return };
        pet.roamer.keep_still(false);

        let is_home = self.appearance.as_ref().is_some_and(|it| it.away.is_none());
        match gesture {
            Click(Pet(_)) => self.intents.push(Intent::Pet { by_a_click: true }),
            Stroke => {
                if pet.has_a_body() {
                    self.noticed.stroked_at = Some(now);
                }
                self.intents.push(Intent::Pet { by_a_click: false });
            }
            DoubleClick(Pet(_)) => self.intents.push(Intent::OpenTheWindow),
            Click(Bubble(_)) => self.click_the_bubble(),
            Click(Ball) => self.cast.toss_the_ball(PET, now),
            Click(Wild(_)) | RightClick(Wild(_)) => self.intents.extend(self.menu_of_the_wild()),
            Click(Prop(_)) if is_home => self.intents.push(Intent::ShowTheStory),
            Click(Menu) | RightClick(Menu) | DoubleClick(_) => {}
            Click(Prop(_)) | RightClick(_) => self.intents.extend(self.menu_of_the_pet()),
            PickUp(..) | Carry(..) | LetGo(_) => self.cast.handle(gesture, now),
        }
        if matches!(gesture, LetGo(Pet(_))) {
            self.remember_at = now;
        }
    }

    fn click_the_bubble(&mut self) {
        let Some((pet, appearance)) = self.cast.creature_mut(PET).zip(self.appearance.as_ref())
        else {
            return;
        };
        if pet.bubble.deadline().is_some() {
            pet.bubble.hush();
        } else if appearance.placard.is_some() {
            self.intents.push(Intent::AnswerTheSign);
        } else if let Some(need) = &appearance.need {
            match need.action {
                Some(care) => self.intents.push(Intent::Give(care)),
                None => self.say(need.text.clone()),
            }
        }
    }

    /// It opens away from a wild creature.
    pub fn menu_of_the_pet(&self) -> Option<Intent> {
        let beside = self.cast.sign_of(PET).unwrap_or(self.pet()?.roamer.bounds());
        let wild = self.cast.creature(WILD);
        let side =
            wild.map_or(Side::Right, |wild| Side::of(beside.left - wild.roamer.bounds().left));
        Some(Intent::OpenAMenu { of: PET, beside, side })
    }

    /// It opens clear of the pet too, since some window managers would put that on top.
    fn menu_of_the_wild(&self) -> Option<Intent> {
        let wild = self.cast.creature(WILD)?.roamer.bounds();
        let pet = self.pet()?.roamer.bounds();
        let near = Rect { left: wild.left - MENU_REACH, right: wild.right + MENU_REACH, ..wild };

        let mut beside = wild;
        if pet.overlap(near).is_some() {
            beside.left = wild.left.min(pet.left);
            beside.right = wild.right.max(pet.right);
        }
        let side = if beside.right > wild.right { Side::Left } else { Side::Right };
        Some(Intent::OpenAMenu { of: WILD, beside, side })
    }
}
