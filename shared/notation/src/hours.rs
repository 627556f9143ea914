//! A stretch of each day by the local clock, written like `22:00-07:00`.

use pocketkin_language::message;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// Minutes after midnight. Equal ends mean never, which is written `off`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Hours {
    pub from: u16,
    pub until: u16,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}", message!("notation-not-hours", text = _0))]
pub struct NotHours(String);

impl Hours {
    pub fn is_off(self) -> bool {
        self.from == self.until
    }
}

fn minute_of_day(text: &str) -> Option<u16> {
    let (hour, minute) = text.trim().split_once(':')?;
    let (hour, minute): (u16, u16) = (hour.parse().ok()?, minute.parse().ok()?);
    ((hour < 24 && minute < 60) || (hour, minute) == (24, 0)).then(|| hour % 24 * 60 + minute)
}

impl FromStr for Hours {
    type Err = NotHours;

    fn from_str(text: &str) -> Result<Self, NotHours> {
        if text.trim() == "off" {
            return Ok(Self::default());
        }
        text.split_once(['-', '–'])
            .and_then(|(a, b)| Some(Self { from: minute_of_day(a)?, until: minute_of_day(b)? }))
            .ok_or_else(|| NotHours(text.into()))
    }
}

impl fmt::Display for Hours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, until } = self;
        if self.is_off() {
            return f.write_str("off");
        }
        write!(f, "{:02}:{:02}-{:02}:{:02}", from / 60, from % 60, until / 60, until % 60)
    }
}

impl TryFrom<String> for Hours {
    type Error = NotHours;

    fn try_from(text: String) -> Result<Self, NotHours> {
        text.parse()
    }
}

impl From<Hours> for String {
    fn from(hours: Hours) -> Self {
        hours.to_string()
    }
}
