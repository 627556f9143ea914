//! Everything outside the save that a game depends on.

use crate::{Library, mechanics::rules::SHORTEST_PERIOD};
use jiff::tz::TimeZone;
use pocketkin_notation::{Hours, NotADuration, Span};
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
    /// Whether warnings may pop up.
    pub warning_popups: bool,
    pub tick: Span,
    pub hemisphere: pocketkin_protocol::Hemisphere,
    pub owner: String,
}

/// How often something repeats: a duration, or `tick` for the owner's setting.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub enum Period {
    Tick,
    Fixed(Span),
}

impl Period {
    pub fn length(self, world: &World) -> Span {
        match self {
            Self::Tick => world.options.tick.max(SHORTEST_PERIOD),
            Self::Fixed(span) => span,
        }
    }
}

impl From<Span> for Period {
    fn from(span: Span) -> Self {
        Self::Fixed(span)
    }
}

impl TryFrom<String> for Period {
    type Error = NotADuration;

    fn try_from(text: String) -> Result<Self, NotADuration> {
        if text == "tick" { Ok(Self::Tick) } else { text.parse().map(Self::Fixed) }
    }
}

/// How often the owner may be interrupted.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Budget {
    pub per_day: u32,
    pub gap: Span,
}
