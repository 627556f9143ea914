//! `[growth]`: stages, upbringing, birthdays, and something new every few days.

use crate::{Event, Points, Scene, content::rules::Checker, mechanics::Mechanic, turn::Turn};
use pocketkin_language::{Message, ids_starting_with, message};
use pocketkin_protocol::{Care, Cue, EventKind, Pet, Stage, *};
use serde::{Deserialize, Serialize};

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
    visits: u32,
    /// Play, games and outings.
    pub romps: u32,
    /// Cuddles and treats.
    pub comforts: u32,
    /// Fixed when it grows up.
    form: Option<Upbringing>,
    birthdays: i16,
    /// Each is given the pet's `name` when it is shown.
    pub novelties: Vec<Message>,
    memories: Vec<Message>,
}

impl Raising {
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

    pub fn remember(&mut self, sentence: &Message) {
        self.memories.insert(0, sentence.clone());
        self.memories.truncate(MEMORIES_KEPT);
    }
}

pub fn tally(count: &mut u32) {
    *count = count.saturating_add(1);
}

impl Growth {
    /// It grows in front of its owner, never behind their back.
    fn grow(&self, turn: &mut Turn) {
        let pet = &mut *turn.pet;
        let (next, needed) = match pet.stage {
            Stage::Baby => (Stage::Child, self.child),
            Stage::Child => (Stage::Adult, self.adult),
            _ => return,
        };
        if pet.age < needed.age || pet.raising.visits < needed.visits {
            return;
        }
        pet.stage = next;
        pet.raising.form = (next == Stage::Adult).then(|| pet.raising.upbringing());
        let occasion = pet.raising.form.map_or("child", Upbringing::as_str);
        let text = message!("narrator-grew-{occasion}", name = turn.pet.name);
        milestone(turn, EventKind::Grew, text, "grew");
    }

    fn novelty(turn: &mut Turn) {
        let all =
            ids_starting_with("novelty-").into_iter().map(|id| Message::new(format_args!("{id}")));
        let fresh: Vec<_> = all.filter(|it| !turn.pet.raising.novelties.contains(it)).collect();
        if let Some(novelty) = turn.game.dice.pick(&fresh) {
            turn.pet.raising.novelties.push(novelty.clone());
            milestone(turn, EventKind::Novelty, novelty.clone().with("name", &turn.pet.name), "");
        }
    }

    fn birthday(turn: &mut Turn) {
        let (today, pet) = (turn.calendar.date, &mut *turn.pet);
        let early = (today.month(), today.day()) < (pet.birthday.month(), pet.birthday.day());
        let years = (today.year() - pet.birthday.year() - i16::from(early)).max(0);
        if std::mem::replace(&mut pet.raising.birthdays, years) < years {
            let text = message!(
                "pet-birthday",
                name = pet.name,
                age = message!("count-years", count = years)
            );
            milestone(turn, EventKind::Birthday, text, "birthday");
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
            tally(&mut raising.visits);
            if raising.visits.checked_rem(self.novelty_every) == Some(0) {
                Self::novelty(turn);
            }
            Self::birthday(turn);
        }
        self.grow(turn);
    }

    fn show_pet(&self, scene: &Scene, pet: &mut Pet) {
        pet.upbringing = Some(scene.pet.raising.upbringing());
    }
}

impl Scene<'_> {
    /// Under rules with no growth, a pet is grown from the start.
    pub(crate) fn stage(&self) -> Stage {
        if self.rules.growth.is_some() { self.pet.stage } else { Stage::Adult }
    }
}

/// Something that the pet will remember.
fn milestone(turn: &mut Turn, kind: EventKind, text: Message, occasion: &str) {
    turn.pet.raising.remember(&text);
    let mut event = Event::new(kind, text);
    (event.speech, event.cue) = (turn.speak(occasion), Some(Cue::Grow));
    turn.announce(event);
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
