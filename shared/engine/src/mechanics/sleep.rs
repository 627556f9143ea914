//! `[sleep]`: naps, and the night.

use crate::{
    Event, Scene, content::condition::Condition, mechanics::Mechanic, mechanics::rules::Checker,
    refusals::Obstacle, state::timers::Timer, turn::Turn,
};
use pocketkin_language::message;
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
        turn.pet.timers.clear(Timer::StayUp);
        turn.pet.rest = if turn.calendar.night { Rest::Abed } else { Rest::Napping };
        if !turn.calendar.night {
            turn.set_timer(Timer::Nap, self.nap);
        }
    }
}

impl Mechanic for Sleep {
    fn check(&self, check: &mut Checker) {
        check.period("sleep.nap", self.nap);
        check.period("sleep.stay_up", self.stay_up);
        if let Some(when) = &self.dozes {
            when.check(check, "sleep.dozes");
        }
    }

    fn settle(&self, turn: &mut Turn) {
        let scene = turn.scene();
        let night = scene.calendar.night;
        let timers = &scene.pet.timers;
        let drowsy = night || self.dozes.as_ref().is_some_and(|when| when.holds(&scene));
        match scene.pet.rest {
            Rest::Awake if drowsy && scene.game.outing.is_none() && !timers.has(Timer::StayUp) => {
                self.lie_down(turn);
                turn.emit(Event::new(
                    EventKind::Slept,
                    message!("narrator-event-slept", name = turn.pet.name),
                ));
            }
            Rest::Napping if night => turn.pet.rest = Rest::Abed,
            Rest::Napping if timers.has(Timer::Nap) => {}
            Rest::Napping | Rest::Abed if !night => {
                keep_awake(turn);
                turn.emit(Event::new(
                    EventKind::Woke,
                    message!("narrator-event-woke", name = turn.pet.name),
                ));
            }
            _ => {}
        }
    }

    fn visited(&self, turn: &mut Turn, care: Option<Care>) {
        if care == Some(Care::Sleep) { self.lie_down(turn) } else { keep_awake(turn) }
    }
}

impl Scene<'_> {
    pub(crate) fn is_asleep(&self) -> bool {
        self.rules.sleep.is_some() && self.pet.rest != Rest::Awake
    }

    pub(crate) fn permit_rest(&self, care: Care) -> Result<(), Obstacle> {
        let state = match (care, self.is_asleep()) {
            (Care::Sleep, true) => "asleep",
            (Care::Wake, false) => "awake",
            _ => return Ok(()),
        };
        Err(Obstacle::new(
            message!("obstacle-already-{state}"),
            message!("refusal-already-{state}", name = self.pet.name),
        ))
    }
}

pub(crate) fn keep_awake(turn: &mut Turn) {
    if let Some(sleep) = &turn.rules.sleep {
        turn.pet.rest = Rest::Awake;
        turn.pet.timers.clear(Timer::Nap);
        turn.set_timer(Timer::StayUp, sleep.stay_up);
    }
}
