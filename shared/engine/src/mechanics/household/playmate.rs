//! Somebody else's pet, which has come on a calling card. It stays a day, teaches a habit, and may
//! leave an egg. It brings nothing else, since anyone can make a card.

use super::{card::Stamp, family, is_recent};
use crate::{
    Done, Event, GameScene, GameTurn, OnceId, PetId,
    mechanics::{growth, individuals::habits},
    refusals::invalid,
    state::{
        inborn::{Bequest, Parent},
        novelty::Novelty,
        timers::GameTime,
    },
    turn::Turn,
};
use pocketkin_language::message;
use pocketkin_notation::Span;
use pocketkin_protocol::{Character, Cue, EventKind, Housemate, Stage, build};
use serde::{Deserialize, Serialize};

const STAYS_FOR: Span = Span::days(1);
/// All cards together leave no more than one egg in so many days.
const DAYS_BETWEEN_EGGS: u32 = 31;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Playmate {
    stamp: Stamp,
    leaves_at: GameTime,
}

impl Playmate {
    fn id(&self) -> PetId {
        PetId::made_from(self.stamp.to_text())
    }
}

impl GameScene<'_> {
    pub(crate) fn playmate(&self) -> Option<Housemate> {
        let playmate = self.game.household.playmate.as_ref()?;
        if playmate.leaves_at <= self.game.now {
            return None;
        }

        let library = self.world.library;
        let Playmate { stamp, .. } = playmate;
        let habits = stamp.habit.iter().filter(|id| library.habit(id).is_some());
        let character = build!(Character {
            temperament: stamp.temperament(),
            habits: habits.cloned().collect(),
            friends: Vec::from_iter(self.pet.map(|pet| pet.id.to_string())),
        });
        Some(build!(Housemate {
            id: playmate.id().to_string(),
            name: stamp.name.clone(),
            figure: stamp.card(library).ok()?.figure,
            character,
            visiting: true,
        }))
    }
}

pub fn receive_a_card(turn: &mut GameTurn, stamp: &str) -> Done {
    turn.rules.household.as_ref().ok_or_else(|| turn.rules.lacks("household"))?;
    turn.scene().in_play()?;
    let stamp = Stamp::parse(stamp).map_err(invalid)?;
    let species = stamp.species(turn.world.library).map_err(invalid)?;

    let turn = &mut turn.with_pet()?;
    turn.log.visiting = true;
    see_off_if_due(turn);

    let mut text = message!("card-arrived", name = stamp.name, species);
    let playmate = Playmate { stamp, leaves_at: turn.game.now + STAYS_FOR };
    if let Some(earlier) = turn.game.household.playmate.replace(playmate.clone())
        && earlier.id() != playmate.id()
    {
        text.add_sentence(message!("card-made-way", name = earlier.stamp.name));
    }
    Ok(Event { cue: Some(Cue::Greet), audible: true, ..Event::new(EventKind::Playmate, text) })
}

/// The active pet learns it, or else the first of the others that can.
fn teach(turn: &mut Turn, habit: &str) {
    let Some(rules) = &turn.rules.individuals else { return };
    let library = turn.world.library;
    let Some(known) = library.habit(habit) else { return };

    let mut pupils = turn
        .scene()
        .whole()
        .pets()
        .filter(|pet| rules.can_be_taught(pet) && habits::is_for_its_kind(known, pet, library));
    let pupil = pupils.find(|pet| pet.raising.habits().all(|own| own != habit)).map(|pet| pet.id);
    drop(pupils);
    if let Some(id) = pupil {
        growth::come_up_with(turn, id, &Novelty::Habit { id: habit.into() });
    }
}

/// The egg is of a species that is kept already, so that no card brings a new one.
fn leave_an_egg(turn: &mut Turn, playmate: &Playmate) -> Option<Event> {
    let library = turn.world.library;
    let today = turn.calendar.date;
    let household = &turn.game.household;
    let is_too_soon =
        household.last_card_egg.is_some_and(|last| is_recent(last, today, DAYS_BETWEEN_EGGS));
    if is_too_soon || turn.pet.stage != Stage::Adult {
        return None;
    }

    let Playmate { stamp, .. } = playmate;
    if turn.scene().whole().pets().any(|pet| stamp.is_of(pet)) {
        return None;
    }

    let theirs = Bequest {
        parent: Parent { id: playmate.id(), name: stamp.name.clone() },
        coat: stamp.coat(library),
        temperament: stamp.temperament(),
    };
    let mut parents = [turn.pet.bequest(library), theirs];
    let mut species = library.first_form(&turn.pet.species)?;

    let is_kept = |id: &str| household.kept.contains(id) || turn.pet.species == id;
    let its_own = library.first_form(&stamp.species).filter(|form| is_kept(&form.id));
    if !turn.game.dice.chance(1, 2) {
        return None;
    }
    if let Some(its_own) = its_own
        && parents[1].coat.is_some()
    {
        species = its_own;
        parents.reverse();
    }

    if !is_kept(&species.id) {
        return None;
    }

    // Two machines that each find one have had the same one before it.
    let last = turn.game.household.last_card_egg.replace(today);
    let once = OnceId::named(format_args!("card-egg-after:{}", last.unwrap_or_default()));
    turn.once(once.clone(), |turn| family::lay(turn, species, parents, &once));

    let text = message!("family-egg", name = turn.pet.name, other = stamp.name, species);
    Some(Event { cue: Some(Cue::Joy), once: Some(once), ..Event::new(EventKind::Family, text) })
}

/// The owner hears how its stay went when they next come by.
pub(super) fn see_off_if_due(turn: &mut Turn) {
    let now = turn.game.now;
    let Some(playmate) = turn.game.household.playmate.take_if(|it| it.leaves_at <= now) else {
        return;
    };

    let text = message!("card-gone-home", name = playmate.stamp.name);
    let what = format!("playmate:{}:{}", playmate.id(), playmate.leaves_at);
    turn.announce_once(what, Event::new(EventKind::Playmate, text));

    if let Some(habit) = &playmate.stamp.habit {
        teach(turn, habit);
    }
    if let Some(egg) = leave_an_egg(turn, &playmate) {
        turn.announce(egg);
    }
}
