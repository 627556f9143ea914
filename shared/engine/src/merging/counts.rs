//! All that a game counts, as numbers by account. An account is named by the path of its field,
//! such as `coins` or `bag/apple`.

use crate::Points;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    fmt::{Display, Write},
    ops::{Bound, RangeInclusive},
    str::FromStr,
};

/// Begins the name of an account that matters only until a date, such as a day's earnings.
const UNTIL: &str = "until/";
/// How far ahead such a date may be. The longest tally is a week's, and a machine in another time
/// zone may be a day or two from this one.
const DAYS_AHEAD: RangeInclusive<i64> = -1..=8;

/// No account is kept at zero.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Counts(BTreeMap<String, i64>);

impl Counts {
    pub fn of(&self, account: &str) -> i64 {
        self.0.get(account).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, i64)> {
        self.0.iter().map(|(account, amount)| (account.as_str(), *amount))
    }

    /// The accounts whose names begin so.
    pub fn under<'a>(&'a self, start: &'a str) -> impl Iterator<Item = (&'a str, i64)> {
        let from_there = self.0.range::<str, _>((Bound::Included(start), Bound::Unbounded));
        let accounts = from_there.map(|(account, amount)| (account.as_str(), *amount));
        accounts.take_while(move |(account, _)| account.starts_with(start))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, account: &str, amount: i64) {
        if let Some(balance) = self.0.get_mut(account) {
            *balance = balance.saturating_add(amount);
            if *balance == 0 {
                self.0.remove(account);
            }
        } else if amount != 0 {
            self.0.insert(account.to_owned(), amount);
        }
    }

    pub fn add_all(&mut self, other: &Self) {
        for (account, amount) in other.iter() {
            self.add(account, amount);
        }
    }

    pub fn less(mut self, other: &Self) -> Self {
        for (account, amount) in other.iter() {
            self.add(account, amount.saturating_neg());
        }
        self
    }

    /// Takes out the accounts that matter only until a date.
    pub fn split_off_the_dated(&mut self) -> Self {
        Self(self.0.extract_if(.., |account, _| account.starts_with(UNTIL)).collect())
    }

    /// Drops the accounts whose date has passed, or which a wrong clock has put far ahead.
    pub fn expire(&mut self, today: Date) {
        let is_current = |rest: &str| {
            let date = rest.split('/').next().and_then(|date| date.parse::<Date>().ok());
            date.is_some_and(|date| {
                DAYS_AHEAD.contains(&(date.duration_since(today).as_hours() / 24))
            })
        };
        self.0.retain(|account, _| account.strip_prefix(UNTIL).is_none_or(is_current));
    }
}

/// A field that an account can be read from and written to.
pub trait Amount: Copy {
    fn to_count(self) -> i64;

    /// Two machines may have spent the same thing, so a count may be less than the field can hold.
    fn from_count(count: i64) -> Self;
}

macro_rules! whole_amounts {
    ($($type:ty),+) => {$(
        impl Amount for $type {
            fn to_count(self) -> i64 {
                i64::try_from(i128::from(self)).unwrap_or(i64::MAX)
            }

            fn from_count(count: i64) -> Self {
                i128::from(count).clamp(Self::MIN.into(), Self::MAX.into()) as Self
            }
        }
    )+};
}

whole_amounts!(u32, u64, i64);

impl Amount for bool {
    fn to_count(self) -> i64 {
        self.into()
    }

    fn from_count(count: i64) -> Self {
        count > 0
    }
}

impl Amount for Points {
    fn to_count(self) -> i64 {
        self.millionths()
    }

    fn from_count(count: i64) -> Self {
        Self::from_millionths(count)
    }
}

pub enum Direction<'a> {
    /// From the game into these.
    Read(&'a mut Counts),
    /// From these into the game.
    Write(&'a Counts),
}

/// A walk through one game, to read or to write all that it counts.
pub struct Counting<'a> {
    direction: Direction<'a>,
    path: String,
}

impl<'a> Counting<'a> {
    pub fn new(direction: Direction<'a>) -> Self {
        Self { direction, path: String::new() }
    }

    /// Goes one step down the path.
    pub fn within(&mut self, name: impl Display, step: impl FnOnce(&mut Self)) {
        let length = self.path.len();
        let _ = write!(self.path, "{}{name}", if length == 0 { "" } else { "/" });
        step(self);
        self.path.truncate(length);
    }

    /// Counts what starts afresh after the date `last`.
    pub fn until(&mut self, last: Date, step: impl FnOnce(&mut Self)) {
        let dated = format!("{UNTIL}{last}/{}", self.path);
        let path = std::mem::replace(&mut self.path, dated);
        step(self);
        self.path = path;
    }

    pub fn amount<T: Amount>(&mut self, value: &mut T) {
        match &mut self.direction {
            Direction::Read(counts) => counts.add(&self.path, value.to_count()),
            Direction::Write(counts) => *value = T::from_count(counts.of(&self.path)),
        }
    }

    pub fn amounts<K: Ord + Display + FromStr, V: Amount>(&mut self, amounts: &mut BTreeMap<K, V>) {
        let Direction::Write(counts) = self.direction else {
            for (key, amount) in amounts {
                self.within(key, |counting| counting.amount(amount));
            }
            return;
        };

        let start = format!("{}/", self.path);
        amounts.clear();
        for (account, count) in counts.under(&start) {
            let amount = V::from_count(count);
            if let Ok(key) = account[start.len()..].parse()
                && amount.to_count() != 0
            {
                amounts.insert(key, amount);
            }
        }
    }
}
