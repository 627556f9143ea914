//! `[chance]`: little things that happen by themselves.

use crate::{
    Event,
    event::Cause,
    mechanics::rules::Checker,
    mechanics::{
        Mechanic,
        coins::{self, Source},
    },
    state::{points::Amounts, timers::Timer},
    turn::Turn,
    world::Period,
};
use pocketkin_language::message;
use pocketkin_protocol::{CauseKind, Cue, EventKind, Whereabouts};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chance {
    every: Period,
    one_in: u32,
    events: Vec<Happenstance>,
}

impl Chance {
    pub fn items(&mut self) -> impl Iterator<Item = &mut String> {
        self.events.iter_mut().filter_map(|event| event.item.as_mut())
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Happenstance {
    text: String,
    #[serde(default)]
    coins: u32,
    #[serde(default)]
    changes: Amounts,
    item: Option<String>,
}

impl Mechanic for Chance {
    fn check(&self, check: &mut Checker) {
        check.period("chance.every", self.every);
        check.require(
            self.one_in > 0,
            "chance.one_in",
            message!("rules-at-least-1", key = "one_in"),
        );
        for (index, event) in self.events.iter().enumerate() {
            check.stats(&format!("chance.events.{index}"), event.changes.keys());
        }
    }

    fn settle(&self, turn: &mut Turn) {
        if !turn.pet.timers.has(Timer::Chance) {
            let periods = turn.game.dice.tries_until(self.one_in.into());
            turn.set_timer(Timer::Chance, self.every.length(turn.world) * periods);
        }
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        if timer != Timer::Chance
            || turn.scene().is_asleep()
            || turn.pet.whereabouts != Whereabouts::Home
        {
            return;
        }
        let Some(it) = turn.game.dice.pick(&self.events) else { return };
        let mut happened = Event::new(EventKind::Chance, turn.scene().fill(&it.text));
        turn.once_now("chance", |turn| {
            let cause = Cause::new(CauseKind::Chance, message!("cause-little-things"));
            happened.changes = turn.apply(&it.changes, &cause);
            coins::earn(turn, it.coins.into(), Source::Finds, &mut happened);
            if let Some(item) = &it.item
                && turn.world.library.item(item).is_some()
            {
                turn.game.bag.put(turn.rules, item, 1);
            }
        });
        happened.cue = Some(if happened.coins.is_some() { Cue::Coin } else { Cue::Chatter });
        turn.emit(happened);
    }
}
