//! How far the owner has come with the places, the visitors and the festivals. All is kept by id, so
//! it outlasts a pack that is removed for a while.

use crate::{
    GameScene, Item, Rules,
    content::voice::Memory,
    state::{game::State, timers::GameTime},
};
use pocketkin_protocol::{ItemKind, Mount};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    pub flags: BTreeSet<String>,
    /// The places and the sets of furniture that the owner has been told of.
    pub places: BTreeSet<String>,
    pub sets: BTreeSet<String>,
    pub trips: Counts,
    pub chapters: Counts,
    pub calls: Counts,
    /// The years in which each festival has been kept.
    pub festivals: BTreeMap<String, Vec<i16>>,
    /// Oldest first. Those that a pet found by itself are among its novelties.
    pub keepsakes: Vec<String>,
    /// How many of each egg in the bag are rare.
    pub rare_eggs: Counts,
    /// When there was last something new to see.
    pub last_discovery: GameTime,
    pub last_place: Option<String>,
    /// The stories' lines are remembered apart, or the pet's own would soon push them out.
    pub told: Option<Memory>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Counts(BTreeMap<String, u32>);

impl Counts {
    pub fn of(&self, id: &str) -> u32 {
        self.0.get(id).copied().unwrap_or(0)
    }

    pub fn add_one(&mut self, id: &str) {
        self.0.insert(id.into(), self.of(id).saturating_add(1));
    }

    /// False if there was none.
    pub fn take_one(&mut self, id: &str) -> bool {
        let had = self.0.remove(id).unwrap_or(0);
        self.0.extend((had > 1).then(|| (id.into(), had - 1)));
        had > 0
    }
}

impl State {
    fn has(&self, item: &str) -> bool {
        self.bag.count(item) > 0
            || self.home.as_ref().is_some_and(|home| home.has(item))
            || self.progress.keepsakes.iter().any(|it| it == item)
    }

    /// Puts an item where its kind is kept. False if it is one of a kind, and owned already.
    pub fn receive(&mut self, rules: &Rules, item: &Item, count: u32) -> bool {
        if item.is_unique() && self.has(&item.id) {
            return false;
        }
        match (item.kind, &mut self.home) {
            (ItemKind::Keepsake, _) => self.progress.keepsakes.push(item.id.clone()),
            (_, Some(home)) if item.goes() == Some(Mount::Area) => home.areas.push(item.id.clone()),
            _ => self.bag.put(rules, &item.id, if item.is_unique() { 1 } else { count }),
        }
        true
    }
}

impl GameScene<'_> {
    /// Whether it is in the bag, in the home, on the shelf or on the active pet.
    pub(crate) fn owns(&self, item: &str) -> bool {
        self.game.has(item)
            || self.pet.is_some_and(|pet| pet.wearing.as_deref() == Some(item))
            || self.pets().any(|pet| pet.raising.keepsakes().any(|it| it == item))
    }

    pub(crate) fn highest_level(&self) -> u32 {
        self.pets().map(|pet| pet.level).max().unwrap_or(1)
    }
}
