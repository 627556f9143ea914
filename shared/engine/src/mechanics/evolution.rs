//! `[evolution]`: a loyal pet and the items of one recipe become another species.

use super::Mechanic;
use crate::{Done, Recipe, Scene, Species, Turn, not_found, not_now, rules::Checker, turn::event};
use pocketkin_notation::{names, text::list};
use pocketkin_protocol::*;
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evolving {
    bond: u32,
    /// Whether the pet stays itself. If not, it becomes a fresh egg.
    keeps_pet: bool,
}

impl Evolving {
    /// Each recipe whose species is installed, with what it still lacks.
    fn ways<'a>(&self, scene: &Scene, species: &'a Species) -> Vec<(&'a Recipe, Evolution)> {
        let library = scene.world.library;
        let way = |recipe: &'a Recipe| {
            let mut missing = Vec::from_iter(
                (scene.bond() < self.bond.into()).then(|| format!("bond {}", self.bond)),
            );
            if scene.rules.growth.is_some()
                && !recipe.raised.is_empty()
                && !recipe.raised.contains(&scene.pet.raising.upbringing())
            {
                missing.push(format!("a {} upbringing", list(&recipe.raised, "or")));
            }
            let short = recipe
                .items
                .iter()
                .map(|(item, count)| (item, count.saturating_sub(scene.owned(item))));
            missing.extend(
                short
                    .filter(|(_, count)| *count > 0)
                    .map(|(item, count)| format!("{count} more {}", library.item_name(item))),
            );
            Some((
                recipe,
                build!(Evolution {
                    species: recipe.into.clone(),
                    name: library.species(&recipe.into)?.name.clone(),
                    missing
                }),
            ))
        };
        species.evolve.iter().filter_map(way).collect()
    }
}

impl Mechanic for Evolving {
    fn check(&self, check: &mut Checker) {
        check.stats("evolution", &[Stat::Bond]);
        check.require(check.rules.shop.is_some(), "evolution", "evolution needs a [shop] section");
    }

    fn show(&self, scene: &Scene, _: &mut Status, pet: &mut Pet) {
        pet.evolutions = self.ways(scene, scene.species).into_iter().map(|(_, way)| way).collect();
    }
}

impl Turn<'_> {
    pub fn evolve(&mut self, wanted: Option<&str>) -> Done {
        let rules = self.rules.evolution.as_ref().ok_or_else(|| self.rules.lacks("evolution"))?;
        self.scene().within_reach()?;
        let (name, mut ways) =
            (self.game.pet.name.clone(), rules.ways(&self.scene(), self.species));
        if let Some(wanted) = wanted.filter(|_| !ways.is_empty()) {
            let named = ways.iter().map(|(_, way)| (way.species.as_str(), way.name.as_str()));
            let id = names::find("evolution", wanted, named).map_err(not_found)?.to_owned();
            ways.retain(|(_, way)| way.species == id);
        }
        let ready: Vec<_> = ways.iter().filter(|(_, way)| way.missing.is_empty()).collect();
        let recipe = match ready[..] {
            _ if ways.is_empty() => return Err(not_now(format!("{name} has no further form"))),
            [] => {
                let lacks = ways.iter().map(|(_, way)| {
                    format!("to become a {}, {name} needs {}", way.name, list(&way.missing, "and"))
                });
                return Err(not_now(lacks.collect::<Vec<_>>().join("; ")));
            }
            [(recipe, _)] => *recipe,
            [(recipe, _), ..] if wanted.is_some() => *recipe,
            _ => {
                return Err(not_now(format!(
                    "name one: {}",
                    list(ready.iter().map(|(_, way)| &way.name), "or")
                )));
            }
        };
        let into =
            self.world.library.species(&recipe.into).ok_or_else(|| not_found(&recipe.into))?;
        self.visit(None);
        recipe.items.iter().for_each(|(item, count)| self.take_from_bag(item, *count));
        if self.game.pet.wearing != into.accessory_item || !rules.keeps_pet {
            self.undress();
        }
        let mut done = event(EventKind::Evolved, format!("{name} evolved into a {}!", into.name));
        if rules.keeps_pet {
            (self.game.pet.species, self.species) = (into.id.clone(), into);
            self.game.household.kept.insert(into.id.clone());
            self.game.pet.raising.remember(&done.text);
            done.speech = self.speak("evolved");
        } else {
            self.put_in_bag(&into.egg_item, 1);
            self.game.household.met.insert(into.id.clone());
            (self.game.household.vacant, self.game.round) = (true, None);
            done.text = format!(
                "{name} evolved into a {} egg! It is in the bag, ready to hatch.",
                into.name
            );
        }
        (done.cue, done.audible) = (Some(Cue::Grow), true);
        Ok(done)
    }
}
