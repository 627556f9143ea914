//! `[coins]`: earning, daily caps, and winning by them.

use super::Mechanic;
use crate::{Scene, Turn, rules::Checker};
use pocketkin_protocol::{Event, Outcome, Pet, Status};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt};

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

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&pocketkin_notation::text::count(self.0, "coin"))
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
}

impl Mechanic for Purse {
    fn check(&self, check: &mut Checker) {
        check.require(
            self.goal.is_none_or(|goal| goal > self.start),
            "coins.goal",
            "`goal` must be above `start`",
        );
    }

    fn begin(&self, turn: &mut Turn) {
        turn.game.coins = Coins::new(self.start.into());
    }

    fn settle(&self, turn: &mut Turn) {
        if self.goal.is_some_and(|goal| turn.game.coins.0 >= goal.into()) {
            turn.end(Outcome::Won, &self.win_messages, None);
        }
    }

    fn show(&self, _: &Scene, status: &mut Status, _: &mut Pet) {
        status.goal = self.goal.map(u64::from);
    }
}

impl Turn<'_> {
    /// Pays what the day's cap allows, and notes it in the event.
    pub(crate) fn earn(&mut self, coins: u64, source: Source, event: &mut Event) {
        let Some(purse) = self.rules.coins.as_ref().filter(|_| coins > 0) else { return };
        let earned = self.game.today.earned.entry(source).or_default();
        let paid = purse
            .daily
            .get(&source)
            .map_or(coins, |cap| coins.min(u64::from(*cap).saturating_sub(*earned)));
        *earned = earned.saturating_add(paid);
        self.game.coins = Coins::new(self.game.coins.0.saturating_add(paid));
        self.unsettled = true;
        if paid > 0 {
            event.coins = Some(event.coins.unwrap_or(0).saturating_add_unsigned(paid));
        } else if source == Source::Games {
            event.text += " (Games have paid all that they will today.)";
        } else if source == Source::Outings {
            event.text += " (Outings have paid all that they will today.)";
        }
    }
}
