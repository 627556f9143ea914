//! Changes a game, and collects what happens.
//!
//! A [`GameTurn`] has the whole game, and alone moves its clock or replaces its pet. A mechanic gets
//! a [`Turn`], whose methods are all in this folder: timers, stats, speech and events.

pub mod absence;
pub mod actor;
pub mod attention;
mod clock;
mod conforming;
pub mod setback;
mod speech;
mod stats;
mod tour;

use crate::{
    Actor, Event, Game, GameScene, Happening, Pet, PetId, Rules, Scene, Species, World,
    calendar::Calendar,
    event::Change,
    refusals::no_pet,
    state::{
        game::State,
        timers::{Timer, Timers},
    },
};
use jiff::Timestamp;
use pocketkin_notation::Span;
use pocketkin_protocol::{CauseKind, EventKind, Refusal, Stat};

/// A change to the whole game, which has perhaps no active pet.
pub struct GameTurn<'a> {
    pub(crate) game: &'a mut State,
    pub(crate) pet: &'a mut Option<Pet>,
    pub(crate) rules: &'a Rules,
    pub(crate) world: &'a World<'a>,
    pub(crate) calendar: Calendar,
    pub(crate) log: Log,
}

/// A change to the active pet, at one moment.
pub(crate) struct Turn<'a> {
    pub game: &'a mut State,
    pub pet: &'a mut Pet,
    pub species: &'a Species,
    pub rules: &'a Rules,
    pub world: &'a World<'a>,
    pub calendar: Calendar,
    pub log: &'a mut Log,
}

/// What has come of a turn so far. None of it is saved.
#[derive(Default)]
pub(crate) struct Log {
    happenings: Vec<Happening>,
    /// Changes that no event reports, summed by cause.
    drifted: Vec<Change>,
    /// Whether something has changed that a mechanic may have to answer.
    pub unsettled: bool,
    /// Whether a pet has gained experience since levels were last settled.
    pub has_new_experience: bool,

    /// The stat that has just crossed a line that ends the pet's life, and what moved it.
    pub struck_down: Option<(Stat, CauseKind)>,
    /// The work done so far, in rough units, for a caller that must not take long.
    pub effort: usize,
    /// Whether the owner is acting, and so will see what comes of it without a pop-up.
    pub visiting: bool,
    pub actor: Actor,
}

impl Log {
    fn emit(&mut self, at: Timestamp, pet: Option<&Pet>, mut event: Event) {
        event.pet = event.pet.or(pet.map(|pet| pet.id));
        self.unsettled = true;
        self.happenings.push(Happening { at, event });
    }
}

impl Game {
    /// Fails if the game's rules or species are not installed.
    pub fn turn<'a>(&'a mut self, world: &'a World) -> Result<GameTurn<'a>, Refusal> {
        self.rules_in(world)?;
        self.check_the_species(world)?;
        self.turn_of_the_household(world)
    }

    /// Needs only the rules, so that another pet can take the place of one whose species is missing.
    pub fn turn_of_the_household<'a>(
        &'a mut self,
        world: &'a World,
    ) -> Result<GameTurn<'a>, Refusal> {
        let rules = self.rules_in(world)?;
        let calendar = Calendar::at(self.state.seen, &world.zone, world.options.bedtime);
        let mut turn = GameTurn {
            game: &mut self.state,
            pet: &mut self.pet,
            rules,
            world,
            calendar,
            log: Log::default(),
        };
        turn.conform();
        Ok(turn)
    }
}

impl GameTurn<'_> {
    pub fn scene(&self) -> GameScene<'_> {
        let Self { rules, world, calendar, .. } = *self;
        GameScene { rules, game: self.game, pet: self.pet.as_ref(), world, calendar }
    }

    pub(crate) fn with_pet(&mut self) -> Result<Turn<'_>, Refusal> {
        let Self { rules, world, calendar, .. } = *self;
        let pet = self.pet.as_mut().ok_or_else(no_pet)?;
        let species = world.library.species(&pet.species).ok_or_else(no_pet)?;
        Ok(Turn { game: self.game, pet, species, rules, world, calendar, log: &mut self.log })
    }

    /// The pet, unless something stands in the way of doing anything at all with it.
    pub(crate) fn within_reach(&mut self) -> Result<Turn<'_>, Refusal> {
        self.scene().within_reach()?;
        self.with_pet()
    }

    pub(crate) fn emit(&mut self, event: Event) {
        self.log.emit(self.game.seen, self.pet.as_ref(), event);
    }

    /// What has happened since this was last asked.
    pub(crate) fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.log.happenings)
    }

    /// Ends the turn, with what happened in it.
    pub fn finish(mut self) -> Vec<Happening> {
        self.settle();
        if !self.log.drifted.is_empty() {
            let changes = std::mem::take(&mut self.log.drifted);
            self.emit(Event { changes, ..Event::bare(EventKind::Changed) });
        }
        self.log.happenings
    }
}

impl Turn<'_> {
    pub fn scene(&self) -> Scene<'_> {
        let Self { rules, species, world, calendar, .. } = *self;
        Scene { rules, game: self.game, pet: self.pet, species, world, calendar }
    }

    /// The active pet, or a resting one.
    pub fn pet_with(&mut self, id: PetId) -> Option<&mut Pet> {
        [&mut *self.pet]
            .into_iter()
            .chain(&mut self.game.household.resting)
            .find(|pet| pet.id == id)
    }

    /// Notes that there is something new to see.
    pub fn discover(&mut self) {
        if self.rules.growth.as_ref().is_some_and(|it| it.novelty_within.is_some()) {
            self.game.progress.last_discovery = self.game.now;
        }
    }

    /// The table in which a timer is kept.
    fn timers_for(&mut self, timer: Timer) -> &mut Timers {
        if timer.is_the_owners() { &mut self.game.timers } else { &mut self.pet.timers }
    }

    pub fn set_timer(&mut self, timer: Timer, wait: Span) {
        let at = self.game.now + wait;
        self.timers_for(timer).set(timer, at);
    }

    /// Keeps a repeating timer going, and brings it in if its period has been shortened.
    pub fn keep_timer(&mut self, timer: Timer, period: Span) {
        if self.scene().left_on(timer).is_none_or(|left| left > period) {
            self.set_timer(timer, period);
        }
    }

    pub fn emit(&mut self, event: Event) {
        self.log.emit(self.game.seen, Some(self.pet), event);
    }
}
