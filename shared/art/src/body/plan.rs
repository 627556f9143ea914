//! A body plan: poses, and the movements that go through them. It is written once, and fits any build.

use crate::sprite::{Colour, MOST_FRAMES};
use pocketkin_language::render;
use pocketkin_notation::{Fault, TomlFile};
use pocketkin_protocol::Streak;
use serde::Deserialize;
use std::{collections::BTreeMap, sync::Arc};

/// How many poses one may be made of, counting those that they are made of.
const MOST_PARTS: usize = 32;
const MOST_MOVEMENTS_ALIKE: usize = 8;

pub type Name = Box<str>;

/// How a body is held, and what goes with that. Numbers add to those of the poses that it
/// names, and the rest replaces theirs. `docs/bodies.md` says what each field means.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Key {
    /// The names of poses, with spaces between.
    pub pose: Name,

    pub lift: [i8; 2],
    pub body: [i8; 2],
    pub hips: [i8; 2],
    pub shoulders: [i8; 2],
    pub head: [i8; 2],
    pub arch: i8,
    pub breath: i8,
    pub turn: i16,
    pub spin: i16,
    pub flip: bool,
    pub from_behind: bool,

    pub tilt: i16,
    pub look: [i8; 2],
    pub squash: i8,
    pub ears: i8,
    pub flick: i8,
    pub wind: i8,
    pub wings: i8,
    pub tail: Option<[i16; 2]>,
    pub wag: [i8; 2],

    pub fore: Option<Foot>,
    pub far_fore: Option<Foot>,
    pub fores: Option<Foot>,
    pub hind: Option<Foot>,
    pub far_hind: Option<Foot>,
    pub hinds: Option<Foot>,

    pub tail_in_front: bool,
    pub belly_up: bool,
    pub hangs: bool,

    pub face: Option<Name>,
    pub eyes: Option<Name>,
    pub badge: Option<Name>,
    pub prop: Option<Name>,
    pub marks: Option<Name>,
    pub thing: Option<Box<Thing>>,
    pub tint: Option<Colour>,

    pub ms: Option<u16>,
    /// How many frames lead up to it.
    pub ease: Option<u8>,
    pub travel: Option<u8>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Foot {
    /// Forwards and up from where it stands.
    Floor([i8; 2]),
    /// From its root, in degrees and in percent of the limb's length.
    Swung {
        angle: i16,
        reach: Option<u8>,
        /// It is drawn over the head.
        #[serde(default)]
        over: bool,
    },
    /// Over the head, forwards and up from the chin.
    AtTheFace { chin: [i8; 2] },
}

/// A sprite that it holds, or has by it. It is mirrored with the body.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    pub sprite: Name,
    /// Counted from 1. With none, it is the first.
    #[serde(default)]
    pub picture: u8,
    #[serde(default)]
    pub on: Hold,
    /// Of the middle of its lower edge, from there.
    #[serde(default)]
    pub at: [i8; 2],
    #[serde(default)]
    pub behind: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hold {
    #[default]
    Floor,
    Chin,
    Paw,
}

/// Moves the feet of a movement that travels, so that none slides.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gait {
    /// The frame on which each foot comes down: fore, far fore, hind and far hind.
    pub falls: [u8; 4],
    /// For how many frames it stays there.
    pub down: u8,
    /// How high it is lifted.
    pub lift: u8,
    /// How far it trails behind, and then reaches ahead, while it is up.
    #[serde(default)]
    pub fling: u8,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Movement {
    /// Another movement, whose keys it takes if it has none.
    pub like: Option<Name>,
    /// What every key has, unless it says otherwise.
    pub all: Key,
    pub keys: Box<[Key]>,
    pub repeat: u8,
    /// Whether its first key follows its last.
    pub loops: bool,
    pub gait: Option<Gait>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    pub like: Option<String>,
    #[serde(skip)]
    pub parent: Option<Arc<Plan>>,
    /// The length of back that it was written for. Other builds' poses are scaled from that, unless it is 0.
    back: Option<u8>,
    poses: BTreeMap<Name, Key>,
    movements: BTreeMap<Name, Movement>,
    /// For each way of resting, the movements that it may do there, with how often.
    pastimes: BTreeMap<Name, BTreeMap<Name, u8>>,
}

impl Plan {
    /// Itself, and then each that it is like.
    fn lineage(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |plan| plan.parent.as_deref())
    }

    pub fn back(&self) -> Option<u8> {
        self.lineage().find_map(|plan| plan.back).filter(|back| *back > 0)
    }

    pub fn pose(&self, name: &str) -> Option<&Key> {
        self.lineage().find_map(|plan| plan.poses.get(name))
    }

    pub fn movement(&self, name: &str) -> Option<&Movement> {
        self.lineage().find_map(|plan| plan.movements.get(name))
    }

    pub fn movement_names(&self) -> impl Iterator<Item = &str> {
        self.lineage().flat_map(|plan| plan.movements.keys()).map(|name| &**name)
    }

    /// A plan adds to those of the one that it is like, and takes one away by giving it 0.
    pub fn pastimes(&self, resting: &str) -> Vec<(String, u8)> {
        let mut all = BTreeMap::new();
        for (name, weight) in self.lineage().filter_map(|it| it.pastimes.get(resting)).flatten() {
            all.entry(name.to_string()).or_insert(*weight);
        }
        all.into_iter().filter(|(_, weight)| *weight > 0).collect()
    }

    /// Adds the poses that a key is made of to a list, and then the key itself. It is false if
    /// there are too many, as there are when poses name each other.
    pub fn unfold<'a>(&'a self, key: &'a Key, parts: &mut Vec<&'a Key>) -> bool {
        let start = parts.len();
        let mut waiting = vec![key];
        while parts.len() - start + waiting.len() <= MOST_PARTS
            && let Some(key) = waiting.pop()
        {
            parts.push(key);
            let names = key.pose.split_whitespace().take(MOST_PARTS);
            waiting.extend(names.filter_map(|name| self.pose(name)));
        }
        parts[start..].reverse();
        waiting.is_empty()
    }

    /// The movement whose keys this one has, and what it and those between add to each of them.
    pub fn model_of<'a>(&'a self, movement: &'a Movement) -> Option<(&'a Movement, Vec<&'a Key>)> {
        let mut model = movement;
        let mut added = vec![];
        while model.keys.is_empty() {
            if added.len() == MOST_MOVEMENTS_ALIKE {
                return None;
            }
            added.insert(0, &model.all);
            model = self.movement(model.like.as_deref()?)?;
        }
        Some((model, added))
    }

    /// Every key that this file writes, with its place there.
    fn own_keys(&self) -> impl Iterator<Item = (String, &Key)> {
        let poses = self.poses.iter().map(|(name, key)| (format!("poses.{name}"), key));
        poses.chain(self.movements.iter().flat_map(|(name, movement)| {
            let keys = movement.keys.iter().chain([&movement.all]);
            keys.map(move |key| (format!("movements.{name}"), key))
        }))
    }

    pub fn sprites(&self) -> impl Iterator<Item = &str> {
        let keys = self.lineage().flat_map(Self::own_keys).map(|(_, key)| key);
        let names = keys.flat_map(|key| {
            let thing = key.thing.as_ref().map(|thing| &thing.sprite);
            [&key.face, &key.eyes, &key.badge, &key.prop, &key.marks]
                .into_iter()
                .flatten()
                .chain(thing)
        });
        names.map(|name| &**name).filter(|name| !name.is_empty())
    }

    /// Whether all that it names is there.
    pub fn check(&self, file: &TomlFile) -> Result<(), Fault> {
        for (place, key) in self.own_keys() {
            if let Some(pose) = key.pose.split_whitespace().find(|it| self.pose(it).is_none()) {
                return Err(file.fault(&place, render!("picture-unknown-pose", pose)));
            }
            if !self.unfold(key, &mut vec![]) {
                return Err(file.fault(&place, render!("picture-pose-circle", most = MOST_PARTS)));
            }
        }

        let check_movement = |place: &str, movement: &str| match self.movement(movement) {
            Some(_) => Ok(()),
            None => Err(file.fault(place, render!("picture-unknown-movement", movement))),
        };
        for (name, movement) in &self.movements {
            let place = format!("movements.{name}");
            let count = movement.keys.len() * usize::from(movement.repeat.max(1));
            if let Some(like) = &movement.like {
                check_movement(&place, like)?;
            }
            if count > MOST_FRAMES || (count == 0 && movement.like.is_none()) {
                return Err(
                    file.fault(&place, render!("picture-movement-keys", most = MOST_FRAMES))
                );
            }
            if self.model_of(movement).is_none() {
                let why = render!("picture-movement-circle", most = MOST_MOVEMENTS_ALIKE);
                return Err(file.fault(&place, why));
            }
        }
        for (resting, pastimes) in &self.pastimes {
            if &**resting != "weary" && resting.parse::<Streak>().is_err() {
                check_movement(&format!("pastimes.{resting}"), resting)?;
            }
            for name in pastimes.keys() {
                check_movement(&format!("pastimes.{resting}"), name)?;
            }
        }
        Ok(())
    }
}
