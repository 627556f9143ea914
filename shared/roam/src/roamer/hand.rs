//! Being picked up, carried and thrown.

use super::{Doing, Footing, Goal, Roamer, flight::FASTEST};
use crate::{Movement, Point, Time, trail::Trail};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(40);
/// The spring that the feet trail on.
const STIFFNESS: f64 = 110.0;
const DAMPING: f64 = 7.0;
/// A slower hand, in the body's heights a second, sets it down and does not throw it.
const GENTLE: f64 = 2.0;

impl Roamer {
    pub fn is_held(&self) -> bool {
        matches!(self.doing, Doing::Held { .. })
    }

    pub fn grab(&mut self, pointer: Point, now: Time) {
        if self.doing == Doing::Away {
            return;
        }
        if self.is_clinging() {
            self.figure.feet = pointer + Point::new(0, self.body.height / 2.0);
        }
        self.now = now;
        self.footing = Footing::Air;
        self.goal = self.goal.filter(|goal| matches!(goal, Goal::Leave(_)));
        let grip = self.figure.feet - pointer;
        let trail = Trail::default();
        let held = Doing::Held { grip, trail, swing: 0.0, swing_speed: 0.0 };
        self.begin(held, Movement::Dangle, None);
        self.swing();
    }

    pub fn drag(&mut self, pointer: Point, now: Time) {
        let Doing::Held { grip, trail, .. } = &mut self.doing else { return };
        trail.add(now, pointer);
        let feet = pointer + *grip;
        if let Some(monitor) = self.desktop.monitor_nearest(pointer) {
            self.monitor = monitor.clone();
            self.exiled_from = None;
        }
        self.figure.feet = self.room().nearest(feet);
        self.due = Some(self.due.map_or(now + TICK, |due| due.min(now + TICK)));
    }

    pub fn release(&mut self, now: Time) {
        let Doing::Held { trail, .. } = &self.doing else { return };
        let feet = self.figure.feet;
        let height = self.body.height;
        let velocity = trail.velocity(now, FASTEST * height);
        self.now = now;
        self.next_whim = self.next_whim.max(now + Duration::from_secs(20));
        // Feet that overlap a title bar a little were meant to be on it.
        let near = feet.y - height / 4.0..=feet.y + height / 4.0;
        let ledge = self.desktop.ledge_between(feet.x, near.clone(), &self.monitor, &self.body);
        let is_thrown = velocity.length() > GENTLE * height && !self.manner.stays;
        if is_thrown {
            self.drop(velocity);
        } else if let Some(window) = ledge {
            self.figure.feet.y = feet.y.min(window.frame.top);
            self.drop(Point::default());
        } else if self.manner.stays && !near.contains(&self.monitor.work.bottom) {
            self.carry_on();
        } else {
            self.drop(Point::default());
        }
    }

    fn struggle(&mut self) {
        let has_begun = self.figure.movement == Movement::Struggle;
        let frame = if has_begun { self.figure.frame + 1 } else { 0 };
        self.figure.movement = Movement::Struggle;
        self.figure.frame = frame % self.body.frames(Movement::Struggle);
        self.due = Some(self.now + self.body.step(Movement::Struggle, frame).lasts);
    }

    /// The feet trail the hand, and swing until they hang still.
    pub(super) fn swing(&mut self) {
        let Doing::Held { trail, swing, swing_speed, .. } = &mut self.doing else { return };
        let full = 5.0 * self.body.height;
        let pull = -trail.velocity(self.now, full).x / full;
        *swing_speed += (STIFFNESS * (pull - *swing) - DAMPING * *swing_speed) * TICK.as_secs_f64();
        *swing += *swing_speed * TICK.as_secs_f64();
        let is_still = pull == 0.0 && swing.abs() < 0.05 && swing_speed.abs() < 0.4;
        if is_still {
            *swing = 0.0;
            *swing_speed = 0.0;
        }
        let swing = *swing;
        if is_still && self.body.frames(Movement::Struggle) > 0 {
            return self.struggle();
        }

        self.figure.movement = Movement::Dangle;
        let last = self.body.frames(Movement::Dangle).saturating_sub(1) as f64;
        self.figure.frame = ((swing.clamp(-1.0, 1.0) + 1.0) / 2.0 * last).round() as usize;
        self.due = (!is_still).then_some(self.now + TICK);
    }
}
