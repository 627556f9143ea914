//! A game's claims on the hall of fame.

use crate::{Game, Library, Pet, Points};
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

impl Game {
    pub(crate) fn close_life(&mut self, outcome: Outcome) {
        if self.best_life.as_ref().is_none_or(|best| best.age < self.pet.age) {
            self.best_life = Some(Life::of(&self.pet, Some(outcome)));
        }
    }

    pub fn records(&self, library: &Library) -> Vec<Record> {
        let ageing = library.rules(&self.rules).and_then(|rules| rules.age.as_ref());
        let resting = self.household.resting().map(|pet| Life::of(pet, None));
        let lives = [Life::of(&self.pet, self.outcome())]
            .into_iter()
            .chain(resting)
            .chain(self.best_life.clone());
        let record = |life: Life| {
            build!(Record {
                pet: life.name,
                owner: self.owner.clone(),
                rules: self.rules.clone(),
                age: life.age.as_f64(),
                age_unit: ageing.map(|ageing| ageing.unit.clone()).unwrap_or_default(),
                level: life.level,
                outcome: life.outcome,
                cheated: self.cheated,
            })
        };
        lives.map(record).collect()
    }
}
