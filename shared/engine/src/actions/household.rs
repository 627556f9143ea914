//! Changing the active pet: hatching an egg, or waking a pet that rests.

use crate::{
    Done, Event, GameScene, GameTurn, Item, OnceId, Pet, PetId,
    mechanics::{
        appetite, games,
        household::{COMFORTABLY_OUT, family::Heir},
        outings,
    },
    refusals::{invalid, not_found, not_now},
    state::{dice::Dice, inborn::Inborn},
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
    // A pet whose species is missing stands still, and would never come home.
    if scene.pet.is_some() && scene.with_pet().is_none() {
        return Ok(());
    }
    Ok(scene.at_home()?)
}

fn make_active<'t>(turn: &'t mut GameTurn, mut pet: Pet) -> Result<Turn<'t>, Refusal> {
    if turn.world.library.species(&pet.species).is_none() {
        return Err(not_found(message!("missing-species-of-a-resting-pet", id = pet.species)));
    }
    if let Ok(turn) = &mut turn.with_pet() {
        games::break_off(turn);
    }
    let game = &mut *turn.game;
    pet.timers.postpone(game.now - pet.active_until, |_| true);
    pet.active_until = game.now;
    pet.age_at_rest = None;
    if let Some(mut old) = turn.pet.replace(pet) {
        if let Some(outcome) = game.outcome() {
            game.close_life(&old, outcome);
        }
        old.is_gone = game.has_lost_its_pet();
        game.household.take_in(old);
    }
    game.ending = None;
    game.round = None;
    turn.log.visiting = true;
    game.forget_absence();
    outings::conform(turn);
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
    let heir = take_the_heir(turn, &id);
    let pet_id = heir.as_ref().map_or_else(|| id_of_the_hatchling(turn.scene(), &id), |it| it.id);
    let mut pet = Pet::new(pet_id, &name, species, None, turn.calendar.date)?;
    pet.inborn = heir.map(|heir| heir.inborn);
    make_room_on_the_desktop(turn, &mut pet);

    let is_a_new_kind = !turn.game.household.kept.contains(&species.id);
    let once = OnceId::of_the_hatching(pet.id);
    turn.game.household.unhatched.retain(|earlier| earlier.id != pet.id);
    turn.choose_once(once.clone(), |turn| -> Result<(), Refusal> {
        let turn = &mut make_active(turn, pet)?;
        turn.game.bag.take(&id, 1);
        if turn.pet.inborn.is_none() {
            turn.pet.rare = turn.game.progress.rare_eggs.take_one(&id);
            roll_its_nature(turn);
        }
        appetite::welcome_hatchling(turn);
        Ok(())
    })?;

    let turn = &mut turn.with_pet()?;
    if is_a_new_kind {
        turn.discover();
    }
    let mut hatched = announce_hatchling(turn);
    if turn.pet.rare {
        hatched.text.add_sentence(message!("pet-rare"));
    }
    if let [first, second] = turn.pet.parents() {
        hatched.text.add_sentence(message!(
            "family-takes-after",
            name = first.name,
            other = second.name
        ));
    }
    if turn.pet.out == Some(false) {
        hatched.text.add_sentence(message!("household-stays-in"));
    }
    hatched.text.add_sentence(message!("narrator-event-unnamed"));
    Ok(Event { once: Some(once), ..hatched })
}

/// Who is in this egg, if it has parents. Two machines may each have found the same one.
fn take_the_heir(turn: &mut GameTurn, egg: &str) -> Option<Heir> {
    let hatched: Vec<PetId> =
        turn.scene().pets().chain(&turn.game.household.former).map(|pet| pet.id).collect();
    let heirs = &mut turn.game.household.heirs;
    heirs.retain(|heir| !hatched.contains(&heir.id));
    let index = heirs.iter().position(|heir| heir.egg == egg)?;
    Some(heirs.remove(index))
}

fn roll_its_nature(turn: &mut Turn) {
    if turn.rules.individuals.is_none() {
        return;
    }
    let library = turn.world.library;
    // The rare colour is a turn of the colours that its species was drawn in.
    let coat = library.coats_of(&turn.species.id).1.first().filter(|_| turn.pet.rare);
    // Not by its id, which comes from the clock: a seed must replay a game.
    let luck = turn.game.dice.clone().below(u64::MAX);
    let dice = Dice::about(format_args!("{luck} {}", turn.game.household.resting.len()));
    turn.pet.inborn = Some(Inborn::rolled(library, turn.species, coat, dice));
}

/// A hatchling takes nobody's place on the desktop.
fn make_room_on_the_desktop(turn: &mut GameTurn, hatchling: &mut Pet) {
    if turn.rules.household.is_none() {
        return;
    }
    hatchling.out = Some(turn.scene().pets_out().len() < COMFORTABLY_OUT);
    if let Some(active) = turn.pet {
        active.out.get_or_insert(true);
    }
}

/// Every machine that hatches this egg gives its pet the same id.
fn id_of_the_hatchling(scene: GameScene, egg: &str) -> PetId {
    let source = scene.game.progress.egg_sources.get(egg).cloned().unwrap_or_default();
    let mut id = PetId::made_from(format_args!("{egg} {source} {}", scene.game.bag.count(egg)));
    while scene.pets().chain(&scene.game.household.former).any(|pet| pet.id == id) {
        id = PetId::made_from(id);
    }
    id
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

impl GameScene<'_> {
    /// The pet that a person means, by its id, its name, or its number in the list.
    pub(crate) fn find_pet(self, wanted: &str) -> Result<PetId, Refusal> {
        let listed: Vec<_> =
            self.numbered_pets().map(|(number, pet)| (number.to_string(), pet)).collect();
        let by_id = listed.iter().find(|(_, pet)| pet.id.to_string().eq_ignore_ascii_case(wanted));
        if let Some((_, pet)) = by_id {
            return Ok(pet.id);
        }

        let named = listed.iter().map(|(number, pet)| (number.as_str(), pet.name.as_str()));
        let guest = || self.playmate().filter(|it| it.name.to_lowercase() == wanted.to_lowercase());
        let number = names::find("pet", wanted, named).map_err(|why| match guest() {
            Some(guest) => not_now(message!("card-only-a-guest", name = guest.name)),
            None => not_found(why).with_remedy(calls::ListPets::default()),
        })?;
        let found = listed.iter().find(|(known, _)| known == number);
        Ok(found.map(|(_, pet)| pet.id).unwrap_or_default())
    }
}

pub fn switch_pet(turn: &mut GameTurn, wanted: &str) -> Done {
    let scene = turn.scene();
    permit_a_change_of_pet(scene)?;
    let id = scene.find_pet(wanted)?;
    let Some(index) = scene.game.household.resting().position(|pet| pet.id == id) else {
        return Err(not_now(message!("pet-active-already", name = scene.pet.map(|pet| &pet.name))));
    };
    let were_out: Vec<PetId> = scene.pets_out().iter().map(|pet| pet.id).collect();
    let mut pet = turn.game.household.resting.remove(index);
    // Whoever switches to a pet wants to see it.
    pet.out.take_if(|is_out| !*is_out);
    let turn = &mut make_active(turn, pet)?;
    turn.conform_stats();
    let mut text = message!("pet-switched", name = turn.pet.name);

    // On a full desktop, another makes way for it.
    let are_out: Vec<PetId> = turn.scene().whole().pets_out().iter().map(|pet| pet.id).collect();
    for other in &mut turn.game.household.resting {
        if other.out == Some(true) && were_out.contains(&other.id) && !are_out.contains(&other.id) {
            other.out = Some(false);
            text.add_sentence(message!("household-sent-in", name = other.name));
        }
    }

    Ok(Event {
        speech: turn.speak("welcome"),
        cue: Some(Cue::Greet),
        ..Event::new(EventKind::Action, text)
    })
}
