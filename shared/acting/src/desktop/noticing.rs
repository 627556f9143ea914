//! The pet notices its owner: whether they are there, and what their pointer is up to.

use super::{Appearance, DesktopPlay, PET, WILD, strangers::react_to_the_pointer};
use crate::{Act, Creature, Duty, Id, mingling::floor};
use pocketkin_protocol::Streak;
use pocketkin_roam::{Movement, Pace, Point, Side, Temper, Time};
use std::time::Duration;

/// It watches a pointer that is near, until that has been still for a while.
const LOSES_INTEREST: Duration = Duration::from_secs(6);
/// How often it looks for the pointer, at most: while that is nearby, and while it is not.
const WATCHING: Duration = Duration::from_millis(400);
const GLANCING: Duration = Duration::from_millis(3000);
const BETWEEN_REACTIONS: Duration = Duration::from_secs(240);
/// In its own widths: how far it creeps, and how far short of the pointer it stays, so as never to
/// take a click that was meant for something else.
const LONGEST_STALK: f64 = 0.4;
const STOPS_SHORT: f64 = 1.1;
/// The cuddle that a stroke has asked for comes within this long.
const STROKE_IS_ANSWERED: Duration = Duration::from_secs(2);
const WAITS_TO_GREET: Duration = Duration::from_secs(45);
const BETWEEN_WAKINGS: Duration = Duration::from_millis(900);
const BETWEEN_TRIES: Duration = Duration::from_secs(2);

struct Greeting {
    next_try: Time,
    last_try: Time,
}

#[derive(Default)]
pub struct Noticed {
    /// The owner has asked for no disturbance, as of when that was last asked.
    pub is_hushed: bool,
    pub stroked_at: Option<Time>,
    pub owner_is_away: bool,
    /// While it waits to greet them, it naps on.
    greeting: Option<Greeting>,
    /// Where the pointer was last seen, and until when it is of interest there.
    pointer: Option<(Point, Time)>,
    is_watching: bool,
    next_look: Time,
    next_reaction: Time,
}

impl Noticed {
    /// The pointer, while the pet has its eye on it.
    pub fn watched(&self) -> Option<Point> {
        self.pointer.filter(|_| self.is_watching).map(|(at, _)| at)
    }

    pub fn deadline(&self) -> Option<Time> {
        self.greeting.as_ref().map(|greeting| greeting.next_try)
    }

    pub fn take_the_stroke(&mut self, now: Time) -> bool {
        self.stroked_at.take().is_some_and(|at| now < at + STROKE_IS_ANSWERED)
    }
}

impl DesktopPlay {
    pub fn owner_is_away(&self) -> bool {
        self.noticed.owner_is_away
    }

    /// It naps while they are away, and greets their return.
    pub fn set_owner_is_away(&mut self, is_away: bool, now: Time) {
        let is_napping = self.pet().is_some_and(|pet| pet.life.duty == Some(Duty::Asleep));
        let was_away = std::mem::replace(&mut self.noticed.owner_is_away, is_away);
        self.noticed.greeting = None;
        if was_away && !is_away && is_napping && !self.is_hidden() {
            self.noticed.greeting =
                Some(Greeting { next_try: now, last_try: now + WAITS_TO_GREET });
        }
    }

    /// An owner mostly comes back to a locked screen, so it tries again until that has been unlocked.
    pub(super) fn greet_the_owner(&mut self, now: Time) {
        let Some(greeting) = self.noticed.greeting.take_if(|it| it.next_try <= now) else { return };
        self.noticed.is_hushed = self.surroundings.wants_stillness();
        if self.noticed.is_hushed {
            let again = Greeting { next_try: now + BETWEEN_TRIES, ..greeting };
            self.noticed.greeting = (now < greeting.last_try).then_some(again);
            return;
        }

        for (turn, id) in (0..).zip(self.pets()) {
            let Some(pet) = self.cast.creature_mut(id) else { continue };
            let lies_in = (turn > 0).then(|| Act::hold("sleep", BETWEEN_WAKINGS * turn));
            let waking = if pet.has_a_body() { "wake" } else { "yawn" };
            let is_aloof = pet.life.temperament.is(Streak::Aloof) && id != PET;
            let greeting = [Act::once(waking), Act::once(if is_aloof { "snub" } else { "greet" })];
            pet.play(lies_in.into_iter().chain(greeting));
        }
    }

    /// Tells each creature how much to do by themselves, and where their duties lie.
    pub(super) fn set_the_pace(&mut self, appearance: &Appearance, now: Time) {
        let Noticed { is_hushed, owner_is_away, .. } = self.noticed;
        let temper = appearance.manner.temper;
        let pace = if owner_is_away { Pace::Still } else { appearance.pace };
        // One that is hushed still has whims, since that is when it asks whether it may stir again.
        let at_rest = if is_hushed || temper == Temper::Frozen { Pace::Still } else { pace };
        let is_up = !matches!(temper, Temper::Asleep | Temper::Frozen);
        let is_alone = owner_is_away || self.noticed.greeting.is_some();
        let naps = is_alone && appearance.pace != Pace::Still && is_up;
        if at_rest == Pace::Still {
            self.noticed.is_watching = false;
        }

        let company = self.household.ids.len();
        for id in self.household.ids.values().chain([&WILD]) {
            let Some(other) = self.cast.creature_mut(*id) else { continue };
            other.roamer.set_pace(if is_up { pace } else { Pace::Still }, now);
            other.life.company = company;
            other.life.pace = if is_up { at_rest } else { Pace::Still };
            other.life.duty = (naps || temper == Temper::Asleep).then_some(Duty::Asleep);
        }
        let Some(pet) = self.cast.creature_mut(PET) else { return };
        pet.roamer.set_pace(pace, now);
        pet.life.company = company;
        pet.life.pace = at_rest;
        pet.life.duty = match &appearance.placard {
            Some(_) if is_up => Some(Duty::HoldingASign),
            _ if appearance.is_at_work => Some(Duty::AtTheKeys),
            _ => naps.then_some(Duty::Asleep),
        };

        // The sign's pole is on the side that has more room.
        if pet.life.duty == Some(Duty::HoldingASign) && pet.has_a_body() {
            let middle = pet.roamer.monitor().work.centre().x;
            pet.roamer.turn(Side::of(middle - pet.roamer.bounds().centre().x));
        }
    }

    /// Call it before a frame is drawn anyway. `find` is asked only now and then, since it is slow.
    pub fn look_for_the_pointer(&mut self, find: impl FnOnce() -> Option<Point>, now: Time) {
        if self.is_hidden() || now < self.noticed.next_look {
            return;
        }
        let is_watchful = |id: &Id| {
            self.cast
                .creature(*id)
                .is_some_and(|pet| pet.life.pace != Pace::Still && pet.follows_the_pointer())
        };
        let watchers: Vec<Id> = self.pets().into_iter().filter(is_watchful).collect();
        if watchers.is_empty() {
            return;
        }
        let Some(at) = find() else { return };

        // A pointer that has never been seen to move is of no interest.
        let has_moved = self.noticed.pointer.is_some_and(|(old, _)| old != at);
        let old_until = self.noticed.pointer.map_or(now, |(_, until)| until);
        let until = if has_moved { now + LOSES_INTEREST } else { old_until };
        let near = watchers
            .into_iter()
            .filter_map(|id| Some((id, self.cast.creature(id).filter(|pet| pet.is_near(at))?)));
        let distance = |pet: &Creature| (at - pet.roamer.bounds().centre()).length();
        let nearest = near.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map(|(id, _)| id);
        let was_watching = self.noticed.is_watching;
        self.noticed.pointer = Some((at, until));
        self.noticed.is_watching = nearest.is_some() && now < until;
        self.noticed.next_look = now + if self.noticed.is_watching { WATCHING } else { GLANCING };

        if let Some(id) =
            nearest.filter(|_| was_watching && has_moved && now >= self.noticed.next_reaction)
            && self.meet_the_pointer(id, at, now)
        {
            self.noticed.next_reaction = now + BETWEEN_REACTIONS;
        }
    }

    /// Says whether it has done anything about a pointer that dawdles near it.
    fn meet_the_pointer(&mut self, id: Id, pointer: Point, now: Time) -> bool {
        let Some(&Appearance { manner, pace, .. }) = self.appearance.as_deref() else {
            return false;
        };
        let is_free = !self.has_a_toy()
            && !manner.stays
            && self.cast.desktop().our_window().is_none()
            && self.meeting().is_none();
        let Some(pet) = self
            .cast
            .creature(id)
            .filter(|pet| is_free && pet.life.duty.is_none() && pet.roamer.is_at_rest())
        else {
            return false;
        };
        let lane = floor::lane(&self.cast, &self.pets(), &pet.roamer, None);

        let temper = if id == PET { manner.temper } else { Temper::Easy };
        let temperament = pet.life.temperament;
        let is_spirited = pace == Pace::Lively || temperament.is(Streak::Bold);
        let is_playful = temper == Temper::Bouncy || (temper == Temper::Easy && is_spirited);

        let Some(pet) = self.cast.creature_mut(id) else { return false };
        if !temperament.is(Streak::Bold)
            && temper != Temper::Weary
            && react_to_the_pointer(pet, pointer)
        {
            return true;
        }
        is_playful && stalk(pet, pointer, lane, now)
    }
}

/// A playful pet creeps up on a pointer that is near the floor, and pounces short of it.
fn stalk(pet: &mut Creature, pointer: Point, [left, right]: [f64; 2], now: Time) -> bool {
    let bounds = pet.roamer.bounds();
    let across = pointer.x - bounds.centre().x;
    let room = across.abs() - STOPS_SHORT * bounds.width();
    let is_low = pointer.y > bounds.top - bounds.height();
    if room < bounds.width() / 8.0 || !is_low || pet.roamer.is_on_a_window() {
        return false;
    }

    // This takes the place of its next stroll.
    pet.roamer.pause(Duration::from_secs(45), now);
    let creep = across.signum() * room.min(LONGEST_STALK * bounds.width());
    pet.roamer.go_to((bounds.centre().x + creep).min(right).max(left), Movement::Stalk, now);
    pet.play([Act::once("pounce").upon_arrival(true)]);
    true
}
