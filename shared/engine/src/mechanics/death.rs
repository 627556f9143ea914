//! `[death]`: the end of a life, and the end of a game.

use crate::{
    Event, GameScene, Pet, PetId, Points, Rules,
    mechanics::rules::Checker,
    mechanics::{Mechanic, appetite},
    state::points::Amounts,
    turn::Turn,
};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{CauseKind, Cue, EventKind, Outcome, Stat, Status, Whereabouts};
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
    /// The pet with which it ended.
    pub pet: Option<PetId>,
    pub outcome: Outcome,
    pub epitaph: Message,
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
        check.require(!stillborn, "death", message!("rules-stillborn"));
    }

    fn show(&self, _: &GameScene, status: &mut Status) {
        status.mortal = true;
    }

    fn settle(&self, turn: &mut Turn) {
        face_death(turn);
    }
}

pub(crate) fn face_death(turn: &mut Turn) {
    let (Some(death), Some((stat, by))) = (&turn.rules.death, turn.log.struck_down.take()) else {
        return;
    };
    let mut cause = message!("narrator-farewell-{stat}");
    if by == CauseKind::Cheat {
        cause.add_sentence(message!("narrator-farewell-cheat"));
    }

    if !death.rebirth {
        let outcome = if death.leaves { Outcome::Left } else { Outcome::Died };
        return end(turn, outcome, &death.messages, Some(cause));
    }

    turn.game.close_life(turn.pet, Outcome::Died);
    let old = &turn.pet;
    if let Ok(fresh) =
        Pet::new(old.id, &old.name, turn.species, Some(old.strength), turn.calendar.date)
    {
        *turn.pet = Pet {
            gender: old.gender,
            rebirths: old.rebirths.saturating_add(1),
            active_until: old.active_until,
            ..fresh
        };
        turn.game.outing = None;
        appetite::welcome_hatchling(turn);
        let mut reborn = turn.narrate(EventKind::Reborn, "reborn", Cue::Grow);
        reborn.text.add_sentence(cause);
        turn.announce(reborn);
    }
}

/// Ends the game with one of the messages, or the narrator's, and the cause if it is lost.
pub(crate) fn end(turn: &mut Turn, outcome: Outcome, messages: &[String], cause: Option<Message>) {
    let message = match turn.game.dice.pick(messages) {
        Some(message) => turn.scene().fill(message),
        None => message!("narrator-event-{outcome}", name = turn.pet.name),
    };
    let epitaph = Message::sentences([Some(message), cause]);
    let (kind, cue) = match outcome {
        Outcome::Won => (EventKind::Won, Some(Cue::Done)),
        Outcome::Left => (EventKind::Left, None),
        _ => (EventKind::Died, None),
    };

    let mut ended = Event::new(kind, epitaph.clone());
    turn.pet.speech = turn.speak(outcome.as_str());
    ended.speech = turn.pet.speech.clone();
    ended.cue = cue;
    turn.game.ending = Some(Ending { pet: Some(turn.pet.id), outcome, epitaph });
    turn.game.round = None;
    turn.game.outing = None;
    turn.pet.whereabouts = Whereabouts::Home;
    turn.game.forget_absence();
    turn.game.attention.owner_is_here();
    turn.announce(ended);
}
