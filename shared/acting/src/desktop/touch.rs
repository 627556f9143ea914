//! Answers the hand.

use super::{DesktopPlay, Intent, MenuOf, PET, VISITOR, WILD};
use crate::{Act, Creature, Gesture, Id, Layer};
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
        if !self.has_a_toy()
            && !self.mingling.has(id)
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
            // One that is only staying for the day is not the game's to cuddle.
            Click(Pet(id)) | Stroke(id) if self.is_visiting(id) => {
                self.mingling.call_away(id, &mut self.cast, now);
                if let Some(pet) = self.cast.creature_mut(id) {
                    pet.play([Act::of("cuddle")]);
                }
            }
            Click(Pet(id)) | Stroke(id) if let Some(key) = self.key_of(id) => {
                self.intents.push(Intent::CuddleAHousemate(key.clone()));
            }
            Click(Pet(_)) => self.intents.push(Intent::Pet { by_a_click: true }),
            Stroke(_) => {
                if self.pet().is_some_and(Creature::has_a_body) {
                    self.noticed.stroked_at = Some(now);
                }
                self.intents.push(Intent::Pet { by_a_click: false });
            }
            DoubleClick(Pet(_)) => self.intents.push(Intent::OpenTheWindow),
            Click(Wild(VISITOR) | Bubble(VISITOR)) | RightClick(Wild(VISITOR)) => {
                self.intents.push(Intent::GreetTheVisitor)
            }
            Click(Bubble(PET)) => self.click_the_bubble(),
            Click(Bubble(id)) => self.hush(id),
            Click(Ball) => {
                self.put_the_feather_away();
                self.cast.toss_the_ball(PET, now);
            }
            Click(Feather) if self.feather.is_none() => self.hang_the_feather(now),
            Click(Feather) | LetGo(Feather) => {}
            RightClick(Feather) => self.put_the_feather_away(),
            PickUp(Feather, _, to) | Carry(Feather, to) => self.drag_the_feather(to, now),
            Click(Furniture(id)) => self.point_out(id, now),
            Click(Wild(_)) | RightClick(Wild(_)) => self.intents.extend(self.menu_of_the_wild()),
            Click(Prop(_)) if is_home => self.intents.push(Intent::ShowTheStory),
            Click(Menu) | RightClick(Menu) | DoubleClick(_) => {}
            RightClick(Furniture(id)) => self.intents.extend(self.menu_of_the_furniture(id)),
            RightClick(Pet(id)) if id != PET => self.intents.extend(self.menu_of_a_housemate(id)),
            Click(Prop(_)) | RightClick(_) => self.intents.extend(self.menu_of_the_pet()),
            PickUp(Furniture(id), _, to) | Carry(Furniture(id), to) => {
                self.drag_the_furniture(id, to, now)
            }
            LetGo(Furniture(_)) => self.remember_the_furniture(),
            PickUp(..) | Carry(..) | LetGo(_) => self.handle(gesture, now),
        }
    }

    /// The pet's own id, unless it is the active one.
    fn key_of(&self, id: Id) -> Option<&String> {
        let stand_in = self.appearance.as_ref().filter(|it| id == PET && it.is_a_stand_in);
        self.household.key_of(id).or(stand_in.map(|it| &it.key))
    }

    fn is_visiting(&self, id: Id) -> bool {
        let mut housemates = self.appearance.iter().flat_map(|it| &it.housemates);
        housemates.any(|it| it.is_visiting && Some(&it.key) == self.household.key_of(id))
    }

    fn handle(&mut self, gesture: Gesture, now: Time) {
        match gesture {
            Gesture::PickUp(Layer::Pet(id), ..) => self.mingling.call_away(id, &mut self.cast, now),
            Gesture::LetGo(Layer::Pet(id)) => {
                self.strangers.dropped = Some(id);
                self.remember_at = now;
            }
            _ => {}
        }
        match gesture {
            Gesture::PickUp(Layer::Pet(PET), ..) => self.intents.push(Intent::Sound("dangle")),
            Gesture::LetGo(Layer::Pet(PET)) => self.intents.push(Intent::Sound("fall")),
            _ => {}
        }
        self.cast.handle(gesture, now);
    }

    fn hush(&mut self, id: Id) {
        if let Some(pet) = self.cast.creature_mut(id) {
            pet.bubble.hush();
        }
    }

    fn menu_of_a_housemate(&self, id: Id) -> Option<Intent> {
        let of = MenuOf::Housemate(self.key_of(id)?.clone());
        Some(Intent::OpenAMenu {
            of,
            beside: self.cast.creature(id)?.roamer.bounds(),
            side: Side::Right,
        })
    }

    fn menu_of_the_furniture(&self, id: Id) -> Option<Intent> {
        let of = MenuOf::Furniture(self.piece_with(id)?.item.clone());
        Some(Intent::OpenAMenu { of, beside: self.cast.box_of_a_prop(id)?, side: Side::Right })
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
        Some(Intent::OpenAMenu { of: MenuOf::Pet, beside, side })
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
        Some(Intent::OpenAMenu { of: MenuOf::Wild, beside, side })
    }
}
