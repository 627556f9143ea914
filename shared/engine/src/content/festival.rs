//! A festival: a file in a pack's `festivals/`.

use crate::content::{Words, effect::Effect};
use pocketkin_language::message;
use pocketkin_notation::{Fault, TomlFile};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Festival {
    #[serde(skip)]
    pub id: String,
    pub name: Words,
    /// In the north. The south keeps it six months later.
    pub(crate) month: i8,
    /// Its first and last day; by default the rule set's.
    pub(crate) days: Option<[i8; 2]>,
    #[serde(default)]
    pub(crate) description: Words,
    pub(crate) greeting: Words,
    /// The greeting in later years.
    pub(crate) again: Option<Words>,
    /// In the first year.
    #[serde(default)]
    pub(crate) gives: Effect,
    /// What the pet says while it lasts.
    #[serde(default)]
    pub(crate) lines: Vec<Words>,
}

/// Every month has these days, whichever hemisphere it falls in.
pub fn are_days_of_any_month([first, last]: [i8; 2]) -> bool {
    (1..=28).contains(&first) && (first..=31).contains(&last)
}

impl Festival {
    pub(crate) fn parse(id: String, file: &TomlFile) -> Result<Self, Fault> {
        let festival = Self { id, ..file.parse()? };
        if !(1..=12).contains(&festival.month) {
            return Err(file.fault("month", message!("festival-bad-month")));
        }
        if festival.days.is_some_and(|days| !are_days_of_any_month(days)) {
            return Err(file.fault("days", message!("festival-bad-days")));
        }
        Ok(festival)
    }

    pub fn picture(&self) -> String {
        super::picture_of("festivals", &self.id)
    }
}
