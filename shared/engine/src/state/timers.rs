//! Game time, and the one table of everything that is due.

use pocketkin_notation::Span;
use pocketkin_protocol::Care;
use serde::{Deserialize, Serialize};
use std::ops;

/// Milliseconds since the game began. It only goes forward, whatever the wall clock does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameTime(u64);

impl GameTime {
    /// Far short of where adding would saturate, and leave a timer due for ever.
    pub const LATEST: Self = Self(1 << 53);
}

impl ops::Add<Span> for GameTime {
    type Output = Self;

    fn add(self, span: Span) -> Self {
        Self(self.0.saturating_add(span.as_millis()))
    }
}

impl ops::Sub for GameTime {
    type Output = Span;

    fn sub(self, earlier: Self) -> Span {
        Span::millis(self.0.saturating_sub(earlier.0))
    }
}

/// Timers that are due together ring in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timer {
    Age,
    /// By its place in the rules file.
    Drift(usize),
    Hunger,
    Discipline,
    Loss,
    Chance,
    /// Care that takes time ends.
    Task(Care),
    Cooldown(Care),
    FallIll,
    Recover,
    /// A vaccination wears off.
    Immunity,
    Outing,
    Sitter,
    Nap,
    StayUp,
    /// The owner has been away for long enough that a visitor may call.
    Visitor,
    /// The least time between two pop-ups has passed.
    Attention,
    /// The oldest piece of news goes stale.
    News,
}

impl Timer {
    /// Whether it waits for the owner to come back, instead of running out meanwhile.
    pub fn waits_out_an_absence(self) -> bool {
        use Timer::*;
        matches!(self, Drift(_) | Hunger | Discipline | Loss | Chance | FallIll | Sitter | News)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Entry {
    at: GameTime,
    timer: Timer,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Timers(Vec<Entry>);

impl Timers {
    pub fn get(&self, timer: Timer) -> Option<GameTime> {
        self.0.iter().find(|entry| entry.timer == timer).map(|entry| entry.at)
    }

    pub fn has(&self, timer: Timer) -> bool {
        self.get(timer).is_some()
    }

    pub fn set(&mut self, timer: Timer, at: GameTime) {
        self.clear(timer);
        self.0.push(Entry { at, timer });
    }

    pub fn clear(&mut self, timer: Timer) {
        self.0.retain(|entry| entry.timer != timer);
    }

    pub fn next(&self) -> Option<(GameTime, Timer)> {
        self.0.iter().min().map(|entry| (entry.at, entry.timer))
    }

    pub fn postpone(&mut self, by: Span, which: impl Fn(Timer) -> bool) {
        for entry in self.0.iter_mut().filter(|entry| which(entry.timer)) {
            entry.at = entry.at + by;
        }
    }
}
