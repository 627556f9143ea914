//! One game: everything that a save holds.

use crate::{
    Deeds, Happening, Pet, World,
    actions::{household, taming::Wildling},
    calendar::Calendar,
    content::voice::Memory,
    mechanics::{
        appetite,
        coins::Coins,
        death::Ending,
        focus::Tally,
        games::Round,
        home::Furnishings,
        market::Offers,
        outings::{Trip, story::Story},
        postcards::Card,
        today::{EarlierDays, Today},
        visitors::Calling,
    },
    refusals::{not_found, not_now},
    reports::records::Life,
    saving::migrations::FORMAT,
    state::{
        bag::Bag, dice::Dice, household::Household, is_default, ledger::Ledger, progress::Progress,
        timers::GameTime,
    },
    turn::{absence::Absence, attention::Attention, setback::Setback},
};
use jiff::Timestamp;
use pocketkin_language::{Message, message};
use pocketkin_protocol::{Outcome, Refusal, calls::NewGame};
use serde::{Deserialize, Serialize, de::IgnoredAny};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub(crate) format: u32,
    /// Counts the times it was written, which puts its backups in order.
    pub generation: u64,
    pub rules: String,
    /// The active pet. There is none after it has turned into an egg.
    #[serde(deserialize_with = "Option::deserialize")]
    pub pet: Option<Pet>,
    #[serde(flatten)]
    pub(crate) state: State,
    pub deeds: Deeds,
    /// It belongs to the file, and `save_file` reads and writes it.
    #[serde(default, skip_serializing)]
    pub(crate) seal: IgnoredAny,
}

/// All that play can change, apart from the active pet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    pub cheated: bool,
    pub paused: bool,
    pub owner: String,
    pub ending: Option<Ending>,
    pub coins: Coins,
    pub bag: Bag,
    pub round: Option<Round>,
    pub household: Household,
    pub outing: Option<Trip>,
    /// The story of the last outing, and the creature that lingers after it.
    pub tale: Option<Message>,
    pub wild: Option<Wildling>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub story: Option<Story>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub progress: Progress,
    #[serde(default, skip_serializing_if = "is_default")]
    pub home: Option<Furnishings>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub postcards: Vec<Card>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub calling: Calling,
    #[serde(default, skip_serializing_if = "is_default")]
    pub offers: Offers,
    #[serde(default, skip_serializing_if = "is_default")]
    pub focus: Tally,
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier_days: EarlierDays,
    /// The longest of the lives that are over.
    pub best_life: Option<Life>,
    pub ledger: Ledger,
    /// The wall clock when game time was `now`.
    pub seen: Timestamp,
    pub now: GameTime,
    pub today: Today,
    pub absence: Option<Absence>,
    pub setback: Option<Setback>,
    pub summary: Option<Message>,
    /// About the save itself, newest first.
    pub news: Vec<Message>,
    pub attention: Attention,
    pub voice: Memory,
    pub dice: Dice,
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
        let pet = Pet {
            gender: wish.gender.unwrap_or_default(),
            ..Pet::new(&wish.name, species, wish.strength, date)?
        };
        let state = State {
            cheated: false,
            paused: false,
            owner: world.options.owner.clone(),
            ending: None,
            coins: Coins::default(),
            bag: Bag::default(),
            round: None,
            household: Household::default(),
            outing: None,
            tale: None,
            wild: None,
            story: None,
            progress: Progress::default(),
            home: None,
            postcards: vec![],
            calling: Calling::default(),
            offers: Offers::default(),
            focus: Tally::default(),
            earlier_days: EarlierDays::default(),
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
        };
        let mut game = Self {
            format: FORMAT,
            generation: 0,
            rules: rules_id,
            pet: Some(pet),
            state,
            deeds: Deeds::default(),
            seal: IgnoredAny,
        };
        let mut whole = game.turn(world)?;
        let turn = &mut whole.with_pet()?;
        rules.mechanics().for_each(|mechanic| mechanic.begin(turn));
        appetite::welcome_hatchling(turn);
        let hatched = household::announce_hatchling(turn);
        turn.emit(hatched);
        let happenings = whole.finish();
        Ok((game, happenings))
    }

    /// The ids of the packs that it draws on.
    pub fn packs(&self) -> std::collections::BTreeSet<&str> {
        let worn = self.pets().flat_map(|pet| [Some(&pet.species), pet.skin.as_ref()]).flatten();
        let ids = worn
            .chain(self.state.bag.ids())
            .chain(&self.state.household.met)
            .chain([&self.rules])
            .chain(&self.state.progress.keepsakes)
            .chain(self.state.home.iter().flat_map(Furnishings::ids))
            .chain(self.state.postcards.iter().map(|it| &it.place));
        ids.filter_map(|id| Some(id.split_once(':')?.0)).collect()
    }

    /// The wish that would start this game afresh, once it has ended.
    pub fn rematch(&self) -> Result<NewGame, Refusal> {
        let Some(pet) = self.pet.as_ref().filter(|_| self.state.ending.is_some()) else {
            return Err(not_now(message!("refusal-not-ended")).with_remedy(NewGame::default()));
        };
        Ok(pocketkin_protocol::build!(NewGame {
            name: pet.name.clone(),
            species: Some(pet.species.clone()),
            rules: Some(self.rules.clone()),
            strength: Some(pet.strength),
            gender: Some(pet.gender),
        }))
    }

    /// The active pet, if there is one, and then the resting ones.
    pub fn pets(&self) -> impl Iterator<Item = &Pet> {
        self.pet.iter().chain(self.state.household.resting())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// The wall clock when the game was last brought up to date.
    pub fn seen(&self) -> Timestamp {
        self.state.seen
    }

    /// Lets the wall clock move while the game stands still.
    pub fn skip_to(&mut self, now: Timestamp) {
        self.state.seen = to_millisecond(now);
    }
}

impl State {
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.as_ref().map(|ending| ending.outcome)
    }

    /// Whether the game has ended with its pet dead, or gone for good.
    pub fn has_lost_its_pet(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome != Outcome::Won)
    }

    pub fn forget_absence(&mut self) {
        (self.absence, self.summary) = (None, None);
    }
}
