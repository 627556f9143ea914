//! Game time, and the one table of everything that is due.

use crate::merging::{rules::Rule, walk::Walk};
use pocketkin_notation::Span;
use pocketkin_protocol::Care;
use serde::{Deserialize, Serialize};
use std::{fmt, ops};

/// Milliseconds since the game began. It only goes forward, whatever the wall clock does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameTime(u64);

impl GameTime {
    /// Far short of where adding would saturate, and leave a timer due for ever.
    pub const LATEST: Self = Self(1 << 53);
}

impl crate::merging::growing::Growing for GameTime {
    fn height(&self) -> i64 {
        self.0.try_into().unwrap_or(i64::MAX)
    }
}

impl fmt::Display for GameTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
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
    /// A plant is ripe, or a dish is done.
    Batch,
    /// The least time between two pop-ups has passed.
    Attention,
    /// The oldest piece of news goes stale.
    News,
}

impl Timer {
    /// Whether it is kept with the game, and not with a pet.
    pub fn is_the_owners(self) -> bool {
        matches!(self, Self::Visitor | Self::Batch | Self::Attention | Self::News)
    }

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

/// In the order of [`Timer`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Entry>")]
pub struct Timers(Vec<Entry>);

impl From<Vec<Entry>> for Timers {
    fn from(entries: Vec<Entry>) -> Self {
        let mut timers = Self::default();
        for Entry { at, timer } in entries {
            timers.set(timer, at);
        }
        timers
    }
}

impl Timers {
    pub fn get(&self, timer: Timer) -> Option<GameTime> {
        self.0.iter().find(|entry| entry.timer == timer).map(|entry| entry.at)
    }

    pub fn has(&self, timer: Timer) -> bool {
        self.get(timer).is_some()
    }

    pub fn set(&mut self, timer: Timer, at: GameTime) {
        match self.0.binary_search_by_key(&timer, |entry| entry.timer) {
            Ok(index) => self.0[index].at = at,
            Err(index) => self.0.insert(index, Entry { at, timer }),
        }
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

impl Timers {
    /// Merges one timer by itself, under a name and by a rule of its own.
    fn pair_one(
        &mut self,
        theirs: &Self,
        timer: Timer,
        rule: impl FnOnce(&mut Option<GameTime>, &Option<GameTime>),
    ) {
        let mut at = self.get(timer);
        rule(&mut at, &theirs.get(timer));
        match at {
            Some(at) => self.set(timer, at),
            None => self.clear(timer),
        }
    }
}

/// How the game's timers merge. Those of the pop-ups and the news stay each machine's own.
pub struct OfTheOwner;

impl Rule<Timers> for OfTheOwner {
    fn pair(walk: &mut Walk, ours: &mut Timers, theirs: &Timers) {
        ours.pair_one(theirs, Timer::Visitor, |ours, theirs| walk.lived(ours, theirs));
    }
}

/// How a pet's timers merge. What care has set going, such as a vaccination, merges by itself.
pub struct OfAPet;

impl Rule<Timers> for OfAPet {
    fn pair(walk: &mut Walk, ours: &mut Timers, theirs: &Timers) {
        let is_lived = |entry: &Entry| {
            use Timer::*;
            !matches!(entry.timer, Age | Recover | Immunity | Task(_) | Cooldown(_))
        };
        let mut lived: Vec<Entry> = ours.0.extract_if(.., |entry| is_lived(entry)).collect();
        walk.lived(&mut lived, &theirs.0.iter().copied().filter(is_lived).collect());
        for Entry { at, timer } in lived {
            ours.set(timer, at);
        }

        // It goes with the age itself, or one span of time could age the pet twice.
        ours.pair_one(theirs, Timer::Age, |a, b| walk.within("age", |walk| walk.aged(a, b)));
        ours.pair_one(theirs, Timer::Recover, |a, b| {
            walk.within("recover", |walk| walk.cared_for(a, b));
        });
        ours.pair_one(theirs, Timer::Immunity, |a, b| {
            walk.within("immunity", |walk| walk.latest(a, b));
        });
        for care in Care::ALL.iter().copied() {
            for (name, timer) in [("task", Timer::Task(care)), ("cooldown", Timer::Cooldown(care))]
            {
                ours.pair_one(theirs, timer, |a, b| {
                    walk.within(format_args!("{name}-{care}"), |walk| walk.latest(a, b));
                });
            }
        }
    }
}
