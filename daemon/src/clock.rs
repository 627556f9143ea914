//! The one clock that the daemon reads.

use jiff::{Timestamp, tz::TimeZone};
use std::{cell::Cell, path::PathBuf};

pub enum Clock {
    System,
    /// For tests: the time stands at what the file `POCKETKIN_CLOCK` says, such as
    /// `2030-01-07T09:00:00Z`. A time zone may follow after a space.
    File {
        path: PathBuf,
        last: Cell<Timestamp>,
    },
}

impl Clock {
    pub fn new() -> Self {
        match std::env::var_os("POCKETKIN_CLOCK") {
            Some(path) => Self::File { path: path.into(), last: Cell::new(Timestamp::now()) },
            None => Self::System,
        }
    }

    pub fn read(&self) -> (Timestamp, TimeZone) {
        let Self::File { path, last } = self else { return (Timestamp::now(), TimeZone::system()) };
        let text = std::fs::read_to_string(path).unwrap_or_default();
        let (time, zone) = text.trim().split_once(' ').unwrap_or((text.trim(), "UTC"));
        last.set(time.parse().unwrap_or(last.get()));
        (
            last.get(),
            TimeZone::get(zone).or_else(|_| TimeZone::posix(zone)).unwrap_or(TimeZone::UTC),
        )
    }
}
