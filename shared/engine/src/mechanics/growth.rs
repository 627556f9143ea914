//! `[growth]`: stages, upbringing, birthdays, and something new every few days.

use super::Mechanic;
use crate::{Points, Scene, Turn, rules::Checker, turn::event};
use pocketkin_notation::text::{self, count};
use pocketkin_protocol::*;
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
    pub novelties: Vec<String>,
    memories: Vec<String>,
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

    pub fn remember(&mut self, sentence: &str) {
        self.memories.insert(0, sentence.to_owned());
        self.memories.truncate(MEMORIES_KEPT);
    }
}

pub fn tally(count: &mut u32) {
    *count = count.saturating_add(1);
}

impl Growth {
    /// It grows in front of its owner, never behind their back.
    fn grow(&self, turn: &mut Turn) {
        let pet = &mut turn.game.pet;
        let (next, milestone) = match pet.stage {
            Stage::Baby => (Stage::Child, self.child),
            Stage::Child => (Stage::Adult, self.adult),
            _ => return,
        };
        if pet.age < milestone.age || pet.raising.visits < milestone.visits {
            return;
        }
        pet.stage = next;
        pet.raising.form = (next == Stage::Adult).then(|| pet.raising.upbringing());
        let occasion = pet.raising.form.map_or("child", Upbringing::as_str);
        let text = turn.scene().tell("grew", occasion);
        turn.milestone(EventKind::Grew, text, "grew");
    }

    fn novelty(turn: &mut Turn) {
        let Some(tales) = turn.world.library.voice("tales") else { return };
        let known = &turn.game.pet.raising.novelties;
        let lines = ["habit", "keepsake", "trick"]
            .into_iter()
            .flat_map(|kind| tales.lines("novelty", kind));
        let fresh: Vec<_> = lines.filter(|line| !known.iter().any(|it| it == line)).collect();
        if let Some(line) = turn.game.dice.pick(&fresh) {
            turn.game.pet.raising.novelties.push((*line).to_owned());
            turn.milestone(EventKind::Novelty, turn.scene().fill(line), "");
        }
    }

    fn birthday(turn: &mut Turn) {
        let (today, pet) = (turn.calendar.date, &mut turn.game.pet);
        let early = (today.month(), today.day()) < (pet.birthday.month(), pet.birthday.day());
        let years = (today.year() - pet.birthday.year() - i16::from(early)).max(0);
        if std::mem::replace(&mut pet.raising.birthdays, years) < years {
            let text = format!(
                "{} is {} old. Happy birthday!",
                pet.name,
                count(years.unsigned_abs().into(), "year")
            );
            turn.milestone(EventKind::Birthday, text, "birthday");
        }
    }
}

impl Mechanic for Growth {
    fn check(&self, check: &mut Checker) {
        check.require(check.rules.age.is_some(), "growth", "growth needs an [age] section");
    }

    fn visited(&self, turn: &mut Turn, care: Option<Care>) {
        let raising = &mut turn.game.pet.raising;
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

    fn show(&self, scene: &Scene, _: &mut Status, pet: &mut Pet) {
        pet.upbringing = Some(scene.pet.raising.upbringing());
    }
}

impl Scene<'_> {
    /// Under rules with no growth, a pet is grown from the start.
    pub(crate) fn stage(&self) -> Stage {
        if self.rules.growth.is_some() { self.pet.stage } else { Stage::Adult }
    }
}

impl Turn<'_> {
    /// Something that the pet will remember.
    pub(crate) fn milestone(&mut self, kind: EventKind, text: String, occasion: &str) {
        self.game.pet.raising.remember(&text);
        let mut event = event(kind, text);
        (event.speech, event.cue) = (self.speak(occasion), Some(Cue::Grow));
        self.announce(event);
    }

    pub(crate) fn reminisce(&mut self, care: Care) -> Option<String> {
        let raising = &self.game.pet.raising;
        if care != Care::Cuddle || raising.comforts % RECALLS_EVERY != RECALLS_EVERY - 1 {
            return None;
        }
        let memory = raising.memories.get(
            ((raising.comforts / RECALLS_EVERY) as usize).checked_rem(raising.memories.len())?,
        )?;
        let lines: Vec<_> = self.world.library.voice("tales")?.lines("memory", "any").collect();
        let line = self.game.voice.choose(&lines)?;
        self.game.pet.speech =
            Some(text::plain(&text::fill(line, |key| (key == "memory").then(|| memory.clone()))));
        self.game.pet.speech.clone()
    }
}
