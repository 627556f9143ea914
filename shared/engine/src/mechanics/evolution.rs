//! `[evolution]`: a loyal pet and the items of one recipe become another species.

use crate::{
    Done, Event, GameTurn, Library, OnceId, Recipe, Scene, Species,
    actions::wear,
    mechanics::Mechanic,
    mechanics::rules::Checker,
    refusals::{not_found, not_now},
};
use pocketkin_language::{Message, message, translated};
use pocketkin_notation::names;
use pocketkin_protocol::{Cue, EventKind, Pet, Refusal, Stat, build, *};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evolving {
    bond: u32,
    /// Whether the pet stays itself. If not, it becomes a fresh egg.
    keeps_pet: bool,
    /// Whether a form that the owner has never had is only hinted at, and more ways lead to it.
    #[serde(default)]
    pub hinted: bool,
}

/// A recipe whose species is installed, with what it still lacks.
struct Way<'a> {
    items: &'a BTreeMap<String, u32>,
    into: &'a Species,
    missing: Vec<Message>,
    is_secret: bool,
    hints: Vec<Message>,
}

impl Evolving {
    fn ways<'a>(&self, scene: &Scene, species: &'a Species, library: &'a Library) -> Vec<Way<'a>> {
        let way = |recipe: &'a Recipe| {
            let into = library.species(&recipe.into)?;
            let is_secret = self.hinted && !scene.game.household.kept.contains(&into.id);
            let mut missing = vec![];
            if scene.bond() < self.bond.into() {
                missing.push(message!("evolution-needs-bond", bond = self.bond));
            }
            if scene.rules.growth.is_some()
                && !recipe.raised.is_empty()
                && !recipe.raised.contains(&scene.pet.raising.upbringing())
            {
                missing.push(message!(
                    "evolution-needs-upbringing",
                    upbringing = Message::or(&recipe.raised)
                ));
            }
            let short_of = |items: &BTreeMap<String, u32>| -> Vec<_> {
                let short = |(item, needed): (&String, &u32)| {
                    let count = needed.saturating_sub(scene.game.bag.count(item));
                    (count > 0).then(|| {
                        message!("evolution-needs-items", count, item = library.item_name(item))
                    })
                };
                items.iter().filter_map(short).collect()
            };
            missing.extend(short_of(&recipe.items));
            let others = recipe.or.iter().filter(|_| self.hinted);
            let hints = [&recipe.hint].into_iter().chain(others.clone().map(|it| &it.hint));
            let hints: Vec<_> =
                hints.filter(|it| self.hinted && !it.is_empty()).map(|it| scene.fill(it)).collect();
            // An alternative has conditions of its own, in the place of the bond and the upbringing.
            let open = others
                .into_iter()
                .find(|it| it.when.holds(scene) && short_of(&it.items).is_empty());
            Some(match open.filter(|_| !missing.is_empty()) {
                Some(other) => Way { items: &other.items, into, missing: vec![], is_secret, hints },
                None => Way { items: &recipe.items, into, missing, is_secret, hints },
            })
        };
        species.evolve.iter().filter_map(way).collect()
    }
}

/// The way that is open, or of several the one that is named.
fn choose<'a>(
    mut ways: Vec<Way<'a>>,
    wanted: Option<&str>,
    name: &str,
) -> Result<Way<'a>, Refusal> {
    if ways.is_empty() {
        return Err(not_now(message!("evolution-none", name)));
    }
    if let Some(wanted) = wanted {
        let named = ways.iter().map(|way| (way.into.id.as_str(), way.into));
        let id = names::find("evolution", wanted, named).map_err(not_found)?;
        ways.retain(|way| way.into.id == id);
    }

    let (mut ready, closed): (Vec<_>, Vec<_>) =
        ways.into_iter().partition(|way| way.missing.is_empty());
    if ready.is_empty() {
        let lacks = closed.iter().map(|way| {
            let missing = Message::and(&way.missing);
            match way.is_secret {
                true => message!("evolution-not-ready-for-a-secret", name, missing),
                false => message!("evolution-not-ready", species = way.into, name, missing),
            }
        });
        let mut lacks: Vec<_> = lacks.collect();
        lacks.dedup();
        return Err(not_now(Message::clauses(lacks)));
    }

    // The owner cannot be asked to name a secret.
    ready.sort_by_key(|way| !way.is_secret);
    if ready.len() > 1 && wanted.is_none() && !ready[0].is_secret {
        return Err(not_now(message!(
            "evolution-name-one",
            species = Message::or(ready.iter().map(|way| way.into))
        )));
    }
    Ok(ready.swap_remove(0))
}

impl Mechanic for Evolving {
    fn check(&self, check: &mut Checker) {
        check.stats("evolution", &[Stat::Bond]);
        check.require(
            check.rules.shop.is_some(),
            "evolution",
            message!("rules-evolution-needs-shop"),
        );
    }

    fn show_pet(&self, scene: &Scene, pet: &mut Pet) {
        let shown = |way: Way| {
            build!(Evolution {
                species: way.into.id.clone(),
                name: translated(&way.into.name),
                missing: way.missing.iter().map(Message::to_string).collect(),
                secret: way.is_secret,
                hints: way.hints.iter().map(Message::to_string).collect()
            })
        };
        pet.evolutions =
            self.ways(scene, scene.species, scene.world.library).into_iter().map(shown).collect();
    }
}

pub fn evolve(whole: &mut GameTurn, wanted: Option<&str>) -> Done {
    let rules = whole.rules.evolution.as_ref().ok_or_else(|| whole.rules.lacks("evolution"))?;
    let turn = &mut whole.within_reach()?;
    let name = turn.pet.name.clone();
    let ways = rules.ways(&turn.scene(), turn.species, turn.world.library);
    let Way { items, into, .. } = choose(ways, wanted, &name)?;
    turn.visit(None);
    turn.discover();
    let former = turn.figure();
    let once = OnceId::named(format_args!("evolve:{}:{}", turn.pet.id, into.id));
    turn.once(once.clone(), |turn| {
        for (item, count) in items {
            turn.game.bag.take(item, *count);
        }
        if !rules.keeps_pet {
            turn.game.receive_an_egg(turn.rules, &into.egg_item);
        }
    });
    if turn.pet.wearing != into.accessory_item || !rules.keeps_pet {
        wear::undress(turn);
    }

    let mut done = Event { cue: Some(Cue::Grow), audible: true, ..Event::bare(EventKind::Evolved) };
    done.former = Some(former);
    done.species = Some(into.id.clone());
    done.pet = Some(turn.pet.id);
    done.once = Some(once);
    if rules.keeps_pet {
        turn.pet.species = into.id.clone();
        turn.species = into;
        turn.game.household.kept.insert(into.id.clone());
        done.text = message!("evolution-done", name, species = into);
        turn.pet.raising.remember(&done.text);
        done.speech = turn.speak("evolved");
    } else {
        turn.game.household.met.insert(into.id.clone());
        done.text = message!("evolution-egg", name, species = into);
        whole.game.round = None;
        if let Some(pet) = whole.pet.take() {
            whole.game.household.take_in(crate::Pet { is_gone: true, ..pet });
        }
    }
    Ok(done)
}
