//! Two grown friends may find an egg together, if the owner likes the idea.

use super::{HouseholdRules, days_between, is_recent, ties::Pair};
use crate::{
    Done, Event, GameScene, GameTurn, OnceId, Pet, PetId, Species,
    merging::rules::Member,
    refusals::not_now,
    state::{
        dice::Dice,
        inborn::{Bequest, Inborn},
    },
    turn::Turn,
};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{Cue, EventKind, Stage};
use serde::{Deserialize, Serialize};

/// In days.
const FRIENDS_FOR: u64 = 14;

/// Who is in an egg that has parents.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Heir {
    pub id: PetId,
    /// The id of the item.
    pub egg: String,
    pub inborn: Inborn,
}

impl Member for Heir {
    fn key(&self) -> String {
        self.id.to_string()
    }
}

/// Whether one is the other's parent, or they have a parent in common.
fn are_close_kin([one, other]: [&Pet; 2]) -> bool {
    let kin = |pet: &Pet| Vec::from_iter(pet.parents().iter().map(|it| it.id).chain([pet.id]));
    let others = kin(other);
    kin(one).iter().any(|id| others.contains(id))
}

impl GameScene<'_> {
    pub(crate) fn egg_of(&self, pet: &Pet) -> Option<&Heir> {
        let is_its_own = |heir: &&Heir| heir.inborn.parents.iter().any(|it| it.id == pet.id);
        self.game.household.heirs.iter().find(is_its_own)
    }

    pub(super) fn egg_idea(&self) -> Option<Message> {
        let [name, other] = self.both(self.game.household.egg_idea?)?.map(|pet| &pet.name);
        Some(message!("family-idea", name, other))
    }
}

impl HouseholdRules {
    /// Says whether two friends have had the idea.
    pub(super) fn propose_an_egg(&self, turn: &mut Turn) -> bool {
        let today = turn.calendar.date;
        let scene = turn.scene().whole();
        let household = &scene.game.household;
        let is_too_soon =
            household.last_egg_idea.is_some_and(|last| is_recent(last, today, self.egg_days));
        if self.egg_days == 0 || is_too_soon || scene.egg_idea().is_some() {
            return false;
        }

        let mut couples = vec![];
        for (pair, tie) in &household.ties {
            if let Some(pets) = scene.both(*pair)
                && tie.friends
                && days_between(tie.since, today) >= FRIENDS_FOR
                && pets.iter().all(|pet| pet.stage == Stage::Adult)
                && !are_close_kin(pets)
            {
                couples.push(*pair);
            }
        }
        let number = household.egg_ideas.saturating_add(1);
        let mut luck = Dice::about(format_args!("idea {number}"));
        let Some(pair) = luck.pick(&couples).copied() else { return false };

        turn.game.household.egg_idea = Some(pair);
        turn.game.household.last_egg_idea = Some(today);
        turn.game.household.egg_ideas = number;
        let text = turn.scene().whole().egg_idea().unwrap_or_default();
        turn.announce_once(format_args!("idea:{number}"), Event::new(EventKind::Family, text));
        true
    }
}

/// Puts an egg in the bag. `occasion` tells it from every other, and is the same on each machine.
pub(super) fn lay(turn: &mut Turn, species: &Species, parents: [Bequest; 2], occasion: &OnceId) {
    let [first, second] = parents.each_ref().map(|it| it.parent.id);
    let id = PetId::made_from(format_args!("{occasion} {first} {second}"));
    let inborn = Inborn::inherited(parents, Dice::about(id));
    turn.game.receive_an_egg(turn.rules, &species.egg_item);
    turn.game.household.heirs.push(Heir { id, egg: species.egg_item.clone(), inborn });
}

pub fn answer_the_idea(turn: &mut GameTurn, is_yes: bool) -> Done {
    turn.rules.household.as_ref().ok_or_else(|| turn.rules.lacks("household"))?;
    turn.scene().in_play()?;
    let turn = &mut turn.with_pet()?;
    let library = turn.world.library;
    let nobody = || not_now(message!("family-no-idea"));

    let pair: Pair = turn.game.household.egg_idea.take().ok_or_else(nobody)?;
    let mut pets = turn.scene().whole().both(pair).ok_or_else(nobody)?;
    let [name, other] = pets.map(|pet| pet.name.clone());
    if !is_yes {
        return Ok(Event::new(EventKind::Action, message!("family-declined", name, other)));
    }

    let once = OnceId::named(format_args!("family-egg:{}", turn.game.household.egg_ideas));
    if Dice::about(format_args!("{once} {pair}")).chance(1, 2) {
        pets.reverse();
    }
    let missing = || not_now(message!("missing-species-of-a-resting-pet", id = pets[0].species));
    let species = library.first_form(&pets[0].species).ok_or_else(missing)?;
    let parents = pets.map(|pet| pet.bequest(library));
    turn.once(once.clone(), |turn| lay(turn, species, parents, &once));

    let text = message!("family-egg", name, other, species);
    Ok(Event {
        cue: Some(Cue::Joy),
        audible: true,
        once: Some(once),
        ..Event::new(EventKind::Family, text)
    })
}
