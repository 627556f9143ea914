//! The place in the window: a strip of floor, measured in its backdrop's pixels from the middle.

use crate::{
    Act, Cast, Id, Looks, PET, Size,
    mingling::{Gathering, Member, Mingling, Spot, floor},
};
use pocketkin_art::{Studio, Subject};
use pocketkin_protocol::{Character, Mood};
use pocketkin_roam::{Desktop, Manner, Monitor, Movement, Pace, Rect, Side, Temper, Time};
use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    time::Duration,
};

/// How far from the middle a creature strolls.
const RANGE: f64 = 20.0;
/// Wider than any backdrop, so that nobody meets a wall.
const FLOOR: Rect = Rect { left: -500.0, top: -500.0, right: 500.0, bottom: 0.0 };

/// No more than these walk about, since the floor has no room for them.
const MOST_AFOOT: usize = 3;
const FIRST_RESIDENT: u32 = 10;

/// What a creature may do between the things that it is given to act out.
pub struct Idling<'a> {
    /// Whether it does something every few seconds, and not only about once a minute.
    pub is_lively: bool,
    pub may_stroll: bool,
    pub habits: &'a [String],
}

/// A pet that lives in a furnished room.
pub struct Resident {
    /// The pet's own id.
    pub key: String,
    /// There is none for the active pet, which is on the stage already.
    pub subject: Option<Subject>,
    pub character: Character,
    /// Where the game has put its feet: across, and above the floor.
    pub station: [f64; 2],
    pub is_asleep: bool,
}

/// All who live in a furnished room, and what they can use there.
pub struct Company {
    pub residents: Vec<Resident>,
    pub spots: Vec<Spot>,
    /// How far the room reaches to each side.
    pub reach: f64,
    pub is_lively: bool,
    pub revision: u64,
}

pub struct Room {
    pub cast: Cast,
    /// By a resident's own id: its id here, and where the game last put it.
    residents: BTreeMap<String, (Id, [f64; 2])>,
    mingling: Mingling,
    next_id: u32,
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
            residents: BTreeMap::new(),
            mingling: Mingling::new(!seed),
            next_id: FIRST_RESIDENT,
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

    /// The active pet's id is [`PET`].
    pub fn id_of(&self, key: &str) -> Option<Id> {
        self.residents.get(key).map(|(id, _)| *id)
    }

    pub fn deadline(&self, now: Time) -> Option<Time> {
        self.cast.deadline().into_iter().chain(self.mingling.deadline(now)).min()
    }

    /// It drops its part in a meeting, since it has something else to act out.
    pub fn call_away(&mut self, id: Id, now: Time) {
        self.mingling.call_away(id, &mut self.cast, now);
    }

    /// Leaves only those residents, and puts the active pet back on the floor if it is none of them.
    fn keep_only(&mut self, residents: &[Resident], now: Time) {
        let has_left = |key: &String, (id, _): &mut (Id, _)| {
            residents.iter().all(|it| it.key != *key || it.subject.is_none() != (*id == PET))
        };
        for (_, (id, _)) in self.residents.extract_if(.., has_left) {
            self.mingling.call_away(id, &mut self.cast, now);
            match self.cast.creature_mut(id) {
                Some(pet) if id == PET => {
                    pet.put_at_height(0.0);
                    pet.roamer.put_at(0.0, now);
                }
                _ => self.cast.remove(id),
            }
        }
    }

    /// For a stage that is no furnished room.
    pub fn part_company(&mut self, now: Time) {
        self.keep_only(&[], now);
        self.mingling.stop();
    }

    fn move_in(&mut self, resident: &Resident, company: &Company, now: Time) {
        let known = self.residents.get(&resident.key).copied();
        let id = match (known, &resident.subject) {
            (Some((id, _)), _) => id,
            (None, None) => PET,
            (None, Some(_)) => {
                self.next_id += 1;
                Id(self.next_id)
            }
        };
        if let Some(subject) = &resident.subject {
            self.show(id, subject.clone(), company.revision, now);
        }

        let is_in_a_meeting = self.mingling.has(id);
        let Some(pet) = self.cast.creature_mut(id) else { return };
        pet.set_temperament(resident.character.temperament);
        if id != PET {
            pet.life.pace = if company.is_lively { Pace::Calm } else { Pace::Still };
        }
        if !is_in_a_meeting {
            pet.life.duty = None;
        }

        // One that is up and about goes where it pleases, once it has been put down.
        let [x, height] = resident.station;
        let is_moved = known.is_none_or(|(_, old)| {
            old != resident.station && (resident.is_asleep || !company.is_lively)
        });
        if is_moved {
            pet.roamer.put_at(x, now);
            pet.roamer.turn(Side::of(-x));
            pet.put_at_height(height);
            self.residents.insert(resident.key.clone(), (id, resident.station));
        }
    }

    fn gathering<'a>(&self, company: &'a Company) -> Gathering<'a> {
        let mut members = vec![];
        for Resident { key, character, .. } in company.residents.iter().filter(|it| !it.is_asleep) {
            let id = self.id_of(key).filter(|id| {
                self.cast.creature(*id).is_some_and(|it| it.looks().subject.is_at_leisure())
            });
            members.extend(id.map(|id| Member { id, key, character }));
        }
        members.truncate(MOST_AFOOT);

        Gathering {
            on_the_floor: members.iter().map(|member| member.id).collect(),
            members,
            spots: &company.spots,
            floor: Some(Rect { left: -company.reach, right: company.reach, ..FLOOR }),
            pace: if company.is_lively { Pace::Lively } else { Pace::Still },
        }
    }

    /// Call it before the room advances, for as long as the stage is a furnished room.
    pub fn keep_company(&mut self, company: &Company, now: Time) {
        self.keep_only(&company.residents, now);
        for resident in &company.residents {
            self.move_in(resident, company, now);
        }

        // What one has just finished may let another begin.
        self.cast.advance(now);
        let gathering = self.gathering(company);
        self.mingling.advance(&gathering, &mut self.cast, now);
        if self.mingling.meeting().is_none() {
            floor::make_room(
                &mut self.cast,
                &gathering.on_the_floor,
                gathering.floor,
                !company.is_lively,
                now,
            );
        }
    }

    /// The nearest pet that is awake goes to a piece of furniture.
    pub fn point_out(&mut self, spot: Spot, company: &Company, now: Time) {
        let gathering = self.gathering(company);
        self.mingling.point_out(spot, &gathering, &mut self.cast, now);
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
        if self.mingling.has(id)
            || !subject.is_at_leisure()
            || creature.is_acting()
            || !creature.roamer.is_at_rest()
        {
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
