//! `[growth]`: stages, upbringing, birthdays, and something new every few days.

use crate::{
    Event, GameScene, Item, PetId, Points, Scene,
    mechanics::Mechanic,
    mechanics::rules::Checker,
    merging::{merges, rules::*},
    state::{is_default, novelty::Novelty},
    turn::Turn,
};
use jiff::civil::Date;
use pocketkin_language::{Message, message};
use pocketkin_notation::Span;
use pocketkin_protocol::{Care, Cue, EventKind, Pet, Stage, *};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MEMORIES_KEPT: usize = 12;
/// One cuddle in this many brings back a memory.
const RECALLS_EVERY: u32 = 7;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    child: Milestone,
    adult: Milestone,
    /// Every this many days of visits bring a new habit, trick or keepsake. 0 for never.
    #[serde(default)]
    novelty_every: u32,
    /// With each so many that the pet has, the next takes a day longer. 0 for never.
    #[serde(default)]
    novelty_slows: u32,
    /// One comes sooner if there has been nothing new to see for this long.
    pub novelty_within: Option<Span>,
    /// A rare fish or an oddity turns up this long after the last, or sooner if nothing has been done for
    /// the first time `within` a while.
    rarity: Option<Rarity>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rarity {
    every: Span,
    within: Span,
}

impl GameScene<'_> {
    pub(crate) fn is_due_a_rarity(&self) -> bool {
        let Some(rarity) = self.rules.growth.as_ref().and_then(|growth| growth.rarity) else {
            return false;
        };
        let since = |moment| self.game.now - moment;
        let progress = &self.game.progress;
        since(progress.last_rarity) >= rarity.every || since(progress.last_first) >= rarity.within
    }
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Milestone {
    age: Points,
    /// Days on which the owner came by, so that nobody misses it growing up.
    visits: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Raising {
    /// Days of visits that have no date, as in a save from format 2.
    visits: u32,
    /// By month, with a bit for each day, so that a day on two machines is one day.
    #[serde(skip_serializing_if = "is_default")]
    visited: BTreeMap<String, u32>,
    /// Play, games and outings.
    pub romps: u32,
    /// Cuddles and treats.
    pub comforts: u32,
    /// Fixed when it grows up.
    form: Option<Upbringing>,
    birthdays: i16,
    pub novelties: Vec<Novelty>,
    /// Its days of visits when the last of them came.
    #[serde(default, skip_serializing_if = "is_default")]
    last_novelty: u32,
    memories: Vec<Message>,
}

merges!(Raising {
    visits: Counted,
    visited: Each<AllBits>,
    romps: Counted,
    comforts: Counted,
    form: Latest,
    birthdays: Greatest,
    novelties: Union,
    last_novelty: Greatest,
    memories: Latest,
});

impl Raising {
    pub fn days_visited(&self) -> u32 {
        self.visited.values().map(|days| days.count_ones()).fold(self.visits, u32::saturating_add)
    }

    pub fn note_a_visit(&mut self, date: Date) {
        let month = format!("{}-{:02}", date.year(), date.month());
        *self.visited.entry(month).or_default() |= 1 << (date.day() - 1);
    }

    /// One kind of attention must outweigh the other by half as much again.
    pub fn upbringing(&self) -> Upbringing {
        let outweighs = |a: u32, b: u32| 2 * u64::from(a) > 3 * u64::from(b) + 4;
        match self.form {
            Some(form) => form,
            None if outweighs(self.romps, self.comforts) => Upbringing::Playful,
            None if outweighs(self.comforts, self.romps) => Upbringing::Pampered,
            None => Upbringing::Balanced,
        }
    }

    /// The ids of their items.
    pub fn keepsakes(&self) -> impl Iterator<Item = &str> {
        self.novelties.iter().filter_map(Novelty::keepsake)
    }

    /// The ids of its habits and tricks.
    pub fn habits(&self) -> impl Iterator<Item = &str> {
        self.novelties.iter().filter_map(Novelty::habit)
    }

    pub fn remember(&mut self, sentence: &Message) {
        self.memories.insert(0, sentence.clone());
        self.memories.truncate(MEMORIES_KEPT);
    }
}

pub fn tally(count: &mut u32) {
    *count = count.saturating_add(1);
}

impl Growth {
    /// A pet grows in front of its owner, never behind their back. Says whether it has.
    pub fn grow(&self, turn: &mut Turn, id: PetId) -> bool {
        let Some(pet) = turn.scene().whole().pet_with(id) else { return false };
        let (next, needed) = match pet.stage {
            Stage::Baby => (Stage::Child, self.child),
            Stage::Child => (Stage::Adult, self.adult),
            _ => return false,
        };
        if pet.age < needed.age || pet.raising.days_visited() < needed.visits {
            return false;
        }

        let former = Some(turn.scene().whole().figure_of(pet));
        let Some(pet) = turn.pet_with(id) else { return false };
        pet.stage = next;
        pet.raising.form = (next == Stage::Adult).then(|| pet.raising.upbringing());

        let occasion = pet.raising.form.map_or("child", Upbringing::as_str);
        let text = message!("narrator-grew-{occasion}", name = pet.name);
        turn.discover();
        let event = Event { former, ..Event::new(EventKind::Grew, text) };
        milestone(turn, id, next.as_str(), event, "grew");
        true
    }

    /// Whether there has been nothing new to see for too long.
    pub fn is_dull(&self, turn: &Turn) -> bool {
        let quiet_for = turn.game.now - turn.game.progress.last_discovery;
        self.novelty_within.is_some_and(|within| quiet_for >= within)
    }

    fn novelty(turn: &mut Turn) {
        let mut fresh = Novelty::all(turn.world.library);
        fresh.retain(|it| !turn.pet.raising.novelties.contains(it));
        // An individual comes by its few habits in its own time.
        if turn.rules.individuals.is_some() {
            fresh.retain(|it| it.habit().is_none());
        }

        // For choice, one that the owner has not seen in another pet.
        let mut unseen = fresh.clone();
        for other in turn.game.household.resting() {
            unseen.retain(|it| !other.raising.novelties.contains(it));
        }
        let choices = if unseen.is_empty() { &fresh } else { &unseen };
        let mut its_own_luck = turn.pet.luck(turn.pet.raising.novelties.len());
        let dice =
            if turn.rules.individuals.is_some() { &mut its_own_luck } else { &mut turn.game.dice };
        let Some(novelty) = dice.pick(choices) else { return };

        // A keepsake that another pet has found leaves the week dull, so that the household fills it.
        if !unseen.is_empty() || turn.rules.household.is_none() {
            turn.discover();
        }
        come_up_with(turn, turn.pet.id, novelty);
    }

    /// Asked on the first visit of a day.
    fn novelty_is_due(&self, turn: &mut Turn) -> bool {
        let is_dull = self.is_dull(turn);
        let raising = &mut turn.pet.raising;
        let visits = raising.days_visited();
        if self.novelty_every == 0 || (self.novelty_slows == 0 && self.novelty_within.is_none()) {
            return visits.checked_rem(self.novelty_every) == Some(0);
        }
        let slower = (raising.novelties.len() as u32).checked_div(self.novelty_slows).unwrap_or(0);
        let is_due = visits.saturating_sub(raising.last_novelty)
            >= self.novelty_every.saturating_add(slower)
            || is_dull;
        if is_due {
            raising.last_novelty = visits;
        }
        is_due
    }

    fn birthday(turn: &mut Turn) {
        let today = turn.calendar.date;
        let pet = &mut *turn.pet;
        let early = (today.month(), today.day()) < (pet.birthday.month(), pet.birthday.day());
        let years = (today.year() - pet.birthday.year() - i16::from(early)).max(0);
        if std::mem::replace(&mut pet.raising.birthdays, years) < years {
            let text = message!(
                "pet-birthday",
                name = pet.name,
                age = message!("count-years", count = years)
            );
            let mut event = Event::new(EventKind::Birthday, text);
            if let Some(party) = &turn.rules.party {
                party.throw(turn, years, &mut event);
            }
            milestone(turn, turn.pet.id, &format!("birthday:{years}"), event, "birthday");
        }
    }
}

impl Mechanic for Growth {
    fn check(&self, check: &mut Checker) {
        check.require(check.rules.age.is_some(), "growth", message!("rules-growth-needs-age"));
    }

    fn visited(&self, turn: &mut Turn, care: Option<Care>) {
        let raising = &mut turn.pet.raising;
        match care {
            Some(Care::Play) => tally(&mut raising.romps),
            Some(Care::Cuddle) => tally(&mut raising.comforts),
            _ => {}
        }
        if !std::mem::replace(&mut turn.game.today.visited, true) {
            raising.note_a_visit(turn.calendar.date);
            if self.novelty_is_due(turn) {
                Self::novelty(turn);
            }
            Self::birthday(turn);
            for mechanic in turn.rules.mechanics() {
                mechanic.new_day(turn);
            }
        }
        self.grow(turn, turn.pet.id);
    }

    fn show_pet(&self, scene: &Scene, pet: &mut Pet) {
        pet.upbringing = Some(scene.pet.raising.upbringing());
        pet.habits = scene.pet.raising.habits().map(String::from).collect();
    }
}

/// Gives a pet a habit or a keepsake, and tells of it.
pub(crate) fn come_up_with(turn: &mut Turn, id: PetId, novelty: &Novelty) {
    let library = turn.world.library;
    let Some(pet) = turn.pet_with(id) else { return };
    pet.raising.novelties.push(novelty.clone());

    let text = novelty.sentence(library, &pet.name).unwrap_or_default();
    let keepsake = novelty.keepsake().and_then(|id| library.item(id));
    let event = Event {
        gifts: Vec::from_iter(keepsake.map(Item::memento)),
        habit: novelty.habit().map(String::from),
        ..Event::new(EventKind::Novelty, text)
    };
    milestone(turn, id, &novelty.key(), event, "");
}

/// Something that a pet will remember. `what` tells it from that pet's other milestones.
pub(crate) fn milestone(turn: &mut Turn, id: PetId, what: &str, event: Event, occasion: &str) {
    // A resting pet is cuddled too seldom to reminisce, and a large household's memories would swell the save.
    if id == turn.pet.id {
        turn.pet.raising.remember(&event.text);
    }
    let event = Event { cue: Some(Cue::Grow), ..turn.about(id, occasion, event) };
    turn.announce_once(format!("{what}:{id}"), event);
}

pub(crate) fn reminisce(turn: &mut Turn, care: Care) -> Option<Message> {
    let raising = &turn.pet.raising;
    if care != Care::Cuddle || raising.comforts % RECALLS_EVERY != RECALLS_EVERY - 1 {
        return None;
    }
    let memory = raising
        .memories
        .get(((raising.comforts / RECALLS_EVERY) as usize).checked_rem(raising.memories.len())?)?;
    let memory = memory.clone();
    turn.pet.speech = Some(turn.pick_message("memory-")?.with("memory", &memory));

    turn.pet.speech.clone()
}
