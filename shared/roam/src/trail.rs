//! Where a held thing has just been, and so how fast it is thrown.

use crate::{Point, Time};
use std::{collections::VecDeque, time::Duration};

/// A hand that has stopped for this long throws nothing.
const MEMORY: Duration = Duration::from_millis(90);

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Trail(VecDeque<(Time, Point)>);

impl Trail {
    pub fn add(&mut self, now: Time, at: Point) {
        self.0.retain(|(then, _)| now.saturating_sub(*then) <= MEMORY);
        if self.0.back().is_none_or(|(_, last)| *last != at) {
            self.0.push_back((now, at));
        }
    }

    /// In units a second, and no more than `fastest`.
    pub fn velocity(&self, now: Time, fastest: f64) -> Point {
        let mut recent = self.0.iter().filter(|(then, _)| now.saturating_sub(*then) <= MEMORY);
        // Two places are a jump, as a touch screen or a remote desktop makes, and no swing of the arm.
        let (Some((then, from)), Some(_), Some((_, to))) =
            (recent.next(), recent.next(), recent.next_back())
        else {
            return Point::default();
        };
        let velocity = (*to - *from) * (1.0 / now.saturating_sub(*then).as_secs_f64().max(0.02));
        velocity * (fastest / velocity.length().max(fastest))
    }
}
