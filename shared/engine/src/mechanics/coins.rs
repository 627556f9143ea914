//! `[coins]`: earning, daily caps, and winning by them.

use crate::{
    Event, GameScene,
    content::rules::Checker,
    mechanics::{Mechanic, death},
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_protocol::{Outcome, Status};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Coins(u64);

impl Coins {
    pub fn new(count: u64) -> Self {
        Self(count.min(1_000_000_000))
    }

    pub fn count(self) -> u64 {
        self.0
    }

    pub fn spend(self, price: u64) -> Option<Self> {
        self.0.checked_sub(price).map(Self)
    }
}

impl ToMessage for Coins {
    fn to_message(&self) -> Message {
        message!("count-coins", count = self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Games,
    Finds,
    Outings,
    Work,
    Plugins,
    Gifts,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Purse {
    start: u32,
    /// This many in hand win the game.
    goal: Option<u32>,
    win_messages: Vec<String>,
    /// The most that each source pays in a day.
    pub daily: BTreeMap<Source, u32>,
    /// Whether a date that the clock comes back to has still paid what it paid.
    pub once_a_date: bool,
}

impl Mechanic for Purse {
    fn check(&self, check: &mut Checker) {
        check.require(
            self.goal.is_none_or(|goal| goal > self.start),
            "coins.goal",
            message!("rules-goal-above-start"),
        );
    }

    fn begin(&self, turn: &mut Turn) {
        turn.game.coins = Coins::new(self.start.into());
    }

    fn settle(&self, turn: &mut Turn) {
        if self.goal.is_some_and(|goal| turn.game.coins.0 >= goal.into()) {
            death::end(turn, Outcome::Won, &self.win_messages, None);
        }
    }

    fn show(&self, _: &GameScene, status: &mut Status) {
        status.goal = self.goal.map(u64::from);
    }
}

/// Pays what the day's cap allows, and notes it in the event.
pub(crate) fn earn(turn: &mut Turn, coins: u64, source: Source, event: &mut Event) {
    let Some(purse) = turn.rules.coins.as_ref().filter(|_| coins > 0) else { return };
    let earned = turn.game.today.earned.entry(source).or_default();
    let paid = purse
        .daily
        .get(&source)
        .map_or(coins, |cap| coins.min(u64::from(*cap).saturating_sub(*earned)));
    *earned = earned.saturating_add(paid);
    turn.game.coins = Coins::new(turn.game.coins.0.saturating_add(paid));
    turn.log.unsettled = true;
    if paid > 0 {
        event.coins = Some(event.coins.unwrap_or(0).saturating_add_unsigned(paid));
    } else if source == Source::Games {
        event.text.add_sentence(message!("coins-games-paid"));
    } else if source == Source::Outings {
        event.text.add_sentence(message!("coins-outings-paid"));
    }
}
