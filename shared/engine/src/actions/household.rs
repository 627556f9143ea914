//! Changing the active pet: hatching an egg, or waking a pet that rests.

use crate::{
    Done, Event, GameScene, GameTurn, Item, Pet,
    mechanics::appetite,
    refusals::{invalid, not_found, not_now},
    state::{household::Resting, ledger::Ledger, timers::Timer},
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_notation::names;
use pocketkin_protocol::{Cue, EventKind, Refusal, calls};

const MOST_PETS: usize = 500;

fn permit_a_change_of_pet(scene: GameScene) -> Result<(), Refusal> {
    if scene.game.paused || !scene.pet_is_gone() {
        scene.in_play()?;
    }
    Ok(scene.at_home()?)
}

fn make_active<'t>(turn: &'t mut GameTurn, mut pet: Pet) -> Result<Turn<'t>, Refusal> {
    if turn.world.library.species(&pet.species).is_none() {
        return Err(not_found(message!("missing-species-of-a-resting-pet", id = pet.species)));
    }
    // These belong to the owner, not to a pet.
    for timer in [Timer::Attention, Timer::News, Timer::Visitor] {
        pet.timers.clear(timer);
        turn.pet
            .as_ref()
            .and_then(|old| old.timers.get(timer))
            .inspect(|at| pet.timers.set(timer, *at));
    }
    let game = &mut *turn.game;
    if let Some(old) = turn.pet.replace(pet) {
        if let Some(outcome) = game.outcome() {
            game.close_life(&old, outcome);
        }
        if !game.has_lost_its_pet() {
            game.household.resting.push(Resting { since: game.now, pet: old });
        }
    }
    (game.ending, game.round, turn.log.visiting) = (None, None, true);
    game.forget_absence();
    // `why` is about the active pet.
    game.ledger = Ledger::new(game.seen);
    turn.with_pet()
}

pub fn hatch_the_only_egg(turn: &mut GameTurn) -> Done {
    let eggs: Vec<_> = turn.scene().eggs().map(|egg| egg.id.clone()).collect();
    match &eggs[..] {
        [] => Err(not_now(message!("pet-no-egg"))),
        [only] => hatch(turn, only),
        _ => Err(invalid(message!("pet-which-egg", eggs = Message::or(&eggs)))),
    }
}

pub fn hatch(turn: &mut GameTurn, wanted: &str) -> Done {
    permit_a_change_of_pet(turn.scene())?;
    let library = turn.world.library;
    let with_species = |egg: &Item| Some((egg.id.clone(), library.species(egg.hatches.as_ref()?)?));
    let eggs: Vec<_> = turn.scene().eggs().filter_map(with_species).collect();
    let by_species =
        names::find("egg", wanted, eggs.iter().map(|(id, species)| (id.as_str(), species)));
    let id = by_species.map(str::to_owned).or_else(|_| turn.scene().find_in_bag(wanted))?;
    let (_, species) = eggs
        .iter()
        .find(|(egg, _)| *egg == id)
        .ok_or_else(|| not_now(message!("pet-not-an-egg")))?;
    if turn.game.household.resting.len() + 1 >= MOST_PETS {
        return Err(not_now(message!("pet-too-many", most = MOST_PETS)));
    }
    let shown = species.to_message().to_string();
    let name = if Pet::check_name(&shown).is_ok() { shown } else { species.name.clone() };
    let turn = &mut make_active(turn, Pet::new(&name, species, None, turn.calendar.date)?)?;
    turn.game.bag.take(&id, 1);
    turn.pet.rare = turn.game.progress.rare_eggs.take_one(&id);
    if !turn.game.household.kept.contains(&species.id) {
        turn.discover();
    }
    appetite::welcome_hatchling(turn);
    let mut hatched = announce_hatchling(turn);
    if turn.pet.rare {
        hatched.text.add_sentence(message!("pet-rare"));
    }
    hatched.text.add_sentence(message!("narrator-event-unnamed"));
    Ok(hatched)
}

/// A picky pet can be lost to three meals that it did not want, so its owner is told at once.
pub(crate) fn announce_hatchling(turn: &mut Turn) -> Event {
    let mut hatched = turn.narrate(EventKind::Hatched, "hatched", Cue::Grow);
    if turn.rules.is_picky() {
        hatched.go_on(message!(
            "narrator-item-picky",
            item = turn.world.library.item_name(&turn.species.food_item)
        ));
    }
    hatched
}

pub fn switch_pet(turn: &mut GameTurn, wanted: &str) -> Done {
    let scene = turn.scene();
    permit_a_change_of_pet(scene)?;
    let listed: Vec<_> =
        scene.numbered_pets().map(|(number, pet)| (number.to_string(), &pet.name)).collect();
    let named = listed.iter().map(|(number, name)| (number.as_str(), name.as_str()));
    let number = names::find("pet", wanted, named)
        .map_err(|why| not_found(why).with_remedy(calls::ListPets::default()))?;
    let place = listed.iter().position(|(known, _)| known == number).unwrap_or(0);
    let Some(index) = place.checked_sub((!scene.pet_is_gone()).into()) else {
        return Err(not_now(message!("pet-active-already", name = listed[place].1)));
    };
    let Resting { since, mut pet } = turn.game.household.resting.remove(index);
    pet.timers.postpone(turn.game.now - since, |_| true);
    let turn = &mut make_active(turn, pet)?;
    turn.conform_stats();
    let text = message!("pet-switched", name = turn.pet.name);
    Ok(Event {
        speech: turn.speak("welcome"),
        cue: Some(Cue::Greet),
        ..Event::new(EventKind::Action, text)
    })
}
