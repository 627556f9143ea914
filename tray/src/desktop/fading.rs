//! While clicks pass through, what is under the pointer fades.
//!
//! The layers then hear nothing of the pointer. To be told of its every move would wake us hundreds
//! of times a second, so it is looked for instead: seldom while it is far off.

use super::{host::Host, screen::Screen};
use pocketkin_roam::Time;
use std::time::Duration;

/// In the screen's units a second: a hand that is on its way to something.
const POINTER_SPEED: f64 = 600.0;

fn time_to_the_next_glance(distance: f64) -> Duration {
    Duration::from_secs_f64((distance / POINTER_SPEED).clamp(0.15, 1.0))
}

impl Host<'_> {
    pub fn glance_at_the_pointer(&mut self, screen: &dyn Screen, now: Time) {
        let fades = self.display.as_ref().is_some_and(|it| it.discretion.click_through);
        if !fades || self.play.owner_is_away() {
            self.glance_at = None;
            return;
        }
        if self.glance_at.is_some_and(|at| at > now) {
            return;
        }

        self.layers.pointer = screen.pointer();
        self.glance_at = self.layers.pointer.map(|pointer| {
            now + time_to_the_next_glance(self.layers.distance_to(pointer).unwrap_or(0.0))
        });
    }
}
