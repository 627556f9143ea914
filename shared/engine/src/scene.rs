//! A game seen together with its rules. Looking changes nothing.

use crate::{
    Game, Pet, PetId, Rules, Species, World,
    calendar::{self, Calendar},
    refusals::not_found,
    state::{
        game::State,
        timers::{GameTime, Timer},
    },
};
use jiff::Timestamp;
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_notation::Span;
use pocketkin_protocol::Refusal;

/// The whole game, which has perhaps no active pet.
#[derive(Clone, Copy)]
pub struct GameScene<'a> {
    pub rules: &'a Rules,
    pub(crate) game: &'a State,
    pub(crate) pet: Option<&'a Pet>,
    pub(crate) world: &'a World<'a>,
    pub(crate) calendar: Calendar,
}

/// The game around its active pet.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) game: &'a State,
    pub(crate) pet: &'a Pet,
    pub(crate) species: &'a Species,
    pub(crate) world: &'a World<'a>,
    pub(crate) calendar: Calendar,
}

impl Game {
    /// Fails if the game's rules or species are not installed.
    pub fn scene<'a>(&'a self, world: &'a World) -> Result<GameScene<'a>, Refusal> {
        let scene = self.scene_of_the_household(world)?;
        self.check_the_species(world)?;
        Ok(scene)
    }

    /// Needs only the rules, so that a missing species does not hide the other pets.
    pub fn scene_of_the_household<'a>(
        &'a self,
        world: &'a World,
    ) -> Result<GameScene<'a>, Refusal> {
        let calendar = Calendar::at(self.state.seen, &world.zone, world.options.bedtime);
        Ok(GameScene {
            rules: self.rules_in(world)?,
            game: &self.state,
            pet: self.pet.as_ref(),
            world,
            calendar,
        })
    }

    pub(crate) fn rules_in<'a>(&self, world: &World<'a>) -> Result<&'a Rules, Refusal> {
        world.library.rules(&self.rules).ok_or_else(|| {
            let id = self.rules.escape_debug().to_string();
            not_found(match &self.pet {
                Some(pet) => message!("missing-rules", id, name = pet.name),
                None => message!("missing-rules-and-no-pet", id),
            })
        })
    }

    pub(crate) fn check_the_species(&self, world: &World) -> Result<(), Refusal> {
        match &self.pet {
            Some(pet) if world.library.species(&pet.species).is_none() => {
                let id = pet.species.escape_debug().to_string();
                Err(not_found(message!("missing-species", id, name = pet.name)))
            }
            _ => Ok(()),
        }
    }
}

impl<'a> GameScene<'a> {
    pub fn with_pet(self) -> Option<Scene<'a>> {
        let Self { rules, game, pet, world, calendar } = self;
        let (pet, species) = (pet?, world.library.species(&pet?.species)?);
        Some(Scene { rules, game, pet, species, world, calendar })
    }

    /// The active pet, if there is one, and then the resting ones.
    pub(crate) fn pets(&self) -> impl Iterator<Item = &'a Pet> + use<'a> {
        self.pet.into_iter().chain(self.game.household.resting())
    }

    pub(crate) fn pet_with(&self, id: PetId) -> Option<&'a Pet> {
        self.pets().find(|pet| pet.id == id)
    }

    /// Whether time passes for a pet.
    pub(crate) fn is_running(&self) -> bool {
        self.pet.is_some() && !self.game.paused && self.game.ending.is_none()
    }

    /// The first that is due, of the pet's and the owner's.
    pub(crate) fn next_timer(&self) -> Option<(GameTime, Timer)> {
        [self.pet?.timers.next(), self.game.timers.next()].into_iter().flatten().min()
    }

    /// When something next changes by itself.
    pub fn next_deadline(&self) -> Timestamp {
        let timer = self.next_timer().filter(|_| self.is_running());
        timer.map_or(self.calendar.until, |(at, _)| self.wall(at).min(self.calendar.until))
    }

    /// A line from a pack, with the pet's name in the place of `{name}`.
    pub(crate) fn fill(&self, line: &str) -> Message {
        let name = self.pet.map_or_else(|| message!("word-your-pet"), |pet| pet.name.to_message());
        Message::line(line).with("name", &name)
    }

    pub(crate) fn wall(&self, at: GameTime) -> Timestamp {
        calendar::after(self.game.seen, at - self.game.now)
    }
}

impl<'a> Scene<'a> {
    pub(crate) fn whole(self) -> GameScene<'a> {
        let Self { rules, game, pet, world, calendar, .. } = self;
        GameScene { rules, game, pet: Some(pet), world, calendar }
    }

    pub(crate) fn left_on(&self, timer: Timer) -> Option<Span> {
        let timers = if timer.is_the_owners() { &self.game.timers } else { &self.pet.timers };
        timers.get(timer).map(|at| at - self.game.now)
    }

    pub(crate) fn fill(&self, line: &str) -> Message {
        self.whole().fill(line)
    }
}
