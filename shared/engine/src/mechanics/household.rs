//! The owner's pets: one is active, and the others rest unchanged.

use crate::{
    Done, Game, Pet, Scene, Turn, not_found, not_now,
    timers::{GameTime, Timer},
    turn::event,
};
use pocketkin_notation::{names, text};
use pocketkin_protocol::{
    Cue, Event, EventKind, Outcome, PetEntry, Refusal, RestingPet, Stage, Stat, build,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const MOST_PETS: usize = 500;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Household {
    /// Whether the active pet has turned into an egg, so that there is none.
    pub vacant: bool,
    resting: Vec<Resting>,
    /// The ids of the species that have been met, and of those that have been owned.
    pub met: BTreeSet<String>,
    pub kept: BTreeSet<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Resting {
    since: GameTime,
    pet: Pet,
}

impl Household {
    pub fn resting(&self) -> impl Iterator<Item = &Pet> {
        self.resting.iter().map(|resting| &resting.pet)
    }
}

impl Game {
    /// The active pet's place comes first, even if it is gone.
    pub fn pets(&self) -> impl Iterator<Item = &Pet> {
        [&self.pet].into_iter().chain(self.household.resting())
    }

    /// Numbered as `pets` lists them.
    pub(crate) fn resting_pets(&self) -> Vec<RestingPet> {
        let entry = |(number, pet): (usize, &Pet)| {
            build!(RestingPet { number, name: pet.name.clone(), species: pet.species.clone() })
        };
        (if self.pet_is_gone() { 1 } else { 2 }..)
            .zip(self.household.resting())
            .map(entry)
            .collect()
    }

    fn pet_is_gone(&self) -> bool {
        self.household.vacant
            || self.ending.as_ref().is_some_and(|ending| ending.outcome != Outcome::Won)
    }
}

impl Scene<'_> {
    /// Whether the game can go on after losing its pet.
    pub(crate) fn has_a_successor(&self) -> bool {
        self.game.pet_is_gone()
            && (!self.game.household.resting.is_empty() || self.eggs().next().is_some())
    }

    fn eggs(&self) -> impl Iterator<Item = &crate::Item> {
        let items = self.game.bag.keys().filter_map(|id| self.world.library.item(id));
        items.filter(|item| item.hatches.is_some())
    }

    pub fn pet_entries(&self) -> Vec<PetEntry> {
        let gone = self.game.pet_is_gone();
        let entry = |(number, pet): (usize, &Pet)| {
            let species = self.world.library.species(&pet.species);
            let stage = if self.rules.growth.is_some() { pet.stage } else { Stage::Adult };
            build!(PetEntry {
                number,
                name: pet.name.clone(),
                species: pet.species.clone(),
                species_name: species.map_or(&pet.species, |species| &species.name).clone(),
                look: species
                    .map_or("egg", |species| species.look(stage, pet.raising.upbringing()))
                    .to_owned(),
                level: pet.level,
                bond: pet.stat(Stat::Bond).as_f64(),
                next_level: self.rules.levels.as_ref().map(|it| it.cost_after(pet.level)),
                stats: self.rules.stats.iter().map(|(it, _)| (it, pet.stat(it).as_f64())).collect(),
                active: number == 1 && !gone,
                novelties: pet
                    .raising
                    .novelties
                    .iter()
                    .map(|line| self.fill_with(line, &[("name", &pet.name)]))
                    .collect(),
            })
        };
        (1..).zip(self.game.pets().skip(gone.into())).map(entry).collect()
    }
}

impl Turn<'_> {
    fn permit_a_change_of_pet(&self) -> Result<(), Refusal> {
        if self.game.paused || !self.game.pet_is_gone() {
            self.scene().in_play()?;
        }
        Ok(self.scene().at_home()?)
    }

    fn make_active(&mut self, mut pet: Pet) -> Result<(), Refusal> {
        let missing = || {
            not_found(format!("the species `{}` is missing; import its pack again", pet.species))
        };
        self.species = self.world.library.species(&pet.species).ok_or_else(missing)?;
        // These belong to the owner, not to a pet.
        for timer in [Timer::Attention, Timer::News] {
            pet.timers.clear(timer);
            self.game.pet.timers.get(timer).inspect(|at| pet.timers.set(timer, *at));
        }
        let gone = self.game.pet_is_gone();
        if let Some(ending) = self.game.ending.take() {
            self.game.close_life(ending.outcome);
        }
        let old = std::mem::replace(&mut self.game.pet, pet);
        self.game
            .household
            .resting
            .extend((!gone).then_some(Resting { since: self.game.now, pet: old }));
        (self.game.household.vacant, self.game.round, self.visiting) = (false, None, true);
        self.forget_absence();
        Ok(())
    }

    pub fn hatch_the_only_egg(&mut self) -> Done {
        let eggs: Vec<_> = self.scene().eggs().map(|egg| egg.id.clone()).collect();
        match &eggs[..] {
            [] => Err(not_now("there is no egg in the bag; taming a wild creature gives one")),
            [only] => self.hatch(only),
            _ => Err(crate::invalid(format!("say which egg: {}", text::list(&eggs, "or")))),
        }
    }

    pub fn hatch(&mut self, wanted: &str) -> Done {
        self.permit_a_change_of_pet()?;
        let library = self.world.library;
        let eggs: Vec<_> = self
            .game
            .bag
            .keys()
            .filter_map(|id| {
                Some((id.clone(), library.species(library.item(id)?.hatches.as_ref()?)?))
            })
            .collect();
        let by_species = names::find(
            "egg",
            wanted,
            eggs.iter().map(|(id, species)| (id.as_str(), species.name.as_str())),
        );
        let id = by_species.map(str::to_owned).or_else(|_| self.scene().find_in_bag(wanted))?;
        let (_, species) =
            eggs.iter().find(|(egg, _)| *egg == id).ok_or_else(|| not_now("that is not an egg"))?;
        if self.game.household.resting.len() + 1 >= MOST_PETS {
            return Err(not_now(format!("a save holds at most {MOST_PETS} pets")));
        }
        self.make_active(Pet::new(&species.name, species, None, self.calendar.date)?)?;
        self.take_from_bag(&id, 1);
        self.welcome_hatchling();
        let mut hatched = self.announce_hatchling();
        hatched.text = format!("{} {}", hatched.text, self.scene().tell("event", "unnamed"));
        Ok(hatched)
    }

    /// A picky pet can be lost to three meals that it did not want, so its owner is told at once.
    pub(crate) fn announce_hatchling(&mut self) -> Event {
        let mut hatched = self.narrate(EventKind::Hatched, "hatched", Cue::Grow);
        if self.scene().eats_only_its_own_food() {
            hatched.title = Some(hatched.text.clone());
            let food = self.world.library.item_name(&self.species.food_item);
            hatched.text = format!(
                "{} {}",
                hatched.text,
                self.scene().tell_with("item", "picky", &[("item", &food)])
            );
        }
        hatched
    }

    pub fn switch_pet(&mut self, wanted: &str) -> Done {
        self.permit_a_change_of_pet()?;
        let entries = self.scene().pet_entries();
        let numbers: Vec<_> = entries.iter().map(|entry| entry.number.to_string()).collect();
        let named = numbers
            .iter()
            .zip(&entries)
            .map(|(number, entry)| (number.as_str(), entry.name.as_str()));
        let number = names::find("pet", wanted, named)
            .map_err(|why| not_found(format!("{why} (`pocketkin pets` lists them)")))?;
        let place = numbers.iter().position(|known| known == number).unwrap_or(0);
        let Some(index) = place.checked_sub((!self.game.pet_is_gone()).into()) else {
            return Err(not_now(format!("{} is the active pet already", self.game.pet.name)));
        };
        let Resting { since, mut pet } = self.game.household.resting.remove(index);
        pet.timers.postpone(self.game.now - since, |_| true);
        self.make_active(pet)?;
        self.conform_stats();
        let mut done = event(EventKind::Action, format!("{} is with you now.", self.game.pet.name));
        (done.speech, done.cue) = (self.speak("welcome"), Some(Cue::Greet));
        Ok(done)
    }
}
