//! One game: everything that a save holds.

use crate::{
    Happening, Pet, PetId, World,
    actions::{household, taming::Wildling},
    calendar::Calendar,
    content::voice::Memory,
    mechanics::{
        appetite,
        coins::Coins,
        death::Ending,
        focus::{OfItsWeek, Tally},
        games::Round,
        home::Furnishings,
        making::Batch,
        market::Offers,
        outings::{Trip, last::LastOuting},
        postcards::Card,
        today::{EarlierDays, OfItsDate, Today},
        visitors::Calling,
    },
    merging::{claims::Claiming, merges, rules::*},
    refusals::{not_found, not_now},
    reports::records::Life,
    saving::frozen::Frozen,
    state::{
        bag::Bag,
        dice::Dice,
        household::Household,
        inborn::Inborn,
        is_default,
        ledger::Ledger,
        progress::Progress,
        timers::{GameTime, OfTheOwner, Timers},
    },
    turn::{absence::Absence, attention::Attention, setback::Setback},
};
use jiff::{SignedDuration, Timestamp};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{Outcome, Refusal, Whereabouts, calls::NewGame};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Game {
    pub rules: String,
    /// The active pet. There is none after it has turned into an egg.
    pub pet: Option<Pet>,
    #[serde(flatten)]
    pub(crate) state: State,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_outing: Option<LastOuting>,
    /// The creature that lingers after an outing.
    pub wild: Option<Wildling>,
    /// When the owner first came by after an outing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub greeted: Option<GameTime>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub progress: Progress,
    #[serde(default, skip_serializing_if = "is_default")]
    pub home: Option<Furnishings>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub postcards: Vec<Frozen<Card>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub calling: Calling,
    /// What is growing, and what is cooking.
    #[serde(default, skip_serializing_if = "is_default")]
    pub batches: Vec<Batch>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub offers: Offers,
    #[serde(default, skip_serializing_if = "is_default")]
    pub focus: Tally,
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier_days: EarlierDays,
    /// The lives that are over, and the games that were won.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lives: Vec<Life>,
    pub ledger: Ledger,
    /// The wall clock when game time was `now`.
    pub seen: Timestamp,
    pub now: GameTime,
    /// Those that run for the owner, whichever pet is active.
    pub timers: Timers,
    pub today: Today,
    pub absence: Option<Absence>,
    pub setback: Option<Setback>,
    pub summary: Option<Message>,
    /// About the save itself, newest first.
    pub news: Vec<Message>,
    pub attention: Attention,
    pub voice: Memory,
    pub dice: Dice,
    #[serde(skip)]
    pub claiming: Claiming,
}

merges!(State {
    cheated: Greatest,
    paused: Latest,
    owner: Latest,
    ending: Lived,
    coins: Counted,
    bag: EachCounted,
    round: Latest,
    household: Fields,
    outing: Latest,
    last_outing: Latest,
    wild: Latest,
    greeted: Latest,
    progress: Fields,
    home: Optional<Fields>,
    postcards: Union,
    calling: Fields,
    batches: Union,
    offers: Lived,
    focus: OfItsWeek,
    earlier_days: Lived,
    lives: Union,
    ledger: Lived,
    seen: Lived,
    now: Lived,
    timers: OfTheOwner,
    today: OfItsDate,
    absence: Lived,
    setback: Lived,
    summary: Lived,
    news: Local,
    attention: Local,
    voice: Lived,
    dice: Lived,
    claiming: Local,
});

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
        let id = PetId::made_from(format_args!("{seed} {now}"));
        let coat = wish.coat.as_ref().map(|coat| library.find_coat(species, coat)).transpose()?;
        let is_an_individual = rules.individuals.is_some() || coat.is_some();
        let inborn = Inborn::rolled(library, species, coat, Dice::about(seed));
        let pet = Pet {
            gender: wish.gender.unwrap_or_default(),
            inborn: is_an_individual.then_some(inborn),
            ..Pet::new(id, &wish.name, species, wish.strength, date)?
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
            last_outing: None,
            greeted: None,
            wild: None,
            progress: Progress::default(),
            home: None,
            postcards: vec![],
            calling: Calling::default(),
            batches: vec![],
            offers: Offers::default(),
            focus: Tally::default(),
            earlier_days: EarlierDays::default(),
            lives: vec![],
            ledger: Ledger::new(to_millisecond(now)),
            seen: to_millisecond(now),
            now: GameTime::default(),
            timers: Timers::default(),
            today: Today::new(date),
            absence: None,
            setback: None,
            summary: None,
            news: vec![],
            attention: Attention::default(),
            voice: Memory::new(seed),
            dice: Dice::new(seed),
            claiming: Claiming::default(),
        };

        let mut game = Self { rules: rules_id, pet: Some(pet), state };
        let mut whole = game.turn(world)?;
        let turn = &mut whole.with_pet()?;
        for mechanic in rules.mechanics() {
            mechanic.begin(turn);
        }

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
            .chain(self.state.batches.iter().map(|batch| &batch.of))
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
            coat: pet.own_coat().map(|coat| coat.id.clone()),
        }))
    }

    /// The active pet, if there is one, and then the resting ones.
    pub fn pets(&self) -> impl Iterator<Item = &Pet> {
        self.pet.iter().chain(self.state.household.resting())
    }

    /// Those, and the ones that have gone.
    pub(crate) fn hatched_pets(&self) -> impl Iterator<Item = &Pet> {
        self.pets().chain(&self.state.household.former)
    }

    pub(crate) fn all_pets(&self) -> impl Iterator<Item = &Pet> {
        self.hatched_pets().chain(&self.state.household.unhatched)
    }

    pub(crate) fn all_pets_mut(&mut self) -> impl Iterator<Item = &mut Pet> {
        self.pet.iter_mut().chain(self.state.household.all_mut())
    }

    /// Names the deed that is about to be done, after which all that it begins is named.
    pub fn begin_deed(&mut self, deed: crate::DeedId) {
        self.state.claiming.deed = Some(deed);
    }

    /// Drops the claims that were made in `earlier`, of which this game is a later copy.
    pub fn drop_the_claims_of(&mut self, earlier: &Self) {
        let pending = &mut self.state.claiming.pending;
        pending.drain(..earlier.state.claiming.pending.len().min(pending.len()));
    }

    /// Whether something that had come about in `earlier` could not stand in a merge: an ending,
    /// a stay with the sitter, or a pet.
    pub fn has_displaced(&self, earlier: &Self) -> bool {
        let is_kept = |old: &Pet| {
            let Some(pet) = self.hatched_pets().find(|pet| pet.id == old.id) else { return false };
            let was_away = old.whereabouts == Whereabouts::Sitter;
            pet.rebirths >= old.rebirths && !(was_away && pet.whereabouts != old.whereabouts)
        };
        (earlier.state.ending.is_some() && self.state.ending.is_none())
            || !earlier.pets().all(is_kept)
    }

    /// How long the active pet has been so, as far as the others' rests tell.
    pub fn active_since(&self) -> Option<Timestamp> {
        let since = self.state.household.resting().map(|pet| pet.active_until).max()?;
        let span = SignedDuration::try_from_secs_f64((self.state.now - since).as_seconds()).ok()?;
        self.state.seen.checked_sub(span).ok()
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
        self.absence = None;
        self.summary = None;
    }
}
