//! `[death]`: the end of a life, and the end of a game.

use super::Mechanic;
use crate::{Pet, Points, Rules, Scene, Turn, points::Amounts, rules::Checker, turn::event};
use pocketkin_protocol::{CauseKind, Cue, EventKind, Outcome, Stat, Status};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Death {
    /// It dies when a stat falls below this.
    below: Amounts,
    /// It dies when a stat falls to this.
    at: Amounts,
    /// Whether it then starts again as it was created.
    rebirth: bool,
    /// Whether it leaves, instead of dying.
    leaves: bool,
    messages: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub outcome: Outcome,
    pub epitaph: String,
}

impl Rules {
    pub(crate) fn least_survivable(&self, stat: Stat) -> Option<Points> {
        let death = self.death.as_ref()?;
        death
            .below
            .get(&stat)
            .copied()
            .max(death.at.get(&stat).map(|line| *line + Points::SMALLEST))
    }

    pub(crate) fn is_fatal(&self, stat: Stat, value: Points) -> bool {
        self.least_survivable(stat).is_some_and(|least| value < least)
    }
}

impl Mechanic for Death {
    fn check(&self, check: &mut Checker) {
        check.stats("death", self.below.keys().chain(self.at.keys()));
        let stillborn =
            check.rules.stats.iter().any(|(stat, scale)| check.rules.is_fatal(stat, scale.start));
        check.require(!stillborn, "death", "a new pet would die at once; raise its `start`");
    }

    fn show(&self, _: &Scene, status: &mut Status, _: &mut pocketkin_protocol::Pet) {
        status.mortal = true;
    }

    fn settle(&self, turn: &mut Turn) {
        turn.face_death();
    }
}

impl Turn<'_> {
    pub(crate) fn face_death(&mut self) {
        let (Some(death), Some((stat, by))) = (&self.rules.death, self.struck_down.take()) else {
            return;
        };
        let mut cause = self.scene().tell("farewell", stat.as_str());
        if by == CauseKind::Cheat {
            cause = format!("{cause} {}", self.scene().tell("farewell", "cheat"));
        }
        if !death.rebirth {
            let outcome = if death.leaves { Outcome::Left } else { Outcome::Died };
            return self.end(outcome, &death.messages, Some(&cause));
        }
        self.game.close_life(Outcome::Died);
        let old = &self.game.pet;
        if let Ok(fresh) = Pet::new(&old.name, self.species, Some(old.strength), self.calendar.date)
        {
            self.game.pet = Pet { gender: old.gender, ..fresh };
            self.game.outing = None;
            self.welcome_hatchling();
            let mut reborn = self.narrate(EventKind::Reborn, "reborn", Cue::Grow);
            reborn.text = format!("{} {cause}", reborn.text);
            self.announce(reborn);
        }
    }

    /// Ends the game with one of the messages, or the narrator's, and the cause if it is lost.
    pub(crate) fn end(&mut self, outcome: Outcome, messages: &[String], cause: Option<&str>) {
        let message = match self.game.dice.pick(messages) {
            Some(message) => self.scene().fill(message),
            None => self.scene().tell("event", outcome.as_str()),
        };
        let epitaph = cause.map_or(message.clone(), |cause| format!("{message} {cause}"));
        let (kind, cue) = match outcome {
            Outcome::Won => (EventKind::Won, Some(Cue::Done)),
            Outcome::Left => (EventKind::Left, None),
            _ => (EventKind::Died, None),
        };
        let mut ended = event(kind, &epitaph);
        self.game.pet.speech = self.speak(outcome.as_str());
        (ended.speech, ended.cue) = (self.game.pet.speech.clone(), cue);
        (self.game.ending, self.game.round) = (Some(Ending { outcome, epitaph }), None);
        (self.game.outing, self.game.pet.whereabouts) =
            (None, pocketkin_protocol::Whereabouts::Home);
        self.forget_absence();
        self.game.attention.owner_is_here();
        self.announce(ended);
    }
}
