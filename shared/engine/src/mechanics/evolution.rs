//! `[evolution]`: a loyal pet and the items of one recipe become another species.

use crate::{
    Done, Event, GameTurn, Library, OnceId, Recipe, Scene, Species,
    actions::wear,
    mechanics::Mechanic,
    mechanics::rules::Checker,
    refusals::{not_found, not_now},
    turn::Turn,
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
        let mut ways: Vec<_> = species.evolve.iter().filter_map(way).collect();
        let had = self.forms(scene);
        ways.retain(|way| had.iter().all(|form| form.id != way.into.id));
        ways
    }

    /// The other forms that the pet has had. One from an earlier release kept no list, but can only
    /// have come one way.
    fn forms<'a>(&self, scene: &Scene<'a>) -> Vec<&'a Species> {
        if !self.keeps_pet {
            return vec![];
        }
        let library = scene.world.library;
        let mut forms = library.earlier_forms(&scene.species.id);
        forms.retain(|form| {
            scene.pet.inborn.is_none() && scene.game.household.kept.contains(&form.id)
        });
        forms.extend(scene.pet.forms.iter().filter_map(|id| library.species(id)));
        forms.retain(|form| form.id != scene.species.id);
        forms.sort_by_key(|form| &form.id);
        forms.dedup_by_key(|form| &form.id);
        forms
    }
}

/// The way that is open, or of several the one that is named.
fn choose<'a>(
    mut ways: Vec<Way<'a>>,
    wanted: Option<&str>,
    name: &str,
    way_back: Option<Message>,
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
        lacks.extend(way_back);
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
        let library = scene.world.library;
        let ways = self.ways(scene, scene.species, library);
        // Nobody can choose between two surprises.
        let is_a_choice = ways.iter().filter(|way| way.missing.is_empty()).count() > 1;

        for way in ways {
            let takes = way.items.iter().map(|(item, count)| {
                message!("count-of-item", count, item = library.item_name(item))
            });
            let mut shown = describe(scene, way.into);
            shown.secret = way.is_secret && !(is_a_choice && way.missing.is_empty());
            shown.missing = way.missing.iter().map(Message::to_string).collect();
            shown.hints = way.hints.iter().map(Message::to_string).collect();
            shown.takes = Message::and(takes).to_string();
            shown.for_good = !self.keeps_pet;
            pet.evolutions.push(shown);
        }
        pet.forms = self.forms(scene).into_iter().map(|form| describe(scene, form)).collect();
    }
}

fn describe(scene: &Scene, species: &Species) -> Evolution {
    let stage = scene.whole().stage_of(scene.pet);
    let look = species.look(stage, scene.pet.raising.upbringing()).into();
    let coat = scene.pet.own_coat().cloned();
    build!(Evolution {
        species: species.id.clone(),
        name: translated(&species.name),
        description: translated(&species.description),
        figure: build!(Figure { look, stage, rare: scene.pet.rare, coat }),
    })
}

/// The pet stays itself, and can come back to the form that it leaves.
fn take_the_form<'a>(turn: &mut Turn<'a>, into: &'a Species) {
    if turn.pet.wearing != into.accessory_item {
        wear::undress(turn);
    }
    let left = std::mem::replace(&mut turn.pet.species, into.id.clone());
    // Both, since another machine may meanwhile have taken it another way.
    turn.pet.forms.extend([left, into.id.clone()]);
    turn.species = into;
    turn.game.household.kept.insert(into.id.clone());
}

fn go_back<'a>(turn: &mut Turn<'a>, into: &'a Species) -> Event {
    turn.visit(None);
    let former = Some(turn.figure());
    take_the_form(turn, into);

    let text = message!("evolution-gone-back", name = turn.pet.name, species = into);
    let done = turn.narrate_as(EventKind::Evolved, "", Cue::Grow, text);
    Event { former, species: Some(into.id.clone()), audible: true, ..done }
}

pub fn evolve(whole: &mut GameTurn, wanted: Option<&str>) -> Done {
    let rules = whole.rules.evolution.as_ref().ok_or_else(|| whole.rules.lacks("evolution"))?;
    let turn = &mut whole.within_reach()?;
    let name = turn.pet.name.clone();
    let ways = rules.ways(&turn.scene(), turn.species, turn.world.library);
    let had = rules.forms(&turn.scene());
    let had: Vec<_> = had.iter().filter_map(|it| turn.world.library.species(&it.id)).collect();
    if let Some(wanted) = wanted {
        let all = had.iter().copied().chain(ways.iter().map(|way| way.into));
        if let Ok(id) = names::find("evolution", wanted, all.map(|it| (it.id.as_str(), it)))
            && let Some(form) = had.iter().find(|it| it.id == id)
        {
            return Ok(go_back(turn, form));
        }
    }
    if ways.is_empty() && !had.is_empty() {
        return Err(not_now(message!("evolution-only-back", name, species = Message::or(had))));
    }

    let way_back =
        (!had.is_empty()).then(|| message!("evolution-or-back", name, species = Message::or(&had)));
    let Way { items, into, .. } = choose(ways, wanted, &name, way_back)?;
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

    let mut done = Event { cue: Some(Cue::Grow), audible: true, ..Event::bare(EventKind::Evolved) };
    done.former = Some(former);
    done.species = Some(into.id.clone());
    done.pet = Some(turn.pet.id);
    done.once = Some(once);
    if rules.keeps_pet {
        take_the_form(turn, into);
        done.text = message!("evolution-done", name, species = into);
        turn.pet.raising.remember(&done.text);
        done.speech = turn.speak("evolved");
    } else {
        super::games::break_off(turn);
        wear::undress(turn);
        turn.game.household.met.insert(into.id.clone());
        done.text = message!("evolution-egg", name, species = into);

        if let Some(pet) = whole.pet.take() {
            whole.game.household.take_in(crate::Pet { is_gone: true, ..pet });
        }
    }
    Ok(done)
}
