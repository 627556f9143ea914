//! A length of time, written like `90s` or `1h30m`.

use pocketkin_language::{Message, ToMessage, message};
use serde::{Deserialize, Serialize};
use std::{fmt, ops, str::FromStr, time::Duration};

/// Milliseconds. Arithmetic saturates, so that no file can overflow it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Span(u64);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}", message!("notation-not-a-duration", text = _0))]
pub struct NotADuration(String);

const UNITS: [(&str, u64); 6] = [
    ("w", 604_800_000),
    ("d", 86_400_000),
    ("h", 3_600_000),
    ("m", 60_000),
    ("s", 1000),
    ("ms", 1),
];

impl Span {
    pub const ZERO: Self = Self(0);

    pub const fn millis(n: u64) -> Self {
        Self(n)
    }

    pub const fn seconds(n: u64) -> Self {
        Self(n.saturating_mul(1000))
    }

    pub const fn minutes(n: u64) -> Self {
        Self(n.saturating_mul(60_000))
    }

    pub const fn hours(n: u64) -> Self {
        Self(n.saturating_mul(3_600_000))
    }

    pub const fn days(n: u64) -> Self {
        Self(n.saturating_mul(86_400_000))
    }

    pub const fn as_millis(self) -> u64 {
        self.0
    }

    pub fn as_seconds(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// How many whole periods fit. None do of a period of zero.
    pub fn periods(self, period: Self) -> u64 {
        self.0.checked_div(period.0).unwrap_or(0)
    }

    /// For a sentence, to the nearest of its second largest unit: "1 hour 30 minutes".
    pub fn in_words(self) -> Message {
        let count = |count: u64, unit: &str| message!("count-{unit}s", count);
        const NAMED: [(&str, u64); 4] =
            [("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000), ("second", 1000)];
        const YEAR: u64 = 31_557_600_000;
        let rounded = |unit: u64| self.0.saturating_add(unit / 2) / unit;
        if self.0 >= 2 * YEAR {
            return count(rounded(YEAR), "year");
        }

        for (&(large, size), (small, unit)) in NAMED.iter().zip(&NAMED[1..]) {
            // Up to two days, people count in hours.
            if self.0 >= if large == "day" { 2 * size } else { size } {
                let smalls = rounded(*unit);
                let per_large = size / unit;
                return match smalls % per_large {
                    0 => count(smalls / per_large, large),
                    rest => message!(
                        "count-two-units",
                        large = count(smalls / per_large, large),
                        small = count(rest, small)
                    ),
                };
            }
        }
        count(self.0.div_ceil(1000), "second")
    }
}

impl FromStr for Span {
    type Err = NotADuration;

    fn from_str(text: &str) -> Result<Self, NotADuration> {
        let wrong = || NotADuration(text.into());
        let mut rest = text.trim();
        if rest == "0" {
            return Ok(Self::ZERO);
        }
        let mut total = Self::ZERO;
        loop {
            let digits = rest.find(|c: char| !c.is_ascii_digit()).ok_or_else(wrong)?;
            let (number, tail) = rest.split_at(digits);
            let tail = tail.trim_start();
            let letters = tail.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(tail.len());
            let (unit, tail) = tail.split_at(letters);
            let (_, size) =
                UNITS.iter().find(|(name, _)| unit.eq_ignore_ascii_case(name)).ok_or_else(wrong)?;
            total += Self(*size) * number.parse().map_err(|_| wrong())?;
            rest = tail.trim_start();
            if rest.is_empty() {
                return Ok(total);
            }
        }
    }
}

/// As it is written, such as `1h30m`.
impl ToMessage for Span {
    fn to_message(&self) -> Message {
        Message::Literal(self.to_string())
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_zero() {
            return f.write_str("0s");
        }
        let mut rest = self.0;
        for (name, size) in &UNITS[1..] {
            if rest >= *size {
                write!(f, "{}{name}", rest / size)?;
                rest %= size;
            }
        }
        Ok(())
    }
}

impl TryFrom<String> for Span {
    type Error = NotADuration;

    fn try_from(text: String) -> Result<Self, NotADuration> {
        text.parse()
    }
}

impl From<Span> for String {
    fn from(span: Span) -> Self {
        span.to_string()
    }
}

impl From<Span> for Duration {
    fn from(span: Span) -> Self {
        Self::from_millis(span.0)
    }
}

impl ops::Add for Span {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl ops::AddAssign for Span {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl ops::Sub for Span {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl ops::Mul<u64> for Span {
    type Output = Self;

    fn mul(self, times: u64) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_read_and_write_alike() {
        for (text, millis) in [("1m30s", 90_000), ("14d", 1_209_600_000), ("1s250ms", 1250)] {
            assert_eq!(text.parse(), Ok(Span::millis(millis)));
            assert_eq!(Span::millis(millis).to_string(), text);
        }
    }

    #[test]
    fn a_duration_in_words_is_not_rounded_into_another() {
        for (text, words) in [
            ("90m", "1 hour 30 minutes"),
            ("90s", "1 minute 30 seconds"),
            ("36h", "36 hours"),
            ("60h", "2 days 12 hours"),
            ("25m", "25 minutes"),
            ("1h59m50s", "2 hours"),
            ("1ms", "1 second"),
            ("3650d", "10 years"),
        ] {
            assert_eq!(text.parse::<Span>().unwrap().in_words().to_string(), words);
        }
    }

    #[test]
    fn what_is_not_a_duration_is_refused() {
        for text in ["", "5", "m", "-5s", "1.5h", "3y", "1h30", "99999999999999999999s", "5é"] {
            assert!(text.parse::<Span>().is_err(), "{text}");
        }
    }
}
