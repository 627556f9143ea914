//! Local time: today's date, whether it is night, and when either next changes.

use jiff::{SignedDuration, Timestamp, ToSpan, civil::Date, tz::TimeZone};
use pocketkin_notation::{Hours, Span};

#[derive(Debug, Clone, Copy)]
pub struct Calendar {
    pub date: Date,
    pub night: bool,
    /// The next midnight, bedtime or morning.
    pub until: Timestamp,
}

impl Calendar {
    /// The Monday of this week.
    pub fn week(self) -> Date {
        self.date.saturating_sub(self.date.weekday().to_monday_zero_offset().days())
    }

    pub fn at(now: Timestamp, zone: &TimeZone, bedtime: Hours) -> Self {
        let date = zone.to_datetime(now).date();
        let next = |minute: u16| {
            let days = (0..3).filter_map(|ahead| date.checked_add(ahead.days()).ok());
            days.map(|day| day.at((minute / 60) as i8, (minute % 60) as i8, 0, 0))
                .filter_map(|local| zone.to_timestamp(local).ok())
                .find(|at| *at > now)
                .unwrap_or(Timestamp::MAX)
        };
        let evening = next(bedtime.from);
        let morning = next(bedtime.until);
        // Asking which comes first, and not what the clock reads, holds when summer time repeats
        // or skips an hour.
        Self { date, night: morning < evening, until: next(0).min(evening).min(morning) }
    }
}

/// The time from one moment to a later one; zero if it is not later.
pub fn between(earlier: Timestamp, later: Timestamp) -> Span {
    Span::millis(u64::try_from(later.as_millisecond() - earlier.as_millisecond()).unwrap_or(0))
}

pub fn after(moment: Timestamp, span: Span) -> Timestamp {
    let span = SignedDuration::from_millis(span.as_millis().try_into().unwrap_or(i64::MAX));
    moment.checked_add(span).unwrap_or(Timestamp::MAX)
}
