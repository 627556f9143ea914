//! One game: everything that a save holds.

use crate::{
    Deeds, Happening, Pet, World,
    calendar::Calendar,
    dice::Dice,
    mechanics::{
        absence::Absence, attention::Attention, coins::Coins, death::Ending, games::Round,
        household::Household, ledger::Ledger, news::News, outings::Trip, taming::Wildling,
        today::Today,
    },
    not_found,
    records::Life,
    timers::GameTime,
    voice::Memory,
};
use jiff::Timestamp;
use pocketkin_protocol::{Refusal, calls::NewGame};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use std::collections::BTreeMap;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub(crate) format: u32,
    /// Counts the times it was written, which puts its backups in order.
    pub generation: u64,
    pub rules: String,
    pub(crate) cheated: bool,
    pub(crate) paused: bool,
    pub(crate) owner: String,
    pub(crate) ending: Option<Ending>,
    pub(crate) coins: Coins,
    pub(crate) bag: BTreeMap<String, u32>,
    pub pet: Pet,
    pub(crate) round: Option<Round>,
    pub(crate) household: Household,
    pub(crate) outing: Option<Trip>,
    /// The story of the last outing, and the creature that lingers after it.
    pub(crate) tale: Option<String>,
    pub(crate) wild: Option<Wildling>,
    /// The longest of the lives that are over.
    pub(crate) best_life: Option<Life>,
    pub(crate) ledger: Ledger,
    /// The wall clock when game time was `now`.
    pub(crate) seen: Timestamp,
    pub(crate) now: GameTime,
    pub(crate) today: Today,
    pub(crate) absence: Option<Absence>,
    pub(crate) setback: Option<crate::mechanics::setback::Setback>,
    pub(crate) summary: Option<String>,
    pub(crate) news: Vec<News>,
    pub(crate) attention: Attention,
    pub(crate) voice: Memory,
    pub(crate) dice: Dice,
    pub deeds: Deeds,
    /// It belongs to the file, and `save_file` reads and writes it.
    #[serde(default, skip_serializing)]
    pub(crate) seal: IgnoredAny,
}

/// Times are kept to the millisecond, so that game time and the wall clock move in step.
pub(crate) fn to_millisecond(moment: Timestamp) -> Timestamp {
    Timestamp::from_millisecond(moment.as_millisecond()).unwrap_or(moment)
}

impl Game {
    /// A new game, whose first pet has just hatched.
    pub fn new(
        world: &World,
        wish: &NewGame,
        seed: u64,
        now: Timestamp,
    ) -> Result<(Self, Vec<Happening>), Refusal> {
        let library = world.library;
        let (rules_id, rules) = library.find_rules(wish.rules.as_deref()).map_err(not_found)?;
        let species = wish.species.as_ref().unwrap_or(&rules.species);
        let species = library.find_species(species).map_err(not_found)?;
        let date = Calendar::at(now, &world.zone, world.options.bedtime).date;
        let mut game = Self {
            format: crate::migrations::FORMAT,
            generation: 0,
            rules: rules_id,
            cheated: false,
            paused: false,
            owner: world.options.owner.clone(),
            ending: None,
            coins: Coins::default(),
            bag: BTreeMap::new(),
            pet: Pet {
                gender: wish.gender.unwrap_or_default(),
                ..Pet::new(&wish.name, species, wish.strength, date)?
            },
            round: None,
            household: Household::default(),
            outing: None,
            tale: None,
            wild: None,
            best_life: None,
            ledger: Ledger::new(to_millisecond(now)),
            seen: to_millisecond(now),
            now: GameTime::default(),
            today: Today::new(date),
            absence: None,
            setback: None,
            summary: None,
            news: vec![],
            attention: Attention::default(),
            voice: Memory::new(seed),
            dice: Dice::new(seed),
            deeds: Deeds::default(),
            seal: IgnoredAny,
        };
        let mut turn = game.turn(world)?;
        rules.mechanics().for_each(|mechanic| mechanic.begin(&mut turn));
        turn.welcome_hatchling();
        let hatched = turn.announce_hatchling();
        turn.emit(hatched);
        let happenings = turn.finish();
        Ok((game, happenings))
    }

    /// The ids of the packs that it draws on.
    pub fn packs(&self) -> std::collections::BTreeSet<&str> {
        let worn = self.pets().flat_map(|pet| [Some(&pet.species), pet.skin.as_ref()]).flatten();
        let ids = worn.chain(self.bag.keys()).chain(&self.household.met).chain([&self.rules]);
        ids.filter_map(|id| Some(id.split_once(':')?.0)).collect()
    }

    /// The wish that would start this game afresh, once it has ended.
    pub fn rematch(&self) -> Result<NewGame, Refusal> {
        let pet = &self.pet;
        if self.ending.is_none() {
            return Err(crate::not_now(
                "this game has not ended; `pocketkin new NAME` starts another beside it",
            ));
        }
        Ok(pocketkin_protocol::build!(NewGame {
            name: pet.name.clone(),
            species: Some(pet.species.clone()),
            rules: Some(self.rules.clone()),
            strength: Some(pet.strength),
            gender: Some(pet.gender),
        }))
    }

    /// The wall clock when the game was last brought up to date.
    pub fn seen(&self) -> Timestamp {
        self.seen
    }

    /// Lets the wall clock move while the game stands still.
    pub fn skip_to(&mut self, now: Timestamp) {
        self.seen = to_millisecond(now);
    }
}
