//! What a pet hatches with: a coat, a temperament, and the luck that decides its tastes and habits.

use crate::{Library, Pet, PetId, Species, content::coats::NamedCoat, state::dice::Dice};
use pocketkin_protocol::{Coat, Temperament, Upbringing, build};
use serde::{Deserialize, Serialize};

/// The low bits of a coat's markings are one small marking each, and the high byte lays out its patches.
const SMALL_MARKINGS: u16 = 6;
const LAYOUT: u16 = 0xff00;
const MARKING_ONE_IN: u64 = 5;
/// A hatchling has a marking that neither parent has, or lacks one that both have, this seldom.
const SURPRISE_ONE_IN: u64 = 12;
/// The most that raising moves an axis of temperament.
const MOST_DRIFT: i64 = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Inborn {
    pub luck: u32,
    /// There is none for a species that has no coats.
    pub coat: Option<Coat>,
    pub temperament: Temperament,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parents: Vec<Parent>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parent {
    pub id: PetId,
    /// As it was then. It stands in for a pet that is not in the household.
    pub name: String,
}

/// What one parent has to pass on.
pub struct Bequest {
    pub parent: Parent,
    pub coat: Option<Coat>,
    pub temperament: Temperament,
}

fn axes(temperament: Temperament) -> [i64; 3] {
    [temperament.bold, temperament.busy, temperament.cuddly].map(i64::from)
}

pub fn temperament_of(axes: [i64; 3]) -> Temperament {
    let [bold, busy, cuddly] = axes.map(|axis| axis.clamp(-100, 100) as i8);
    build!(Temperament { bold, busy, cuddly })
}

fn spread(dice: &mut Dice, most: u64) -> i64 {
    dice.between(0, 2 * most) as i64 - most as i64
}

/// Two axes stand out, since a pet that is middling in everything has no character to see.
fn roll_a_temperament(dice: &mut Dice) -> Temperament {
    let middling = dice.below(3);
    temperament_of([0, 1, 2].map(|axis| {
        if axis == middling {
            return spread(dice, 25);
        }
        let strength = dice.between(60, 90) as i64;
        if dice.chance(1, 2) { strength } else { -strength }
    }))
}

fn roll_a_coat(of: &str, named: &NamedCoat, is_asked_for: bool, dice: &mut Dice) -> Coat {
    let mut markings = dice.below(1 << 16) as u16 & LAYOUT;
    // An owner who matches a real pet wants no patch that it has not got.
    if !is_asked_for {
        for bit in 0..SMALL_MARKINGS {
            markings |= u16::from(dice.chance(1, MARKING_ONE_IN)) << bit;
        }
    }

    let eyes = dice.pick(&named.eyes).copied().unwrap_or_default();
    let sturdiness = spread(dice, 2) as i8;
    build!(Coat { id: named.id.clone(), of: of.into(), markings, eyes, build: sturdiness })
}

/// The named coat is one parent's, and each small thing is either's.
fn mix_coats(own: &Coat, other: &Coat, dice: &mut Dice) -> Coat {
    let mut coat = own.clone();
    if other.of == own.of && dice.chance(1, 2) {
        coat.id.clone_from(&other.id);
    }
    if dice.chance(1, 2) {
        coat.eyes = other.eyes;
    }
    coat.build = own.build.midpoint(other.build).saturating_add(spread(dice, 1) as i8).clamp(-2, 2);

    coat.markings = dice.below(1 << 16) as u16 & LAYOUT;
    for bit in 0..SMALL_MARKINGS {
        let from = if dice.chance(1, 2) { own } else { other };
        let surprise = u16::from(dice.chance(1, SURPRISE_ONE_IN)) << bit;
        coat.markings |= (from.markings & 1 << bit) ^ surprise;
    }
    coat
}

impl Inborn {
    /// For a pet whose parents are unknown. Without a `wanted` coat, its luck chooses one.
    pub fn rolled(
        library: &Library,
        species: &Species,
        wanted: Option<&NamedCoat>,
        mut dice: Dice,
    ) -> Self {
        let luck = dice.below(1 << 32) as u32;
        let temperament = roll_a_temperament(&mut dice);

        let (of, coats) = library.coats_of(&species.id);
        let named = wanted.or(dice.pick(coats));
        let coat = named.map(|named| roll_a_coat(of, named, wanted.is_some(), &mut dice));
        Self { luck, coat, temperament, parents: vec![] }
    }

    /// For a hatchling of the first parent's kind.
    pub fn inherited([first, second]: [Bequest; 2], mut dice: Dice) -> Self {
        let luck = dice.below(1 << 32) as u32;
        let other = second.coat.unwrap_or_default();
        let coat = first.coat.map(|own| mix_coats(&own, &other, &mut dice));

        // Each axis is one parent's, since an average would soon make every pet middling.
        let parents = [first.temperament, second.temperament].map(axes);
        let take = |axis: usize| parents[dice.below(2) as usize][axis] + spread(&mut dice, 25);
        let temperament = temperament_of([0, 1, 2].map(take));
        Self { luck, coat, temperament, parents: vec![first.parent, second.parent] }
    }
}

impl Pet {
    /// Luck of its own about a topic, which is the same whenever and wherever it is asked.
    pub(crate) fn luck(&self, topic: impl std::fmt::Display) -> Dice {
        match &self.inborn {
            Some(inborn) => Dice::about(format_args!("{} {topic}", inborn.luck)),
            None => Dice::about(format_args!("{} {topic}", self.id)),
        }
    }

    /// One that hatched without a temperament has one that fits how it was raised.
    fn first_temperament(&self) -> [i64; 3] {
        if let Some(inborn) = &self.inborn {
            return axes(inborn.temperament);
        }

        let [bold, busy, cuddly] = axes(roll_a_temperament(&mut self.luck("temperament")));
        match self.raising.upbringing() {
            Upbringing::Playful => [bold.abs(), busy.abs().max(50), cuddly / 3],
            Upbringing::Pampered => [bold / 3, -busy.abs(), cuddly.abs().max(50)],
            _ => [bold, busy, cuddly],
        }
    }

    /// Play makes it a little busier, cuddles cuddlier, and experience bolder.
    pub fn temperament(&self) -> Temperament {
        let [bold, busy, cuddly] = self.first_temperament();
        let romps = i64::from(self.raising.romps);
        let comforts = i64::from(self.raising.comforts);
        let drift = |count: i64| MOST_DRIFT * count / (romps + comforts + 100);

        let seasoned = (i64::from(self.level) / 2).min(MOST_DRIFT);
        temperament_of([bold + seasoned, busy + drift(romps), cuddly + drift(comforts)])
    }

    /// None while it is as its look was drawn.
    pub(crate) fn own_coat(&self) -> Option<&Coat> {
        self.inborn.as_ref()?.coat.as_ref()
    }

    /// One that is as its look was drawn has the first of its species' coats.
    pub(crate) fn coat(&self, library: &Library) -> Option<Coat> {
        if let Some(coat) = self.own_coat() {
            return Some(coat.clone());
        }
        let (of, coats) = library.coats_of(&self.species);
        Some(build!(Coat { id: coats.first()?.id.clone(), of: of.into() }))
    }

    pub(crate) fn parents(&self) -> &[Parent] {
        self.inborn.as_ref().map_or(&[], |inborn| &inborn.parents)
    }

    pub(crate) fn bequest(&self, library: &Library) -> Bequest {
        Bequest {
            parent: Parent { id: self.id, name: self.name.clone() },
            coat: self.coat(library),
            temperament: self.temperament(),
        }
    }
}
