//! `[coins]`: earning, daily caps, and winning by them.

use crate::{
    Event, GameScene,
    mechanics::rules::Checker,
    mechanics::{Mechanic, death},
    merging::counts::Amount,
    state::game::State,
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_protocol::{Outcome, Status};
use serde::{Deserialize, Serialize, de::IntoDeserializer};
use std::{collections::BTreeMap, fmt, str::FromStr};

const MOST: u64 = 1_000_000_000;

/// Fewer than none, if two machines have spent the same coins. Later earnings repay that.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Coins(i64);

impl Coins {
    pub fn new(count: u64) -> Self {
        Self(count.min(MOST).cast_signed())
    }

    /// How many are in hand.
    pub fn count(self) -> u64 {
        self.0.max(0).unsigned_abs()
    }

    pub fn owed(self) -> u64 {
        self.0.min(0).unsigned_abs()
    }

    pub fn gain(self, coins: u64) -> Self {
        Self(self.0.saturating_add_unsigned(coins).min(MOST.cast_signed()))
    }

    pub fn spend(self, price: u64) -> Option<Self> {
        (price <= self.count()).then(|| Self(self.0.saturating_sub_unsigned(price)))
    }
}

impl Amount for Coins {
    fn to_count(self) -> i64 {
        self.0
    }

    fn from_count(count: i64) -> Self {
        Self(count)
    }
}

impl ToMessage for Coins {
    fn to_message(&self) -> Message {
        message!("count-coins", count = self.count())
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

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromStr for Source {
    type Err = serde::de::value::Error;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        Self::deserialize(word.into_deserializer())
    }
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
        if self.goal.is_some_and(|goal| turn.game.coins.count() >= goal.into()) {
            death::end(turn, Outcome::Won, &self.win_messages, None);
        }
    }

    fn show(&self, _: &GameScene, status: &mut Status) {
        status.goal = self.goal.map(u64::from);
    }
}

impl GameScene<'_> {
    /// Whether the day's cap has yet to be reached.
    pub(crate) fn pays_yet(&self, source: Source) -> bool {
        let earned = self.game.today.earned.get(&source).copied().unwrap_or(0);
        let cap = self.rules.coins.as_ref().and_then(|purse| purse.daily.get(&source));
        cap.is_none_or(|cap| earned < u64::from(*cap))
    }
}

/// Puts coins in the purse. If they only pay off a debt, the event says so.
pub(crate) fn receive(game: &mut State, coins: u64, event: &mut Event) {
    let repaid = coins.min(game.coins.owed());
    game.coins = game.coins.gain(coins);
    if repaid > 0 {
        event.text.add_sentence(message!("coins-repaid", coins = Coins::new(repaid)));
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
    receive(turn.game, paid, event);
    turn.log.unsettled = true;
    if paid > 0 {
        event.coins = Some(event.coins.unwrap_or(0).saturating_add_unsigned(paid));
    } else if source == Source::Games {
        event.text.add_sentence(message!("coins-games-paid"));
    } else if source == Source::Outings {
        event.text.add_sentence(message!("coins-outings-paid"));
    }
}
