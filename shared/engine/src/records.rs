//! A game's claims on the hall of fame.

use crate::{Game, Library, Points};
use pocketkin_protocol::{Outcome, Record, build};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Life {
    name: String,
    age: Points,
    level: u32,
}

impl Game {
    fn life(&self) -> Life {
        Life { name: self.pet.name.clone(), age: self.pet.age, level: self.pet.level }
    }

    pub(crate) fn close_life(&mut self) {
        if self.best_life.as_ref().is_none_or(|best| best.age < self.pet.age) {
            self.best_life = Some(self.life());
        }
    }

    pub fn records(&self, library: &Library) -> Vec<Record> {
        let unit = library
            .rules(&self.rules)
            .and_then(|rules| rules.age.as_ref())
            .map(|age| age.unit.clone());
        let now = (self.life(), self.ending.as_ref().map(|ending| ending.outcome));
        let lives =
            [now].into_iter().chain(self.best_life.clone().map(|life| (life, Some(Outcome::Died))));
        let record = |(life, outcome): (Life, _)| {
            build!(Record {
                pet: life.name,
                owner: self.owner.clone(),
                rules: self.rules.clone(),
                age: life.age.as_f64(),
                age_unit: unit.clone().unwrap_or_default(),
                level: life.level,
                outcome,
                cheated: self.cheated,
            })
        };
        lives.map(record).collect()
    }
}
