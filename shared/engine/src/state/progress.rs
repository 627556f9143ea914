//! How far the owner has come with the places, the visitors and the festivals. All is kept by id, so
//! it outlasts a pack that is removed for a while.

use crate::{
    GameScene, Item, OnceId, Rules,
    content::voice::Memory,
    merging::{counts::Counting, merges, rules::*, walk::Walk},
    state::{game::State, is_default, timers::GameTime},
};
use jiff::civil::Date;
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
    pub trips: Tallies,
    pub chapters: Tallies,
    pub calls: Tallies,
    /// The years in which each festival has been kept.
    pub festivals: BTreeMap<String, Vec<i16>>,
    /// Oldest first. Those that a pet found by itself are among its novelties.
    pub keepsakes: Vec<String>,
    /// How many of each egg in the bag are rare.
    pub rare_eggs: Tallies,
    /// Where the latest egg of each kind came from. Its pet's id is made from that, so an egg that
    /// is hatched on two machines is one pet.
    #[serde(skip_serializing_if = "is_default")]
    pub egg_sources: BTreeMap<String, OnceId>,
    /// When there was last something new to see.
    pub last_discovery: GameTime,
    pub last_place: Option<String>,
    /// The stories' lines are remembered apart, or the pet's own would soon push them out.
    pub told: Option<Memory>,
    /// By the keys that [`First`](super::firsts::First) makes.
    #[serde(skip_serializing_if = "is_default")]
    pub firsts: BTreeMap<String, Date>,
    /// The longest catch of each kind of fish, in centimetres.
    #[serde(skip_serializing_if = "is_default")]
    pub catches: Tallies,
    /// The best of each game of skill, and of its easy setting.
    #[serde(skip_serializing_if = "is_default")]
    pub scores: Tallies,
    /// By visitor: how well they know the owner, and how much they have confided.
    #[serde(skip_serializing_if = "is_default")]
    pub hearts: Tallies,
    #[serde(skip_serializing_if = "is_default")]
    pub confidences: Tallies,
    /// By visitor: how many calls they had made when they last had a present.
    #[serde(skip_serializing_if = "is_default")]
    pub presents: Tallies,
    /// The id of the fork that waits for an answer.
    #[serde(skip_serializing_if = "is_default")]
    pub question: Option<String>,
    /// Each is the id of a fork, and the number of the choice.
    #[serde(skip_serializing_if = "is_default")]
    pub answers: BTreeSet<String>,
    /// When there was last a question; a new chapter, fork, recipe, fish or visitor's tale; and a rarity.
    #[serde(skip_serializing_if = "is_default")]
    pub last_question: GameTime,
    #[serde(skip_serializing_if = "is_default")]
    pub last_tale: GameTime,
    #[serde(skip_serializing_if = "is_default")]
    pub last_rarity: GameTime,
    /// When there was last one of the `firsts`.
    #[serde(skip_serializing_if = "is_default")]
    pub last_first: GameTime,
    /// Whether the game began in an earlier release, and whether its owner has been told what is new.
    #[serde(skip_serializing_if = "is_default")]
    pub is_upgraded: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub has_had_the_tour: bool,
}

merges!(Progress {
    flags: Union,
    places: Union,
    sets: Union,
    trips: EachCounted,
    chapters: Each<Greatest>,
    calls: Each<Greatest>,
    festivals: Each<Optional<Union>>,
    keepsakes: Union,
    rare_eggs: EachCounted,
    egg_sources: Each<Latest>,
    last_discovery: Greatest,
    last_place: Latest,
    told: Lived,
    firsts: Each<Latest>,
    catches: Each<Greatest>,
    scores: Each<Greatest>,
    hearts: EachCounted,
    confidences: Each<Greatest>,
    presents: Each<Greatest>,
    question: Latest,
    answers: Union,
    last_question: Greatest,
    last_tale: Greatest,
    last_rarity: Greatest,
    last_first: Greatest,    is_upgraded: Greatest,
    has_had_the_tour: Greatest,

});

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tallies(BTreeMap<String, u32>);

impl Rule<Tallies> for EachCounted {
    fn count(counting: &mut Counting, tallies: &mut Tallies) {
        counting.amounts(&mut tallies.0);
    }
}

impl Rule<Tallies> for Each<Greatest> {
    fn pair(walk: &mut Walk, ours: &mut Tallies, theirs: &Tallies) {
        Self::pair(walk, &mut ours.0, &theirs.0);
    }
}

impl Tallies {
    pub fn of(&self, id: &str) -> u32 {
        self.0.get(id).copied().unwrap_or(0)
    }

    pub fn add_one(&mut self, id: &str) {
        self.add(id, 1);
    }

    pub fn add(&mut self, id: &str, more: u32) {
        self.0.insert(id.into(), self.of(id).saturating_add(more));
    }

    /// Says whether that is higher than it was.
    pub fn raise(&mut self, id: &str, to: u32) -> bool {
        let is_higher = to > self.of(id);
        if is_higher {
            self.0.insert(id.into(), to);
        }
        is_higher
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

    pub fn receive_an_egg(&mut self, rules: &Rules, egg: &str) {
        self.note_an_egg(egg);
        self.bag.put(rules, egg, 1);
    }

    fn note_an_egg(&mut self, egg: &str) {
        self.progress.egg_sources.insert(egg.to_owned(), self.claiming.occasion());
    }

    /// Puts an item where its kind is kept. False if it is one of a kind, and owned already.
    pub fn receive(&mut self, rules: &Rules, item: &Item, count: u32) -> bool {
        if item.is_unique() && self.has(&item.id) {
            return false;
        }
        if item.hatches.is_some() {
            self.note_an_egg(&item.id);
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

    pub(crate) fn pooled_levels(&self) -> Option<&crate::mechanics::levels::Levels> {
        self.rules.levels.as_ref().filter(|levels| levels.pooled)
    }

    /// The level by which places and furniture open.
    pub(crate) fn level_reached(&self) -> u32 {
        match self.pooled_levels() {
            Some(levels) => levels.of_them_all(self.pets()),
            None => self.pets().map(|pet| pet.level).max().unwrap_or(1),
        }
    }
}
