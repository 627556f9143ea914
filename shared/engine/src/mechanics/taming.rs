//! The wild creature that lingers after an outing, and taming it.

use crate::{Done, Scene, Species, Turn, not_now, turn::event};
use pocketkin_protocol::{Cue, EventKind, MoveResult, Wild, build};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wildling {
    pub species: String,
    /// In percent. A tired creature is easier to tame.
    pub health: u8,
}

impl<'a> Scene<'a> {
    /// Its species, its lure, and the chance in 10,000.
    fn lingering(&self) -> Option<(&'a Species, &'a String, u64)> {
        let wild = self.game.wild.as_ref()?;
        let species = self.world.library.species(&wild.species)?;
        let rate = u64::from(species.capture_rate);
        Some((
            species,
            species.taming_item.as_ref()?,
            rate + rate * u64::from(100u8.saturating_sub(wild.health)) / 100,
        ))
    }

    pub(crate) fn lure_wanted(&self) -> Option<&'a String> {
        self.lingering().map(|(_, lure, _)| lure)
    }

    pub(crate) fn wild(&self) -> Option<Wild> {
        let (species, lure, chance) = self.lingering()?;
        Some(build!(Wild {
            species: species.id.clone(),
            name: species.name.clone(),
            look: species.look.clone(),
            lure: lure.clone(),
            lure_name: self.world.library.item_name(lure),
            chance: chance.min(10_000) as f64 / 100.0,
        }))
    }
}

impl Turn<'_> {
    pub fn tame(&mut self) -> Done {
        self.rules.outings.as_ref().ok_or_else(|| self.rules.lacks("taming"))?;
        let scene = self.scene();
        scene.in_play()?;
        scene.at_home()?;
        let nobody = || not_now("no wild creature is about; one lingers after `pocketkin outing`");
        let (species, lure, chance) = scene.lingering().ok_or_else(nobody)?;
        let (name, lure_name) = (species.name.clone(), self.world.library.item_name(lure));
        if scene.owned(lure) == 0 {
            return Err(not_now(format!(
                "the wild {name} wants {lure_name}; `pocketkin buy {lure}` gets one"
            )));
        }
        let (lure, egg) = (lure.clone(), species.egg_item.clone());
        self.take_from_bag(&lure, 1);
        let (text, cue, result) = if self.game.dice.chance(chance, 10_000) {
            self.game.wild = None;
            self.put_in_bag(&egg, 1);
            (
                format!("You tamed the wild {name}! Its egg is in the bag, ready to hatch."),
                Cue::Done,
                MoveResult::Win,
            )
        } else {
            (
                format!("The wild {name} took the {lure_name}, and is still thinking it over."),
                Cue::Refuse,
                MoveResult::Loss,
            )
        };
        let mut done = event(EventKind::Action, text);
        (done.cue, done.audible, done.result) = (Some(cue), true, Some(result));
        Ok(done)
    }
}
