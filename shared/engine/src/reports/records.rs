//! A game's claims on the hall of fame.

use crate::{Game, Library, Pet, Points, state::game::State};
use pocketkin_protocol::{Outcome, Record, build};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Life {
    name: String,
    age: Points,
    level: u32,
    outcome: Option<Outcome>,
}

impl Life {
    fn of(pet: &Pet, outcome: Option<Outcome>) -> Self {
        Self { name: pet.name.clone(), age: pet.age, level: pet.level, outcome }
    }
}

impl State {
    pub fn close_life(&mut self, pet: &Pet, outcome: Outcome) {
        if self.best_life.as_ref().is_none_or(|best| best.age < pet.age) {
            self.best_life = Some(Life::of(pet, Some(outcome)));
        }
    }
}

impl Game {
    pub fn records(&self, library: &Library) -> Vec<Record> {
        let ageing = library.rules(&self.rules).and_then(|rules| rules.age.as_ref());
        let resting = self.state.household.resting().map(|pet| Life::of(pet, None));
        let lives = self
            .pet
            .iter()
            .map(|pet| Life::of(pet, self.outcome()))
            .chain(resting)
            .chain(self.state.best_life.clone());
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
