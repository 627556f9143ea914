//! One pet's state.

use crate::{
    PetId, Points, Species,
    mechanics::{growth::Raising, individuals::Taste, sleep::Rest},
    merging::{
        counts::{Counting, Counts},
        merges,
        rules::*,
        walk::Walk,
    },
    refusals::invalid,
    state::{
        inborn::Inborn,
        is_default,
        points::Amounts,
        timers::{GameTime, OfAPet, Timers},
    },
};
use jiff::civil::Date;
use pocketkin_language::{Message, message, text};
use pocketkin_notation::Span;
use pocketkin_protocol::{Gender, Refusal, Stage, Stat, Whereabouts, WornOn};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub const LONGEST_NAME: usize = 40;
pub const AVERAGE_STRENGTH: u8 = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pet {
    /// A pet that was written by hand is given one as it is read.
    #[serde(default)]
    pub id: PetId,
    pub name: String,
    pub species: String,
    pub stats: Amounts,
    pub age: Points,
    pub strength: u8,
    pub discipline: u8,
    pub gender: Gender,
    /// A look that it wears in place of its own.
    pub(crate) skin: Option<String>,
    /// The number of its kind in the program that it came from, to give back on export.
    pub foreign_kind: Option<u32>,
    pub(crate) stage: Stage,
    pub(crate) raising: Raising,
    pub(crate) wearing: Option<String>,
    /// Its clothes, which stay in the bag, for any pet to wear.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) outfit: BTreeMap<WornOn, String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rare: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) inborn: Option<Inborn>,
    /// Those that the owner has found out, each with the id of what it is for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) tastes: BTreeMap<Taste, String>,
    /// Whether it is on the desktop. Until the owner says, it is there while it is the active pet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) out: Option<bool>,
    /// Its age when it last began to rest, once it has aged as a housemate.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) age_at_rest: Option<Points>,
    /// The species that it has been, and can go back to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) forms: BTreeSet<String>,
    /// On until the owner switches it off. It counts only for a species that can feed itself.
    pub(crate) autofeed: bool,
    pub(crate) whereabouts: Whereabouts,
    /// Losses since the last reckoning.
    pub(crate) losses: u32,
    pub(crate) level: u32,
    /// Towards the next level.
    pub(crate) experience: u64,
    /// All the experience that it has earned, on every machine.
    #[serde(default)]
    pub(crate) earned: i64,
    /// How much of that has gone into its `level` and `experience`.
    #[serde(default)]
    pub(crate) applied: i64,
    pub(crate) birthday: Date,
    /// How much of its age passed unseen, and so can be taken back if the clock was wrong.
    pub(crate) aged_away: Span,
    pub(crate) rest: Rest,
    /// The stats whose warning has begun.
    pub(crate) needs: BTreeSet<Stat>,
    pub(crate) speech: Option<Message>,
    pub(crate) timers: Timers,
    /// The game time up to which it has been the active pet. Its timers have stood still since.
    pub(crate) active_until: GameTime,
    /// Its place in the order in which pets last went to rest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rested: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rebirths: u32,
    /// Whether it has died, left or turned into an egg, and is no longer in the household.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_gone: bool,
    /// The sum of what time alone has taken from its counts, such as its bond.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) taken_by_time: Counts,
}

merges!(Pet {
    id: Latest,
    name: Latest,
    species: Latest,
    stats: EachStat,
    age | aged_away: Aged,
    strength: Latest,
    discipline: Latest,
    gender: Latest,
    skin: Latest,
    foreign_kind: Latest,
    stage: Greatest,
    raising: Fields,
    wearing: Latest,
    outfit: Each<Latest>,
    rare: Latest,
    inborn: Latest,
    tastes: Each<Latest>,
    out: Latest,
    age_at_rest: Latest,
    forms: Union,
    autofeed: Latest,
    whereabouts: Lived,
    losses: Lived,
    level | experience | applied: Greatest,
    earned: Counted,
    birthday: Latest,
    rest: Lived,
    needs: Lived,
    speech: Lived,
    timers: OfAPet,
    active_until: Lived,
    rested: Latest,
    rebirths: Lived,
    is_gone: Lived,
    taken_by_time: Lived,
});

/// The bond is counted, and each other stat is cared for.
struct EachStat;

impl Rule<Amounts> for EachStat {
    fn pair(walk: &mut Walk, ours: &mut Amounts, theirs: &Amounts) {
        for stat in Stat::ALL.iter().copied() {
            let mut value = ours.remove(&stat);
            let their_value = theirs.get(&stat).copied();
            if stat == Stat::Bond {
                value = value.or(their_value);
            } else if value.is_some() || their_value.is_some() {
                walk.within(stat, |walk| walk.cared_for(&mut value, &their_value));
            }
            ours.extend(value.map(|value| (stat, value)));
        }
    }

    fn count(counting: &mut Counting, stats: &mut Amounts) {
        if let Some(bond) = stats.get_mut(&Stat::Bond) {
            counting.within(Stat::Bond, |counting| counting.amount(bond));
        }
    }
}

/// What is wrong with a pet, or with a name for one.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadPet {
    #[error("{}", message!("pet-bad-strength"))]
    StrengthOrDiscipline,
    #[error("{}", message!("pet-bad-age"))]
    Age,
    #[error("{}", message!("pet-name-has-controls"))]
    NameHasControls,
    #[error("{}", message!("pet-name-length", most = LONGEST_NAME, length = _0))]
    NameLength(usize),
}

impl Pet {
    /// Its stats are filled in by its first turn.
    pub(crate) fn new(
        id: PetId,
        name: &str,
        species: &Species,
        strength: Option<u8>,
        birthday: Date,
    ) -> Result<Self, Refusal> {
        let pet = Self {
            id,
            name: name.trim().to_owned(),
            species: species.id.clone(),
            stats: Amounts::new(),
            age: Points::ZERO,
            strength: strength.unwrap_or(AVERAGE_STRENGTH),
            discipline: 0,
            gender: Gender::default(),
            skin: None,
            foreign_kind: None,
            stage: Stage::Baby,
            raising: Raising::default(),
            wearing: None,
            outfit: BTreeMap::new(),
            rare: false,
            inborn: None,
            tastes: BTreeMap::new(),
            out: None,
            age_at_rest: None,
            forms: BTreeSet::new(),
            autofeed: true,
            whereabouts: Whereabouts::Home,
            losses: 0,
            level: 1,
            experience: 0,
            earned: 0,
            applied: 0,
            birthday,
            aged_away: Span::ZERO,
            rest: Rest::Awake,
            needs: BTreeSet::new(),
            speech: None,
            timers: Timers::default(),
            active_until: GameTime::default(),
            rested: 0,
            rebirths: 0,
            is_gone: false,
            taken_by_time: Counts::default(),
        };
        pet.check().map_err(invalid)?;
        Ok(pet)
    }

    pub(crate) fn check(&self) -> Result<(), BadPet> {
        if self.strength > 10 || self.discipline > 10 {
            return Err(BadPet::StrengthOrDiscipline);
        }
        if self.age < Points::ZERO {
            return Err(BadPet::Age);
        }
        Self::check_name(&self.name)
    }

    pub fn check_name(name: &str) -> Result<(), BadPet> {
        let length = name.trim().chars().count();
        if name.chars().any(text::is_control) {
            Err(BadPet::NameHasControls)
        } else if !(1..=LONGEST_NAME).contains(&length) {
            Err(BadPet::NameLength(length))
        } else {
            Ok(())
        }
    }

    pub fn stat(&self, stat: Stat) -> Points {
        self.stats.get(&stat).copied().unwrap_or_default()
    }
}
