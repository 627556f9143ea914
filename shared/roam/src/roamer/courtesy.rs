//! Keeps it from standing over Pocketkin's own window, whose buttons are along the bottom.

use super::{Footing, Goal, Roamer, Temper};
use crate::{Movement, Rect, Side};

impl Roamer {
    /// Where on the floor its feet must not be: before our window, while that is in front.
    fn barred(&self) -> Option<Rect> {
        let frame = self.desktop.our_window()?;
        let work = self.monitor.work;
        let covered = frame.overlap(Rect { top: work.bottom - self.body.height, ..work })?;
        let margin = self.body.width / 2.0;
        let barred = Rect { left: covered.left - margin, right: covered.right + margin, ..covered };
        (!self.manner.stays).then_some(barred)
    }

    /// The side of the window that is nearest, of those where there is floor to stand on.
    fn way_out(&self, barred: Rect) -> Option<f64> {
        let room = self.room();
        let nearer = Side::of(self.figure.feet.x - barred.centre().x);
        let spots = [nearer, nearer.other()].map(|side| barred.edge(side));
        spots.into_iter().find(|x| (room.left..=room.right).contains(x))
    }

    fn is_within(&self, barred: &Rect) -> bool {
        barred.left + 1.0 < self.figure.feet.x && self.figure.feet.x < barred.right - 1.0
    }

    /// Whether it would stand over our window and cannot step aside, so that it had better not show.
    pub fn is_crowded_out(&self) -> bool {
        let is_stuck = |barred: Rect| match self.manner.temper {
            Temper::Frozen => self.is_within(&barred),
            _ => self.way_out(barred).is_none(),
        };
        !self.is_on_a_window()
            && self.footing != Footing::Ceiling
            && self.barred().is_some_and(is_stuck)
    }

    /// Sets off from in front of our window. False if it need not, or cannot.
    pub(super) fn make_way(&mut self) -> bool {
        let is_free = self.is_at_rest()
            && self.footing == Footing::Floor
            && self.manner.temper != Temper::Frozen;
        let barred = self.barred().filter(|it| is_free && self.is_within(it));
        let Some(x) = barred.and_then(|it| self.way_out(it)) else { return false };
        self.goal = Some(Goal::Reach { x, gait: Movement::Run });
        self.carry_on();
        true
    }

    /// What our window leaves of the floor, on its side.
    pub(super) fn free_floor(&self) -> Rect {
        let room = self.room();
        let x = self.figure.feet.x;
        match self.barred().filter(|it| !self.is_within(it)) {
            Some(barred) if x < barred.centre().x => Rect { right: barred.left, ..room },
            Some(barred) => Rect { left: barred.right, ..room },
            None => room,
        }
    }
}
