//! `[sleep]`: naps, and the night.

use super::{Mechanic, care::Obstacle};
use crate::{Scene, Turn, condition::Condition, rules::Checker, timers::Timer, turn::event};
use pocketkin_notation::Span;
use pocketkin_protocol::{Care, EventKind};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sleep {
    nap: Span,
    /// How long it stays awake after a visit, even at night.
    stay_up: Span,
    /// When it takes a nap by itself.
    dozes: Option<Condition>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rest {
    Awake,
    Napping,
    /// Asleep until morning.
    Abed,
}

impl Sleep {
    fn lie_down(&self, turn: &mut Turn) {
        turn.game.pet.timers.clear(Timer::StayUp);
        turn.game.pet.rest = if turn.calendar.night { Rest::Abed } else { Rest::Napping };
        if !turn.calendar.night {
            turn.set_timer(Timer::Nap, self.nap);
        }
    }
}

impl Mechanic for Sleep {
    fn check(&self, check: &mut Checker) {
        check.period("sleep.nap", self.nap);
        check.period("sleep.stay_up", self.stay_up);
        self.dozes.iter().for_each(|when| when.check(check, "sleep.dozes"));
    }

    fn settle(&self, turn: &mut Turn) {
        let scene = turn.scene();
        let (night, timers) = (scene.calendar.night, &scene.pet.timers);
        let drowsy = night || self.dozes.as_ref().is_some_and(|when| when.holds(&scene));
        match scene.pet.rest {
            Rest::Awake if drowsy && scene.game.outing.is_none() && !timers.has(Timer::StayUp) => {
                self.lie_down(turn);
                turn.emit(event(EventKind::Slept, turn.scene().tell("event", "slept")));
            }
            Rest::Napping if night => turn.game.pet.rest = Rest::Abed,
            Rest::Napping if timers.has(Timer::Nap) => {}
            Rest::Napping | Rest::Abed if !night => {
                turn.keep_awake();
                turn.emit(event(EventKind::Woke, turn.scene().tell("event", "woke")));
            }
            _ => {}
        }
    }

    fn visited(&self, turn: &mut Turn, care: Option<Care>) {
        if care == Some(Care::Sleep) { self.lie_down(turn) } else { turn.keep_awake() }
    }
}

impl Scene<'_> {
    pub(crate) fn is_asleep(&self) -> bool {
        self.rules.sleep.is_some() && self.pet.rest != Rest::Awake
    }

    pub(crate) fn permit_rest(&self, care: Care) -> Result<(), Obstacle> {
        let state = match (care, self.is_asleep()) {
            (Care::Sleep, true) => "already asleep",
            (Care::Wake, false) => "already awake",
            _ => return Ok(()),
        };
        Err(Obstacle::new(state, format!("{} is {state}", self.pet.name)))
    }
}

impl Turn<'_> {
    pub(crate) fn keep_awake(&mut self) {
        if let Some(sleep) = &self.rules.sleep {
            self.game.pet.rest = Rest::Awake;
            self.game.pet.timers.clear(Timer::Nap);
            self.set_timer(Timer::StayUp, sleep.stay_up);
        }
    }
}
