//! Moments, as the owner reads them.

use pocketkin_protocol::Status;

/// A moment, given in seconds since 1970, by this machine's clock.
pub fn local_time(seconds: i64, format: &str) -> String {
    let moment = jiff::Timestamp::from_second(seconds).unwrap_or_default();
    moment.to_zoned(jiff::tz::TimeZone::system()).strftime(format).to_string()
}

/// When the pet comes home from its outing. While the game is paused, nobody can say.
pub fn back_at(status: &Status) -> Option<String> {
    let at = status.pet.as_ref()?.back_at.filter(|_| !status.paused)?;
    Some(local_time(at, "%H:%M"))
}
