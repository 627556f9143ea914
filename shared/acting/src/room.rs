//! The place in the window: a strip of floor, measured in its backdrop's pixels from the middle.

use crate::{Act, Cast, Id, Looks, Size};
use pocketkin_art::{Studio, Subject};
use pocketkin_protocol::Mood;
use pocketkin_roam::{Desktop, Manner, Monitor, Movement, Pace, Rect, Temper, Time};
use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    time::Duration,
};

/// How far from the middle a creature strolls.
const RANGE: f64 = 20.0;
/// Wider than any backdrop, so that nobody meets a wall.
const FLOOR: Rect = Rect { left: -500.0, top: -500.0, right: 500.0, bottom: 0.0 };

/// What a creature may do between the things that it is given to act out.
pub struct Idling<'a> {
    /// Whether it does something every few seconds, and not only about once a minute.
    pub is_lively: bool,
    pub may_stroll: bool,
    pub habits: &'a [String],
}

pub struct Room {
    pub cast: Cast,
    /// When each creature next does something of its own.
    next_whims: BTreeMap<Id, Time>,
    /// Those that have been let idle since the room last advanced, and in the time before.
    are_idling: BTreeSet<Id>,
    were_idling: BTreeSet<Id>,
}

/// A room directs its creatures, so they have no whims of their own.
fn manner_of(subject: &Subject) -> Manner {
    if subject.mood == Mood::Asleep {
        return Manner { temper: Temper::Asleep, stays: true };
    }
    Manner { temper: Temper::Frozen, stays: false }
}

impl Room {
    pub fn new(studio: Rc<Studio>, seed: u64) -> Self {
        let mut room = Self {
            cast: Cast::new(studio, seed),
            next_whims: BTreeMap::new(),
            are_idling: BTreeSet::new(),
            were_idling: BTreeSet::new(),
        };
        room.set_pixel_size(1.0, Time::ZERO);
        room
    }

    /// How many of the screen's pixels one of the backdrop's takes.
    pub fn set_pixel_size(&mut self, density: f64, now: Time) {
        let floor = Monitor {
            name: String::new(),
            work: FLOOR,
            scale: 1.0,
            density,
            has_fullscreen: false,
        };
        self.cast.set_desktop(Desktop { monitors: vec![floor], windows: vec![] }, now);
    }

    /// Has a creature look so. A new one stands in the middle.
    pub fn show(&mut self, id: Id, subject: Subject, revision: u64, now: Time) {
        let manner = manner_of(&subject);
        let looks = Looks { subject, size: Size::Indoors, revision };
        if let Some(creature) = self.cast.creature_mut(id) {
            creature.dress(&looks, now);
            creature.roamer.set_manner(manner, now);
        } else if let Some(creature) = self.cast.enter(id, looks, manner, None, now) {
            creature.roamer.put_at(0.0, now);
        }
    }

    /// A creature that has not been let [`idle`](Self::idle) since the last time does nothing of its own.
    pub fn advance(&mut self, now: Time) {
        for id in std::mem::take(&mut self.were_idling).difference(&self.are_idling) {
            if let Some(creature) = self.cast.creature_mut(*id) {
                creature.life.pace = Pace::Still;
            }
        }
        self.were_idling = std::mem::take(&mut self.are_idling);
        self.cast.advance(now);
    }

    /// Lets a creature blink, look about and stroll. Gives the time at which to ask again.
    pub fn idle(&mut self, id: Id, idling: &Idling, now: Time) -> Option<Time> {
        self.are_idling.insert(id);
        let mut dice = self.cast.dice.fork();
        let creature = self.cast.creature_mut(id)?;
        let subject = &creature.looks().subject;
        let is_alive =
            idling.is_lively && subject.mood != Mood::Gone && subject.state != Some("paused");
        creature.life.pace = if is_alive { Pace::Calm } else { Pace::Still };

        let subject = &creature.looks().subject;
        if !subject.is_at_leisure() || creature.is_acting() || !creature.roamer.is_at_rest() {
            return None;
        }
        let next_whim = self.next_whims.entry(id).or_default();
        if *next_whim > now {
            return Some(*next_whim);
        }

        let milliseconds = if idling.is_lively { 2_000..5_000 } else { 30_000..60_000 };
        *next_whim = now + Duration::from_millis(dice.u64(milliseconds));
        let gait = if subject.mood == Mood::Happy { Movement::Skip } else { Movement::Walk };
        match dice.u8(..if idling.habits.is_empty() { 10 } else { 12 }) {
            // A body does the small things by itself, and is given time for them.
            roll if creature.has_a_body()
                && is_alive
                && (!matches!(roll, 6 | 10) || !creature.life.is_watchful()) => {}
            0..5 if creature.has_a_body() => creature.play([Act::once("flick-an-ear")]),
            0..5 => creature.play([Act::once("blink")]),
            5 => creature.play([Act::once("look-about")]),
            6..=8 if idling.may_stroll => {
                creature.roamer.go_to((dice.f64() * 2.0 - 1.0) * RANGE, gait, now);
            }
            10.. => creature.play(dice.choice(idling.habits).map(|id| Act::habit(id))),
            _ => creature.play([Act::once("fidget")]),
        }
        Some(*next_whim)
    }
}
