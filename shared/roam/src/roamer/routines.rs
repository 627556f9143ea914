//! What a look does of its own accord, in frames of its own: on the floor, a wall or the ceiling.

use super::{Doing, Footing, Pace, Roamer, Temper};
use crate::{Movement, Point, Routine, Side, Surface, Time, geometry::between};

/// Of the times that one routine could follow another, so that a ring of them ends.
const TIRES_ONE_IN: u8 = 4;
/// In its own widths.
const SHORTEST_CROSSING: f64 = 1.5;
const LONGEST_CROSSING: f64 = 3.5;

impl Roamer {
    fn is_at_leisure(&self) -> bool {
        self.goal.is_none()
            && !self.keeps_still
            && self.pace != Pace::Still
            && matches!(self.manner.temper, Temper::Easy | Temper::Bouncy)
    }

    fn can_play(&self, routine: &Routine) -> bool {
        let is_in_its_place = match self.footing {
            Footing::Floor | Footing::Air => routine.on == Surface::Floor,
            Footing::Ledge { .. } => matches!(routine.on, Surface::Floor | Surface::Ledge),
            Footing::Wall(_) => routine.on == Surface::Wall,
            Footing::Ceiling => routine.on == Surface::Ceiling,
        };
        let travels = |(movement, _): &(Movement, _)| self.body.speed(*movement) != 0.0;
        is_in_its_place && !(self.manner.stays && routine.steps.iter().any(travels))
    }

    /// Begins one of these routines, each of which has its chances. Says whether it has.
    fn begin_one_of(&mut self, mut choices: Vec<(usize, u32)>, chances_of_none: u32) -> bool {
        choices.retain(|(number, _)| {
            self.body.routines.get(*number).is_some_and(|it| self.can_play(it))
        });
        let total: u64 = choices.iter().map(|(_, chances)| u64::from(*chances)).sum();
        if total == 0 || !self.is_at_leisure() {
            return false;
        }

        let mut roll = self.dice.u64(..total + u64::from(chances_of_none));
        for (routine, chances) in choices {
            if roll < chances.into() {
                return self.begin_a_step(routine, 0);
            }
            roll -= u64::from(chances);
        }
        false
    }

    /// Says whether it had any to begin, for where it is.
    pub(super) fn begin_a_routine(&mut self) -> bool {
        let choices = self.body.routines.iter().map(|routine| routine.often).enumerate();
        self.begin_one_of(choices.collect(), 0)
    }

    fn begin_a_step(&mut self, routine: usize, step: usize) -> bool {
        let steps = self.body.routines.get(routine).map_or(&[][..], |it| &it.steps);
        let Some(&(movement, lasts)) = steps.get(step) else { return false };

        let doing = Doing::Performing { routine, step, until: self.now + lasts };
        self.begin(doing, movement, Some(self.slice(movement, 0).0));
        true
    }

    /// It turns back at the end of its floor, and on a wall simply gets no further.
    fn go_forwards(&mut self, by: f64) {
        let feet = self.figure.feet;
        if let Footing::Wall(_) = self.footing {
            let lowest = self.monitor.work.bottom - self.body.width / 2.0;
            self.figure.feet.y = between(feet.y - by, self.room().top.min(feet.y), lowest);
            return;
        }

        let room = self.room_to_stroll();
        let wanted = feet.x + self.figure.facing.sign() * by;
        let x = between(wanted, room.left.min(feet.x), room.right.max(feet.x));
        if x != wanted && room.width() > self.body.width / 2.0 {
            self.figure.facing = self.figure.facing.other();
        }
        if let Footing::Ledge { along, .. } = &mut self.footing {
            *along += x - feet.x;
        }
        self.figure.feet.x = x;
    }

    pub(super) fn perform(&mut self, routine: usize, step: usize, until: Time) {
        let movement = self.figure.movement;
        let share = self.slice(movement, self.figure.frame).1;
        self.go_forwards(self.body.step(movement, self.figure.frame).travel * share);
        if !self.is_held_up() {
            return self.drop(Point::default());
        }

        let has_gone_round = self.move_the_frame_on(share);
        let is_wanted_elsewhere = self.pace == Pace::Still;
        if is_wanted_elsewhere {
            return self.carry_on();
        }
        if !has_gone_round || self.now < until || self.begin_a_step(routine, step + 1) {
            return;
        }

        let (next, rests) = self
            .body
            .routines
            .get(routine)
            .map(|it| (it.next.clone(), it.rests))
            .unwrap_or_default();
        if self.dice.u8(..TIRES_ONE_IN) == 0 || !self.begin_one_of(next, rests) {
            self.go_on_from_here();
        }
    }

    /// It has climbed as far as it meant to, up a wall or along the ceiling.
    pub(super) fn end_the_climb(&mut self) {
        if self.body.routines.is_empty() || self.dice.u8(..3) == 0 || !self.begin_a_routine() {
            self.go_on_from_here();
        }
    }

    pub(super) fn can_cross_the_ceiling(&self) -> bool {
        self.body.frames(Movement::CrossTheCeiling) > 0
    }

    fn go_on_from_here(&mut self) {
        let is_at_the_top = self.figure.feet.y < self.room().top + self.body.height / 2.0;
        match self.footing {
            Footing::Wall(side)
                if is_at_the_top && self.can_cross_the_ceiling() && self.is_at_leisure() =>
            {
                self.cross_the_ceiling(side.other())
            }
            _ => self.carry_on(),
        }
    }

    fn cross_the_ceiling(&mut self, towards: Side) {
        self.footing = Footing::Ceiling;
        self.figure.facing = towards;
        self.figure.feet = Point::new(self.room().edge(towards.other()), self.monitor.work.top);

        let room = self.room_to_stroll();
        let length = self.between(SHORTEST_CROSSING, LONGEST_CROSSING) * self.body.width;
        let to = between(self.figure.feet.x + towards.sign() * length, room.left, room.right);
        let wait = self.slice(Movement::CrossTheCeiling, 0).0;
        self.begin(Doing::Travelling { to }, Movement::CrossTheCeiling, Some(wait));
    }
}
