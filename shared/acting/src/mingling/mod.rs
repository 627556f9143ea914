//! Lets the pets of one place meet, and use its furniture. It is the same on the desktop and in the room.
//!
//! They share a floor, on which each keeps to a lane between its neighbours. Only a meeting brings
//! two together, and only one goes on at a time.

pub mod floor;
mod meeting;
mod script;

use crate::{Cast, Creature, Id};
use floor::x_of;
use meeting::Meeting;
use pocketkin_protocol::{Character, Pastime};
use pocketkin_roam::{Pace, Rect, Time};
use script::{Script, Tie};
use std::{cell::LazyCell, collections::BTreeMap, ops::Range, time::Duration};

/// In milliseconds, from the end of one meeting to the start of the next.
const CALM: Range<u64> = 25_000..55_000;
const LIVELY: Range<u64> = 5_000..14_000;
const FIRST_AFTER: Duration = Duration::from_secs(6);

/// A piece of furniture.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Spot {
    pub x: f64,
    pub width: f64,
    /// How far above the floor a pet that is on it has its feet.
    pub seat: f64,
    pub pastime: Option<Pastime>,
}

pub struct Member<'a> {
    pub id: Id,
    /// The pet's own id, by which the others know it.
    pub key: &'a str,
    pub character: &'a Character,
}

/// Who and what is in a place.
pub struct Gathering<'a> {
    /// Those that are free to meet.
    pub members: Vec<Member<'a>>,
    /// All that stand on the floor. The earlier keep their places.
    pub on_the_floor: Vec<Id>,
    pub spots: &'a [Spot],
    /// If it is less than a monitor's.
    pub floor: Option<Rect>,
    pub pace: Pace,
}

/// A meeting that could begin.
struct Idea<'a> {
    name: &'a str,
    ids: Vec<Id>,
    with: Spot,
    floor: [f64; 2],
    chances: u32,
}

pub struct Mingling {
    /// A pet that lives alone never needs them.
    scripts: LazyCell<BTreeMap<String, Script>>,
    meeting: Option<Meeting>,
    /// There is none while nothing could begin.
    next_at: Option<Time>,
    last: String,
    dice: fastrand::Rng,
}

fn tie_between(one: &Member, other: &Member) -> Option<Tie> {
    let is_among = |keys: fn(&Character) -> &Vec<String>| {
        keys(one.character).iter().any(|it| it == other.key)
            || keys(other.character).iter().any(|it| it == one.key)
    };
    if is_among(|it| &it.friends) {
        Some(Tie::Friend)
    } else {
        is_among(|it| &it.rivals).then_some(Tie::Rival)
    }
}

fn is_ready(pet: &Creature) -> bool {
    let roamer = &pet.roamer;
    roamer.is_at_rest() && !roamer.is_on_a_window() && !pet.is_acting() && pet.life.duty.is_none()
}

impl Gathering<'_> {
    /// Where the boxes of these may go, without meeting anyone else.
    fn floor_for(&self, cast: &Cast, pets: &[&Creature], ids: &[Id]) -> [f64; 2] {
        let mut others = self.on_the_floor.clone();
        others.retain(|id| !ids.contains(id));

        let mut shared = [f64::MIN, f64::MAX];
        for pet in pets {
            let half = pet.roamer.bounds().width() / 2.0;
            let [left, right] = floor::lane(cast, &others, &pet.roamer, self.floor);
            shared = [shared[0].max(left - half), shared[1].min(right + half)];
        }
        shared
    }
}

impl Mingling {
    pub fn new(seed: u64) -> Self {
        Self {
            scripts: LazyCell::new(script::all),
            meeting: None,
            next_at: None,
            last: String::new(),
            dice: fastrand::Rng::with_seed(seed),
        }
    }

    /// The name of the meeting that is going on, and who is in it.
    pub fn meeting(&self) -> Option<(&str, &[Id])> {
        self.meeting.as_ref().map(|meeting| (meeting.name.as_str(), &meeting.ids[..]))
    }

    pub fn has(&self, id: Id) -> bool {
        self.meeting().is_some_and(|(_, ids)| ids.contains(&id))
    }

    /// Whether one is about to begin, so that now is the time to ask if it may.
    pub fn is_due(&self, now: Time) -> bool {
        self.meeting.is_none() && self.next_at.is_some_and(|at| at <= now)
    }

    pub fn deadline(&self, now: Time) -> Option<Time> {
        match &self.meeting {
            Some(meeting) => meeting.deadline(now),
            None => self.next_at,
        }
    }

    fn wait(&mut self, pace: Pace, now: Time) {
        let wait = self.dice.u64(if pace == Pace::Lively { LIVELY } else { CALM });
        self.next_at = Some(now + Duration::from_millis(wait));
    }

    /// None begins, until it next advances.
    pub fn stop(&mut self) {
        self.next_at = None;
    }

    /// Ends the meeting that this one is in, if it is in one.
    pub fn call_away(&mut self, id: Id, cast: &mut Cast, now: Time) {
        if let Some(meeting) = self.meeting.take_if(|meeting| meeting.ids.contains(&id)) {
            meeting.end(cast, true);
            self.wait(Pace::Calm, now);
        }
    }

    fn ideas_of<'a>(&'a self, first: &Member, gathering: &Gathering, cast: &Cast) -> Vec<Idea<'a>> {
        let Some(pet) = cast.creature(first.id).filter(|pet| is_ready(pet)) else { return vec![] };
        let bounds = pet.roamer.bounds();
        let mut ideas = vec![];
        let mut consider = |is_fit: &dyn Fn(&Script) -> bool, ids: &[Id], with, floor, tie| {
            for (name, script) in self.scripts.iter().filter(|(_, script)| is_fit(script)) {
                // Each pet has many ways to meet another, among which furniture would be forgotten.
                let weight = if script.uses.is_some() { gathering.members.len() as u32 } else { 1 };
                let chances = weight * script.chances(first.character.temperament, tie);
                ideas.push(Idea { name, ids: ids.into(), with, floor, chances });
            }
        };

        let own_floor = gathering.floor_for(cast, &[pet], &[first.id]);
        let here = Spot { x: bounds.centre().x, width: bounds.width(), ..Spot::default() };
        consider(&|script| script.alone, &[first.id], here, own_floor, None);

        // One piece of each use, or a full room would leave no time for anything else.
        let reach = own_floor[0] + bounds.width() / 2.0..=own_floor[1] - bounds.width() / 2.0;
        let mut spots: Vec<_> =
            gathering.spots.iter().filter(|spot| reach.contains(&spot.x)).collect();
        spots.sort_by_key(|spot| spot.pastime);
        spots.dedup_by_key(|spot| spot.pastime);
        for spot in spots {
            consider(&|script| script.is_for(spot.pastime), &[first.id], *spot, own_floor, None);
        }

        for second in gathering.members.iter().filter(|it| it.id != first.id) {
            let Some(other) = cast.creature(second.id).filter(|it| is_ready(it)) else { continue };
            let ids = [first.id, second.id];
            let floor = gathering.floor_for(cast, &[pet, other], &ids);
            let both = bounds.union(other.roamer.bounds());
            let are_neighbours = floor[0] <= both.left + 1.0 && both.right <= floor[1] + 1.0;
            if are_neighbours && other.roamer.monitor().name == pet.roamer.monitor().name {
                let with =
                    Spot { x: x_of(&other.roamer), width: other.roamer.bounds().width(), ..here };
                let is_for_two = |script: &Script| {
                    let spurns = |pet: &&Member| script.is_spurned_by(pet.character.temperament);
                    !script.alone && script.uses.is_none() && ![first, second].iter().any(spurns)
                };
                consider(&is_for_two, &ids, with, floor, tie_between(first, second));
            }
        }
        ideas
    }

    fn choose(
        &self,
        gathering: &Gathering,
        cast: &Cast,
        dice: &mut fastrand::Rng,
    ) -> Option<Meeting> {
        let mut ideas: Vec<_> =
            gathering.members.iter().flat_map(|it| self.ideas_of(it, gathering, cast)).collect();
        ideas.retain(|idea| idea.name != self.last);

        let mut roll = dice.u32(..ideas.iter().map(|idea| idea.chances).sum::<u32>().max(1));
        for Idea { name, ids, with, floor, chances } in ideas {
            if roll < chances {
                let first = cast.creature(ids[0])?;
                return Some(Meeting::new(
                    name,
                    &self.scripts[name].beats,
                    ids,
                    first,
                    with,
                    floor,
                ));
            }
            roll -= chances;
        }
        None
    }

    /// The owner has pointed out a piece of furniture, and the nearest pet goes to it.
    pub fn point_out(&mut self, spot: Spot, gathering: &Gathering, cast: &mut Cast, now: Time) {
        if let Some(meeting) = self.meeting.take() {
            meeting.end(cast, true);
        }

        let pets = gathering.members.iter().filter_map(|it| Some((it.id, cast.creature(it.id)?)));
        let distance = |pet: &Creature| (x_of(&pet.roamer) - spot.x).abs();
        let Some((id, pet)) = pets.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))) else {
            return;
        };
        let Some((name, script)) = self.scripts.iter().find(|(_, it)| it.is_for(spot.pastime))
        else {
            return;
        };

        let Rect { left, right, .. } = gathering.floor.unwrap_or(pet.roamer.monitor().work);
        let mut meeting = Meeting::new(name, &script.beats, vec![id], pet, spot, [left, right]);
        if let Some(pet) = cast.creature_mut(id) {
            pet.play([]);
        }
        meeting.advance(cast, now);
        self.meeting = Some(meeting);
    }

    /// Call it before the cast advances, and again afterwards.
    pub fn advance(&mut self, gathering: &Gathering, cast: &mut Cast, now: Time) {
        let Gathering { members, spots, pace, .. } = gathering;
        let is_a_member = |id: &Id| members.iter().any(|member| member.id == *id);
        if let Some(meeting) = self.meeting.take_if(|meeting| !meeting.ids.iter().all(is_a_member))
        {
            meeting.end(cast, true);
            self.wait(*pace, now);
        }

        let could_begin = *pace != Pace::Still && members.len() + spots.len().min(1) >= 2;
        if !could_begin {
            self.next_at = None;
        } else if self.is_due(now) {
            // Nobody knows where one that is strolling will stop.
            let is_settled = |id: &Id| {
                cast.creature(*id)
                    .is_none_or(|it| it.roamer.is_at_rest() || it.roamer.figure().is_none())
            };
            let mut dice = self.dice.fork();
            if gathering.on_the_floor.iter().all(is_settled) {
                self.meeting = self.choose(gathering, cast, &mut dice);
            }
            self.next_at = Some(now + FIRST_AFTER);
        } else {
            self.next_at.get_or_insert(now + FIRST_AFTER);
        }

        if let Some(meeting) = self.meeting.take_if(|meeting| !meeting.advance(cast, now)) {
            self.last.clone_from(&meeting.name);
            meeting.end(cast, false);
            self.wait(*pace, now);
        }
    }
}
