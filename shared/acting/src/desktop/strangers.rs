//! A visitor calls in person, and each pet meets a stranger, the pointer and a drop in its own way.

use super::{Appearance, DesktopPlay, Intent, PET, VISITOR};
use crate::{Creature, Id, Looks};
use pocketkin_art::Subject;
use pocketkin_protocol::Streak;
use pocketkin_roam::{Manner, Movement, Point, Position, Temper, Time};
use std::time::Duration;

/// While the owner is there. After that, a visitor waits indoors.
const VISITOR_WAITS_FOR: Duration = Duration::from_secs(600);

/// By streak, the first that a pet has; and then for any other pet.
type Reactions = (&'static [(Streak, &'static str)], Option<&'static str>);

const TO_A_STRANGER: Reactions = (
    &[
        (Streak::Shy, "cower"),
        (Streak::Bold, "swagger"),
        (Streak::Aloof, "snub"),
        (Streak::Cuddly, "greet"),
    ],
    Some("tilt-its-head"),
);
const TO_A_DROP: Reactions =
    (&[(Streak::Shy, "cower"), (Streak::Bold, "joy"), (Streak::Aloof, "groom")], None);
/// A bold pet stalks it instead.
const TO_THE_POINTER: Reactions =
    (&[(Streak::Shy, "cower"), (Streak::Cuddly, "nuzzle"), (Streak::Aloof, "snub")], None);

/// Says whether it has any.
fn react(pet: &mut Creature, (by_streak, otherwise): Reactions) -> bool {
    let own = by_streak.iter().find(|(streak, _)| pet.life.temperament.is(*streak));
    let Some(pose) = own.map(|(_, pose)| *pose).or(otherwise) else { return false };
    pet.play([pet.act(pose)]);
    true
}

pub(super) fn react_to_the_pointer(pet: &mut Creature, pointer: Point) -> bool {
    pet.roamer.face(pointer);
    react(pet, TO_THE_POINTER)
}

#[derive(Default)]
pub struct Strangers {
    /// The picture of the latest visitor, and when they go indoors.
    visit: Option<(String, Time)>,
    /// One that is on its way in.
    expected: Option<Id>,
    /// A pet that has been let go, and has yet to land.
    pub dropped: Option<Id>,
    has_thudded: bool,
}

impl Strangers {
    pub fn expect(&mut self, id: Id) {
        self.expected = Some(id);
    }

    pub fn deadline(&self, now: Time) -> Option<Time> {
        self.visit.as_ref().map(|(_, until)| *until).filter(|until| *until > now)
    }
}

impl DesktopPlay {
    fn show_the_visitor_in(&mut self, picture: &str, appearance: &Appearance, now: Time) {
        let looks = Looks { subject: Subject::of_a_sprite(picture), ..appearance.looks.clone() };
        let manner = Manner { temper: Temper::Frozen, stays: false };
        let place = self.pet().map(|pet| Position { up: 0.0, ..pet.roamer.place() });
        let Some(visitor) = self.cast.enter(VISITOR, looks, manner, place, now) else { return };
        visitor.is_wild = true;
        visitor.bubble.thought = Some("waiting");

        self.take_a_free_spot(VISITOR, self.may_stir(appearance), now);
        self.strangers.visit = Some((picture.into(), now + VISITOR_WAITS_FOR));
        self.strangers.expect(VISITOR);
    }

    pub(super) fn direct_the_visitor(&mut self, appearance: &Appearance, now: Time) {
        self.strangers.visit.take_if(|(picture, _)| Some(&*picture) != appearance.visitor.as_ref());
        let is_a_good_time = !self.noticed.owner_is_away
            && !self.noticed.is_hushed
            && appearance.away.is_none()
            && appearance.manner.temper != Temper::Asleep;
        if let Some(picture) = &appearance.visitor
            && self.strangers.visit.is_none()
            && is_a_good_time
        {
            return self.show_the_visitor_in(picture, appearance, now);
        }

        let has_waited = self.strangers.deadline(now).is_none();
        let keeps_still = !self.may_stir(appearance);
        let Some(Creature { roamer, bubble, .. }) = self.cast.creature_mut(VISITOR) else { return };
        if has_waited && !roamer.is_leaving() {
            bubble.thought = None;
            roamer.keep_still(keeps_still);
            roamer.leave(now);
        }
        if roamer.figure().is_none() {
            self.cast.remove(VISITOR);
        }
    }

    /// Once a stranger has arrived, or a pet has landed.
    pub(super) fn react_in_character(&mut self, appearance: &Appearance) {
        let has_stopped =
            |id: &mut Id| self.cast.creature(*id).is_none_or(|it| it.roamer.is_at_rest());
        let stranger = self.strangers.expected.take_if(has_stopped);
        let dropped = self.strangers.dropped.take_if(has_stopped);
        let movement = self.pet().and_then(|pet| pet.roamer.figure()).map(|figure| figure.movement);
        if self.strangers.dropped == Some(PET)
            && movement == Some(Movement::Land)
            && !self.strangers.has_thudded
        {
            self.intents.push(Intent::Sound("land"));
        }
        self.strangers.has_thudded = movement == Some(Movement::Land);

        if !self.may_stir(appearance) {
            return;
        }

        let is_free = |pet: &&mut Creature| {
            pet.roamer.is_at_rest() && !pet.is_acting() && pet.life.duty.is_none()
        };
        if let Some(pet) = dropped.and_then(|id| self.cast.creature_mut(id)).filter(is_free) {
            react(pet, TO_A_DROP);
        }

        let Some(at) =
            stranger.and_then(|id| self.cast.creature(id)).map(|it| it.roamer.bounds().centre())
        else {
            return;
        };
        for id in
            self.pets().into_iter().filter(|id| Some(*id) != stranger && !self.mingling.has(*id))
        {
            if let Some(pet) = self.cast.creature_mut(id).filter(is_free) {
                pet.roamer.face(at);
                react(pet, TO_A_STRANGER);
            }
        }
    }
}
