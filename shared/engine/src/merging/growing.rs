//! The values that the rule [`Greatest`](super::rules::Greatest) can be given.

use crate::Points;
use jiff::civil::Date;
use pocketkin_notation::Span;
use pocketkin_protocol::Stage;

pub trait Growing: Clone + Ord {
    /// A number that is never less for a greater value. It is all that is kept of a peak.
    fn height(&self) -> i64;
}

macro_rules! growing_numbers {
    ($($type:ty),+) => {$(
        impl Growing for $type {
            fn height(&self) -> i64 {
                i64::from(*self)
            }
        }
    )+};
}

growing_numbers!(bool, i16, u32);

impl<T: Growing> Growing for Option<T> {
    fn height(&self) -> i64 {
        self.as_ref().map_or(i64::MIN, T::height)
    }
}

impl Growing for Date {
    fn height(&self) -> i64 {
        self.duration_since(Self::MIN).as_hours()
    }
}

impl Growing for Stage {
    fn height(&self) -> i64 {
        *self as i64
    }
}

/// An age, and how much of it passed unseen.
impl Growing for (Points, Span) {
    fn height(&self) -> i64 {
        self.0.millionths()
    }
}

/// A level, the experience towards the next, and how much of that was earned in this format.
impl Growing for (u32, u64, i64) {
    fn height(&self) -> i64 {
        let (level, experience, _) = *self;
        let experience = u32::try_from(experience).unwrap_or(u32::MAX);
        i64::from(level).saturating_mul(1 << 32).saturating_add(experience.into())
    }
}
