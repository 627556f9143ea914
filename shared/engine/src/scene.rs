//! A game seen together with its rules and its species.

use crate::{
    Game, Pet, Rules, Species, World,
    calendar::{self, Calendar},
    timers::{GameTime, Timer},
};
use jiff::Timestamp;
use pocketkin_notation::Span;
use pocketkin_protocol::{ErrorCode, Refusal};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Game,
    pub rules: &'a Rules,
    pub(crate) pet: &'a Pet,
    pub(crate) species: &'a Species,
    pub(crate) world: &'a World<'a>,
    pub(crate) calendar: Calendar,
}

impl Game {
    /// Fails if the game's rules or species are not installed.
    pub fn scene<'a>(&'a self, world: &'a World) -> Result<Scene<'a>, Refusal> {
        let (rules, species) = self.requirements(world)?;
        let calendar = Calendar::at(self.seen, &world.zone, world.options.bedtime);
        Ok(Scene { game: self, rules, pet: &self.pet, species, world, calendar })
    }

    pub(crate) fn requirements<'a>(
        &self,
        world: &World<'a>,
    ) -> Result<(&'a Rules, &'a Species), Refusal> {
        let missing = |what: &str, id: &str| {
            let (name, id) = (&self.pet.name, id.escape_debug());
            let why = format!("the {what} `{id}` is missing; {name} stands still until it is back");
            Refusal::new(ErrorCode::NOT_FOUND, why)
        };
        let rules =
            world.library.rules(&self.rules).ok_or_else(|| missing("rule set", &self.rules))?;
        let species = world.library.species(&self.pet.species);
        Ok((rules, species.ok_or_else(|| missing("species", &self.pet.species))?))
    }
}

impl Scene<'_> {
    /// Whether time passes for the pet.
    pub(crate) fn is_running(&self) -> bool {
        !self.game.paused && self.game.ending.is_none() && !self.game.household.vacant
    }

    /// When something next changes by itself.
    pub fn next_deadline(&self) -> Timestamp {
        let timer = self.pet.timers.next().filter(|_| self.is_running());
        timer.map_or(self.calendar.until, |(at, _)| self.wall(at).min(self.calendar.until))
    }

    pub(crate) fn wall(&self, at: GameTime) -> Timestamp {
        calendar::after(self.game.seen, at - self.game.now)
    }

    pub(crate) fn left_on(&self, timer: Timer) -> Option<Span> {
        self.pet.timers.get(timer).map(|at| at - self.game.now)
    }
}
