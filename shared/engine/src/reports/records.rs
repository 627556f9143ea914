//! A game's claims on the hall of fame.

use crate::{Game, Library, Pet, PetId, Points, merging::rules::Member, state::game::State};
use pocketkin_protocol::{Outcome, Record, build};
use serde::{Deserialize, Serialize};

/// A pet that is reborn and left alone can live many lives. The shortest make way.
const MOST_LIVES: usize = 1000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Life {
    pet: PetId,
    /// How many lives that pet had had before.
    rebirths: u32,
    name: String,
    age: Points,
    level: u32,
    outcome: Option<Outcome>,
}

impl Life {
    fn of(pet: &Pet, outcome: Option<Outcome>) -> Self {
        let Pet { id, rebirths, age, level, .. } = *pet;
        Self { pet: id, rebirths, name: pet.name.clone(), age, level, outcome }
    }

    /// Whether its end has given way to care on another machine.
    fn goes_on_in(&self, pet: &Pet) -> bool {
        self.pet == pet.id && self.rebirths >= pet.rebirths && self.outcome != Some(Outcome::Won)
    }
}

impl Member for Life {
    fn key(&self) -> String {
        format!("{}.{}", self.pet, self.rebirths)
    }
}

impl State {
    pub fn close_life(&mut self, pet: &Pet, outcome: Outcome) {
        let life = Life::of(pet, Some(outcome));
        self.lives.retain(|earlier| (earlier.pet, earlier.rebirths) != (life.pet, life.rebirths));
        self.lives.push(life);

        if self.lives.len() > MOST_LIVES
            && let Some(shortest) = (0..self.lives.len()).min_by_key(|index| self.lives[*index].age)
        {
            self.lives.remove(shortest);
        }
    }
}

impl Game {
    pub fn records(&self, library: &Library) -> Vec<Record> {
        let ageing = library.rules(&self.rules).and_then(|rules| rules.age.as_ref());
        let resting = self.state.household.resting().map(|pet| Life::of(pet, None));
        let mut ended = self.state.lives.clone();
        ended.retain(|life| !self.pets().any(|pet| life.goes_on_in(pet)));
        let lives =
            self.pet.iter().map(|pet| Life::of(pet, self.outcome())).chain(resting).chain(ended);
        let record = |life: Life| {
            build!(Record {
                pet: life.name,
                owner: self.state.owner.clone(),
                rules: self.rules.clone(),
                age: life.age.as_f64(),
                age_unit: ageing.map(|ageing| ageing.unit.clone()).unwrap_or_default(),
                level: life.level,
                outcome: life.outcome,
                cheated: self.state.cheated,
            })
        };
        lives.map(record).collect()
    }
}
