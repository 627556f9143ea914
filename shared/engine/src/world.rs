//! Everything outside the save that a game depends on.

use crate::Library;
use jiff::tz::TimeZone;
use pocketkin_notation::{Hours, Span};
use serde::Deserialize;

#[derive(Clone)]
pub struct World<'a> {
    pub library: &'a Library,
    pub zone: TimeZone,
    pub options: Options,
}

#[derive(Debug, Clone)]
pub struct Options {
    pub bedtime: Hours,
    /// For rule sets that set none of their own.
    pub budget: Budget,
    /// Whether a pop-up would reach the owner now.
    pub listening: bool,
}

/// How often the owner may be interrupted.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Budget {
    pub per_day: u32,
    pub gap: Span,
}
