//! Friends and rivals.

use super::{days_between, is_recent};
use crate::{Event, GameScene, Pet, PetId, state::dice::Dice, turn::Turn};
use jiff::civil::Date;
use pocketkin_language::message;
use pocketkin_protocol::{Character, Cue, EventKind, Streak, build};
use serde::{Deserialize, Serialize};
use std::{fmt, num::ParseIntError};

/// So a large household has few enough to keep in mind, and in the save.
const MOST_TIES: usize = 5;
/// A few more are kept back for weeks that would otherwise bring nothing new.
const MOST_TIES_IN_THE_END: usize = 8;
const MOST_CANDIDATES: usize = 12;
/// In days of visits. A newcomer first has a look round.
const SETTLED_IN: u32 = 3;
const RIVALS_MAKE_UP_AFTER: u64 = 90;
/// How many ways there are to tell of each kind of tie.
const TELLINGS: u64 = 4;

/// Two pets, the lower id first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pair(pub [PetId; 2]);

impl Pair {
    fn of(one: PetId, other: PetId) -> Self {
        Self([one.min(other), one.max(other)])
    }

    fn partner_of(self, id: PetId) -> Option<PetId> {
        let [first, second] = self.0;
        self.0.contains(&id).then_some(if first == id { second } else { first })
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.0[0], self.0[1])
    }
}

impl From<Pair> for String {
    fn from(pair: Pair) -> Self {
        pair.to_string()
    }
}

impl TryFrom<String> for Pair {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        let (one, other) = text.split_once('+').unwrap_or_default();
        Ok(Self::of(one.parse()?, other.parse()?))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tie {
    /// If not, they are rivals.
    pub friends: bool,
    pub since: Date,
}

impl<'a> GameScene<'a> {
    pub(crate) fn both(&self, pair: Pair) -> Option<[&'a Pet; 2]> {
        Some([self.pet_with(pair.0[0])?, self.pet_with(pair.0[1])?])
    }

    /// A pet's friends, or else its rivals.
    pub(crate) fn tied_to(&self, pet: &Pet, friends: bool) -> Vec<&'a Pet> {
        let ties = self.game.household.ties.iter().filter(|(_, tie)| tie.friends == friends);
        ties.filter_map(|(pair, _)| self.pet_with(pair.partner_of(pet.id)?)).collect()
    }

    pub(crate) fn character_of(&self, pet: &Pet) -> Character {
        let ids = |friends| self.tied_to(pet, friends).iter().map(|it| it.id.to_string()).collect();
        build!(Character {
            temperament: pet.temperament(),
            habits: pet.raising.habits().map(String::from).collect(),
            friends: ids(true),
            rivals: ids(false),
        })
    }
}

/// Warmth and a shared pace make friends, and two bold pets get in each other's way.
fn get_on([one, other]: [&Pet; 2], luck: &mut Dice) -> bool {
    let [one, other] = [one, other].map(Pet::temperament);
    let warmth = (one.towards(Streak::Cuddly) + other.towards(Streak::Cuddly)) / 6;
    let friction = (one.towards(Streak::Busy) - other.towards(Streak::Busy)).abs() / 6;
    let jostling = if one.is(Streak::Bold) && other.is(Streak::Bold) { 35 } else { 0 };
    luck.chance((85 + warmth - friction - jostling).max(0).unsigned_abs().into(), 100)
}

/// Two that have no tie yet, and of whom one has as few ties as any pet.
fn strangers(scene: GameScene, most: usize, luck: &mut Dice) -> Option<Pair> {
    let ties = &scene.game.household.ties;
    let count = |id: PetId| ties.keys().filter(|pair| pair.0.contains(&id)).count();
    let settled = scene.pets().filter(|pet| pet.raising.days_visited() >= SETTLED_IN);
    let mut pets: Vec<_> = settled.map(|pet| (count(pet.id), pet.id)).collect();
    pets.retain(|(count, _)| *count < most);
    pets.sort();
    pets.truncate(MOST_CANDIDATES);

    pets.iter().find_map(|(_, one)| {
        let others = pets.iter().filter(|(_, other)| other != one);
        let mut pairs: Vec<_> = others.map(|(_, other)| Pair::of(*one, *other)).collect();
        pairs.retain(|pair| !ties.contains_key(pair));
        luck.pick(&pairs).copied()
    })
}

/// Forms a tie, unless the last was too few days ago. Says whether it did.
pub fn form_one_if_due(turn: &mut Turn, days_apart: u32) -> bool {
    let today = turn.calendar.date;
    let ties = &turn.game.household.ties;
    !ties.values().any(|tie| is_recent(tie.since, today, days_apart)) && form_one(turn, MOST_TIES)
}

pub fn form_one_in_a_dull_week(turn: &mut Turn) {
    form_one(turn, MOST_TIES_IN_THE_END);
}

/// Two pets that have fewer than `most` ties become friends or rivals, or two old rivals make up.
fn form_one(turn: &mut Turn, most: usize) -> bool {
    let today = turn.calendar.date;
    let scene = turn.scene().whole();
    let ties = &scene.game.household.ties;

    let mut luck = Dice::about(format_args!("tie {} {}", ties.len(), turn.pet.id));
    let is_stale =
        |tie: &Tie| !tie.friends && days_between(tie.since, today) >= RIVALS_MAKE_UP_AFTER;
    // Some enjoy it too much ever to stop.
    let can_make_up = |(pair, tie): &(&Pair, &Tie)| is_stale(tie) && Dice::about(pair).chance(1, 2);
    let old_rivals = || ties.iter().find(can_make_up).map(|(pair, _)| *pair);
    let Some(pair) = strangers(scene, most, &mut luck).or_else(old_rivals) else { return false };
    let Some(pets) = scene.both(pair) else { return false };

    let [name, other] = pets.map(|pet| &pet.name);
    let n = luck.between(1, TELLINGS);
    let (friends, text) = if ties.contains_key(&pair) {
        (true, message!("household-made-up", name, other))
    } else if get_on(pets, &mut luck) {
        (true, message!("household-friends-{n}", name, other))
    } else {
        (false, message!("household-rivals-{n}", name, other))
    };

    turn.game.household.ties.insert(pair, Tie { friends, since: today });
    turn.discover();
    let cue = Some(if friends { Cue::Joy } else { Cue::Refuse });
    let event = turn.about(pair.0[0], "", Event { cue, ..Event::new(EventKind::Friendship, text) });
    turn.announce_once(format_args!("tie:{pair}:{friends}"), event);
    true
}
