//! The value of a stat.

use pocketkin_language::{Message, ToMessage, message};
use pocketkin_protocol::Stat;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt, ops};

/// Millionths, so that many small steps add up exactly. Files write it as a decimal.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Points(i64);

/// An amount for each of some stats.
pub type Amounts = BTreeMap<Stat, Points>;

const ONE: i64 = 1_000_000;

impl Points {
    pub const ZERO: Self = Self(0);
    pub const SMALLEST: Self = Self(1);
    /// Every value up to this survives the trip through a decimal.
    pub const MOST: Self = Self(1_000_000_000 * ONE);

    fn bounded(millionths: i128) -> Self {
        Self(millionths.clamp((-Self::MOST.0).into(), Self::MOST.0.into()) as i64)
    }

    pub fn whole(n: impl Into<i128>) -> Self {
        Self::bounded(n.into().saturating_mul(ONE.into()))
    }

    pub fn from_millionths(n: i64) -> Self {
        Self::bounded(n.into())
    }

    pub fn millionths(self) -> i64 {
        self.0
    }

    pub fn floor(self) -> i64 {
        self.0.div_euclid(ONE)
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / ONE as f64
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub fn times(self, n: u64) -> Self {
        Self::bounded(i128::from(self.0) * i128::from(n))
    }

    /// This many hundredths of it.
    pub fn percent(self, percent: i64) -> Self {
        Self::bounded(i128::from(self.0) * i128::from(percent) / 100)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", message!("rules-out-of-range", value = _0.to_string()))]
pub struct OutOfRange(f64);

impl TryFrom<f64> for Points {
    type Error = OutOfRange;

    fn try_from(value: f64) -> Result<Self, OutOfRange> {
        if value.abs() <= Self::MOST.as_f64() {
            return Ok(Self((value * ONE as f64).round() as i64));
        }
        Err(OutOfRange(value))
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.as_f64()
    }
}

impl Points {
    /// To the hundredth, as people see it.
    fn rounded(self) -> f64 {
        (self.as_f64() * 100.0).round() / 100.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rounded().fmt(f)
    }
}

impl ToMessage for Points {
    fn to_message(&self) -> Message {
        self.rounded().to_message()
    }
}

impl ops::Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_millionths(self.0 + other.0)
    }
}

impl ops::Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_millionths(self.0 - other.0)
    }
}

impl ops::Neg for Points {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
