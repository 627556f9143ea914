//! The other pets on the desktop: they come and go, keep out of each other's way, and meet.

use super::{Appearance, DesktopPlay, Housemate, PET, VISITOR, WILD};
use crate::{
    Creature, Id, Looks, Scene,
    mingling::{Gathering, Member, Spot, floor},
};
use pocketkin_protocol::{Character, Streak};
use pocketkin_roam::{Manner, Pace, Position, Temper, Time};
use std::collections::BTreeMap;

/// For a moment, while two pets change ids.
const SPARE: Id = Id(9);
const FIRST_ID: u32 = 10;
/// In the leading pet's widths: how far from it another would like to be.
const NEARBY: f64 = 1.4;
/// Of the things that a pet takes into its head to do.
const HABIT_ONE_IN: u8 = 6;

#[derive(Default)]
pub struct Household {
    /// By the pet's own id.
    pub ids: BTreeMap<String, Id>,
    leaving: Vec<Id>,
    /// Until it has, those that enter are simply there.
    pub has_gathered: bool,
}

impl Household {
    pub fn key_of(&self, id: Id) -> Option<&String> {
        self.ids.iter().find(|(_, its)| **its == id).map(|(key, _)| key)
    }

    fn enrol(&mut self, key: &str) -> Id {
        let is_free = |id: &Id| self.key_of(*id).is_none() && !self.leaving.contains(id);
        let id = (FIRST_ID..).map(Id).find(is_free).unwrap_or(Id(FIRST_ID));
        self.ids.insert(key.into(), id);
        id
    }
}

/// What a look with no body does in place of the pastimes that would show its streak.
fn pose_of(streak: Streak) -> &'static str {
    match streak {
        Streak::Bold => "swagger",
        Streak::Shy => "cower",
        Streak::Busy => "fuss",
        Streak::Lazy => "doze",
        Streak::Cuddly => "nuzzle",
        _ => "snub",
    }
}

/// Now and then it shows a habit, in place of a stroll.
pub(super) fn show_its_character(
    pet: &mut Creature,
    character: &Character,
    dice: &mut fastrand::Rng,
) {
    if dice.u8(..HABIT_ONE_IN) == 0 {
        pet.play(dice.choice(&character.habits).map(|id| crate::Act::habit(id)));
    } else if !pet.has_a_body()
        && !pet.has_routines()
        && let Some(streak) = pet.life.streak_to_show()
    {
        pet.play([pet.act(pose_of(streak))]);
    }
}

impl DesktopPlay {
    /// The name of the meeting that is going on, and who is in it.
    pub fn meeting(&self) -> Option<(&str, &[Id])> {
        self.mingling.meeting()
    }

    /// The leading pet, and then the others.
    pub fn pets(&self) -> Vec<Id> {
        [PET].into_iter().chain(self.household.ids.values().copied()).collect()
    }

    pub(super) fn on_the_floor(&self) -> Vec<Id> {
        let mut ids = self.pets();
        ids.extend([WILD, VISITOR]);
        ids
    }

    /// When another pet takes the lead, each goes on standing where it stood.
    pub(super) fn pass_the_lead(&mut self, old: &Appearance, new: &Appearance, now: Time) {
        if old.key == new.key {
            return;
        }
        for id in self.pets() {
            self.mingling.call_away(id, &mut self.cast, now);
        }

        let successor = self.household.ids.remove(&new.key);
        let place = self.pet().map(|pet| pet.roamer.place());
        if let Some(id) = successor {
            self.cast.rename(id, SPARE);
        }
        if new.housemates.iter().any(|it| it.key == old.key) {
            let id = self.household.enrol(&old.key);
            self.cast.rename(PET, id);
            if let Some(Creature { bubble, .. }) = self.cast.creature_mut(id) {
                *bubble = Default::default();
            }
        }

        if successor.is_some() {
            self.cast.rename(SPARE, PET);
        } else if self.pet().is_none() {
            self.cast.enter(PET, new.looks.clone(), new.manner, place, now);
            self.take_a_free_spot(PET, false, now);
        }
    }

    /// One that has entered where the leading pet is moves aside: at once, or by walking in from the edge.
    pub(super) fn take_a_free_spot(&mut self, id: Id, walks_in: bool, now: Time) {
        let Some(own) = self.cast.creature(id).map(|it| &it.roamer) else { return };
        let inwards = own.monitor().work.centre().x - floor::x_of(own);
        let wanted = floor::x_of(own) + (NEARBY * own.bounds().width()).copysign(inwards);
        let x =
            floor::free_spot(&self.cast, &self.on_the_floor(), own, wanted, None).unwrap_or(wanted);

        let Some(Creature { roamer, .. }) = self.cast.creature_mut(id) else { return };
        roamer.keep_still(!walks_in);
        roamer.vanish();
        roamer.come_back(x, 0.0, now);
        roamer.keep_still(false);
    }

    pub(super) fn may_stir(&self, appearance: &Appearance) -> bool {
        appearance.pace != Pace::Still && !self.noticed.is_hushed && !self.noticed.owner_is_away
    }

    fn let_in(&mut self, housemate: &Housemate, appearance: &Appearance, now: Time) {
        let looks = Looks { subject: housemate.subject.clone(), ..appearance.looks.clone() };
        let temper =
            if appearance.manner.temper == Temper::Frozen { Temper::Frozen } else { Temper::Easy };
        let manner = Manner { temper, ..appearance.manner };

        if let Some(pet) =
            self.household.ids.get(&housemate.key).and_then(|id| self.cast.creature_mut(*id))
        {
            pet.dress(&looks, now);
            pet.roamer.set_manner(manner, now);
            return pet.set_temperament(housemate.character.temperament);
        }

        let place = self.pet().map(|pet| Position { up: 0.0, ..pet.roamer.place() });
        let id = self.household.enrol(&housemate.key);
        let Some(pet) = self.cast.enter(id, looks, manner, place, now) else { return };
        pet.set_temperament(housemate.character.temperament);

        let is_an_arrival = self.household.has_gathered;
        self.take_a_free_spot(id, is_an_arrival && self.may_stir(appearance), now);
        if is_an_arrival && housemate.is_visiting {
            self.strangers.expect(id);
        }
    }

    /// Brings the desktop's pets into line with the status.
    pub(super) fn call_the_roll(&mut self, appearance: &Appearance, now: Time) {
        let keeps_still = !self.may_stir(appearance);
        let is_in =
            |key: &String, _: &mut Id| appearance.housemates.iter().all(|it| it.key != *key);
        for (_, id) in self.household.ids.extract_if(.., is_in) {
            self.mingling.call_away(id, &mut self.cast, now);
            if let Some(pet) = self.cast.creature_mut(id) {
                pet.roamer.keep_still(keeps_still);
                pet.roamer.leave(now);
            }
            self.household.leaving.push(id);
        }

        for housemate in &appearance.housemates {
            self.let_in(housemate, appearance, now);
        }
        self.household.has_gathered = true;
    }

    /// It is for a housemate, which acts it if it is out.
    pub(super) fn give_to_a_housemate(&mut self, key: &str, scene: Scene, now: Time) {
        let Some(id) = self.household.ids.get(key).copied() else { return };
        self.mingling.call_away(id, &mut self.cast, now);
        let is_silent = self.surroundings.is_at_the_window();
        let Some(pet) = self.cast.creature_mut(id) else { return };

        let on_arrival = pet.roamer.destination().is_some();
        pet.play(scene.acts.into_iter().map(|act| act.upon_arrival(on_arrival)));
        if let Some(words) = scene.speech.filter(|_| scene.is_asked_for && !is_silent) {
            pet.bubble.say(words, pet.roamer.monitor());
        }
    }

    /// Gives each pet that is about to set off its lane. Only one sets off at a time.
    pub(super) fn answer_their_whims(&mut self, appearance: &Appearance, now: Time) {
        let is_alone = self.household.ids.is_empty() && appearance.furniture.is_empty();
        let on_the_floor = self.on_the_floor();
        for id in self.pets() {
            let Some(own) = self.cast.creature(id).map(|it| &it.roamer) else { continue };
            let lane = (!is_alone && self.feather.is_none())
                .then(|| floor::lane(&self.cast, &on_the_floor, own, None));
            let has_a_whim = own.has_a_whim(now);
            if let Some(pet) = self.cast.creature_mut(id) {
                pet.roamer.keep_to(lane);
            }

            if !has_a_whim || self.feather.is_some() {
                continue;
            }
            let is_astir = |other: &Id| {
                let roamer = self.cast.creature(*other).map(|it| &it.roamer);
                roamer.is_some_and(|it| {
                    it.figure().is_some() && (!it.is_at_rest() || *other < id && it.has_a_whim(now))
                })
            };
            let must_wait =
                !is_alone && (self.meeting().is_some() || on_the_floor.iter().any(is_astir));
            if id == PET {
                self.answer_a_whim(appearance, must_wait);
            } else {
                self.answer_a_housemates_whim(id, appearance, must_wait);
            }
        }
    }

    fn answer_a_housemates_whim(&mut self, id: Id, appearance: &Appearance, must_wait: bool) {
        let key = self.household.key_of(id);
        let Some(housemate) = appearance.housemates.iter().find(|it| Some(&it.key) == key) else {
            return;
        };
        // An outing is the owner's time to concentrate.
        let keeps_still = must_wait || self.noticed.is_hushed || appearance.away.is_some();
        let hears_music = self.pet().is_some_and(|pet| pet.life.hears_music);

        let mut dice = self.cast.dice.fork();
        let Some(pet) = self.cast.creature_mut(id) else { return };
        pet.roamer.keep_still(keeps_still);
        pet.life.hears_music = hears_music;
        if !keeps_still && !pet.is_acting() {
            show_its_character(pet, &housemate.character, &mut dice);
        }
    }

    pub(super) fn gathering<'a>(
        &self,
        appearance: &'a Appearance,
        spots: &'a [Spot],
    ) -> Gathering<'a> {
        let Appearance { manner, away, need, placard, is_at_work, .. } = appearance;
        let is_up = !matches!(manner.temper, Temper::Asleep | Temper::Frozen);
        let is_free_time = is_up && away.is_none() && !manner.stays && !self.noticed.owner_is_away;
        let has_the_floor = self.cast.desktop().our_window().is_none() && !self.has_a_toy();

        let mut members = vec![];
        if is_free_time && has_the_floor {
            if manner.temper != Temper::Weary && need.is_none() && placard.is_none() && !is_at_work
            {
                members.push(Member {
                    id: PET,
                    key: &appearance.key,
                    character: &appearance.character,
                });
            }
            for Housemate { key, character, .. } in &appearance.housemates {
                members.extend(self.household.ids.get(key).map(|id| Member {
                    id: *id,
                    key,
                    character,
                }));
            }
        }

        let pace = if self.may_stir(appearance) { appearance.pace } else { Pace::Still };
        Gathering { members, on_the_floor: self.on_the_floor(), spots, floor: None, pace }
    }

    pub(super) fn mingle(&mut self, appearance: &Appearance, now: Time) {
        let has_gone =
            |id: &mut Id| self.cast.creature(*id).is_none_or(|it| it.roamer.figure().is_none());
        for id in Vec::from_iter(self.household.leaving.extract_if(.., has_gone)) {
            self.cast.remove(id);
        }

        if self.mingling.is_due(now) {
            self.noticed.is_hushed = self.surroundings.wants_stillness();
        }
        let spots = self.spots(appearance);
        let gathering = self.gathering(appearance, &spots);
        self.mingling.advance(&gathering, &mut self.cast, now);

        if !appearance.manner.stays
            && !self.household.ids.is_empty()
            && self.meeting().is_none()
            && self.feather.is_none()
        {
            let at_once = gathering.pace == Pace::Still;
            floor::make_room(&mut self.cast, &gathering.on_the_floor, None, at_once, now);
        }
    }
}
