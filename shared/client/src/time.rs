//! Moments, as the owner reads them.

use jiff::{Zoned, civil::Date, tz::TimeZone};
use pocketkin_language::{Message, message, render};
use pocketkin_protocol::Status;

/// A moment by this machine's clock.
pub struct LocalTime(Zoned);

impl LocalTime {
    /// From seconds since 1970.
    pub fn at(seconds: i64) -> Self {
        let moment = jiff::Timestamp::from_second(seconds).unwrap_or_default();
        Self(moment.to_zoned(TimeZone::system()))
    }

    pub fn now() -> Self {
        Self(Zoned::now())
    }

    pub fn civil_date(&self) -> Date {
        self.0.date()
    }

    /// In digits alone, by a `strftime` format.
    pub fn digits(&self, format: &str) -> String {
        self.0.strftime(format).to_string()
    }

    pub fn hour(&self) -> i8 {
        self.0.hour()
    }

    /// "09:30".
    pub fn clock(&self) -> String {
        self.digits("%H:%M")
    }

    fn weekday(&self) -> Message {
        let number = self.0.weekday().to_monday_one_offset();
        message!("time-weekday-{number}")
    }

    /// "Mon".
    pub fn short_weekday(&self) -> String {
        let number = self.0.weekday().to_monday_one_offset();
        render!("time-short-weekday-{number}")
    }

    /// "5 January 2026".
    pub fn date(&self) -> String {
        let number = self.0.month();
        let month = message!("word-month-{number}");
        let year = self.0.year();
        render!("time-date", day = i16::from(self.0.day()), month, year)
    }

    /// "Monday 5 January 2026".
    pub fn day(&self) -> String {
        render!("time-day", weekday = self.weekday(), date = self.date())
    }

    /// "Monday at 09:30".
    pub fn this_week(&self) -> String {
        render!("time-this-week", weekday = self.weekday(), time = self.clock())
    }

    /// "Mon 09:30".
    pub fn this_week_briefly(&self) -> String {
        format!("{} {}", self.short_weekday(), self.clock())
    }

    /// "5 January 2026, 09:30:15".
    pub fn in_full(&self) -> String {
        render!("time-in-full", date = self.date(), time = self.digits("%H:%M:%S"))
    }
}

/// Whole days, by this machine's clock.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Days {
    first: Date,
    last: Date,
}

impl Days {
    pub fn new(first: Date, last: Date) -> Self {
        Self { first, last }
    }

    pub fn one(day: Date) -> Self {
        Self::new(day, day)
    }

    /// In seconds since 1970.
    pub fn first_second(self) -> i64 {
        self.first.to_zoned(TimeZone::system()).map_or(i64::MAX, |it| it.timestamp().as_second())
    }

    pub fn last_second(self) -> i64 {
        self.last.tomorrow().map_or(i64::MAX, |next| Self::one(next).first_second() - 1)
    }
}

/// When the pet comes home from its outing. While the game is paused, nobody can say.
pub fn back_at(status: &Status) -> Option<String> {
    let at = status.pet.as_ref()?.back_at.filter(|_| !status.paused)?;
    Some(LocalTime::at(at).clock())
}
