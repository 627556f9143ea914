//! Getting somewhere: walking and climbing, and what comes next on the way to a goal.

use super::{Doing, Figure, Footing, Goal, Roamer, Temper};
use crate::{Movement, Point, Side, Time, geometry::between};
use std::time::Duration;

/// A longer frame that travels is drawn in several places.
const LONGEST_SLICE: Duration = Duration::from_millis(170);

impl Roamer {
    /// Sends it to a spot on the floor.
    pub fn go_to(&mut self, x: f64, gait: Movement, now: Time) {
        self.now = now;
        self.goal = Some(Goal::Reach { x, gait });
        let x = between(x, self.room().left, self.room().right);
        match &mut self.doing {
            // It keeps in step, since the spot may be that of something that moves.
            Doing::Travelling { to }
                if self.footing == Footing::Floor && self.figure.movement == gait =>
            {
                *to = x;
                self.figure.facing = Side::of(x - self.figure.feet.x);
            }
            Doing::Resting | Doing::Travelling { .. } | Doing::Performing { .. } => self.carry_on(),
            _ => {}
        }
    }

    /// The spot on the floor that it is making for, if any.
    pub fn destination(&self) -> Option<f64> {
        match self.goal? {
            Goal::Reach { x, .. } => Some(x),
            _ => None,
        }
    }

    /// It runs off the nearer edge, or if it stays where it is put, is simply gone.
    pub fn leave(&mut self, now: Time) {
        self.now = now;
        if self.manner.stays || self.keeps_still {
            return self.vanish();
        }
        self.goal = Some(Goal::Leave(self.nearer_side()));
        self.break_off();
    }

    pub fn is_leaving(&self) -> bool {
        matches!(self.goal, Some(Goal::Leave(_)))
    }

    /// It is there at once, and goes nowhere else.
    pub fn put_at(&mut self, x: f64, now: Time) {
        if self.figure.feet.x != x || self.goal.is_some() {
            self.now = now;
            self.figure.feet.x = x;
            self.goal = None;
            self.break_off();
        }
    }

    pub fn vanish(&mut self) {
        self.goal = None;
        self.begin(Doing::Away, Movement::Stand, None);
    }

    /// It comes in to `x` from the nearer edge, with a start of `lag` to make up.
    pub fn come_back(&mut self, x: f64, lag: f64, now: Time) {
        self.now = now;
        self.goal = None;
        let room = self.room();
        let was_away = self.doing == Doing::Away;
        let x = between(x, room.left, room.right);
        if self.manner.stays || self.keeps_still {
            self.figure.feet = room.nearest(Point::new(x, self.figure.feet.y));
            self.footing =
                if self.figure.feet.y < room.bottom { Footing::Air } else { Footing::Floor };
            return self.carry_on();
        }
        if was_away {
            let side = Side::of(x - room.centre().x);
            self.figure.feet = Point::new(self.beyond(side) + side.sign() * lag, room.bottom);
            self.footing = Footing::Floor;
            self.begin(Doing::Resting, Movement::Stand, None);
        }
        self.go_to(x, Movement::Run, now);
    }

    /// Where it is just out of sight.
    fn beyond(&self, side: Side) -> f64 {
        self.monitor.work.edge(side) + side.sign() * self.body.width / 2.0
    }

    /// Begins the next movement towards the goal, or else rests.
    pub(super) fn carry_on(&mut self) {
        let feet = self.figure.feet;
        let room = self.room();
        let is_at = |x: f64| (x - feet.x).abs() < 1.0;
        match (self.footing, self.goal) {
            (Footing::Wall(side), _) => self.leave_the_wall(side),
            (Footing::Ceiling, _) => self.drop(Point::default()),
            (Footing::Air, _) if !self.manner.stays => self.drop(Point::default()),
            (Footing::Ledge { .. }, Some(Goal::Reach { x, .. })) => self.hop_down(x),
            (Footing::Ledge { .. }, Some(Goal::Leave(side))) => self.hop_down(room.edge(side)),
            (Footing::Floor, Some(Goal::Reach { x, gait })) => {
                let x = between(x, room.left, room.right);
                if !is_at(x) {
                    return self.walk(x, gait);
                }
                self.goal = None;
                self.figure.feet.x = x;
                self.rest();
            }
            (Footing::Floor, Some(Goal::Leave(side))) if !is_at(self.beyond(side)) => {
                self.walk(self.beyond(side), Movement::Run)
            }
            (_, Some(Goal::Leave(_))) => self.vanish(),
            (Footing::Floor, Some(Goal::Cross(side))) if is_at(self.beyond(side)) => {
                self.cross(side)
            }
            (Footing::Floor, Some(Goal::Cross(side))) => self.walk(self.beyond(side), self.gait()),
            (Footing::Floor, Some(Goal::Climb(side))) if is_at(room.edge(side)) => self.climb(side),
            (Footing::Floor, Some(Goal::Climb(side))) => self.walk(room.edge(side), self.gait()),
            (Footing::Floor, Some(Goal::Hop { window, x })) => {
                let run_up = Side::of(feet.x - x).sign() * 1.5 * self.body.width;
                let spot = between(x + run_up, room.left, room.right);
                if (feet.x - x).abs() > run_up.abs() && !is_at(spot) {
                    return self.walk(spot, self.gait());
                }
                self.goal = None;
                match self.launch_for(window, x) {
                    Some(launch) => self.crouch(launch),
                    None => self.rest(),
                }
            }
            _ => {
                self.goal = None;
                self.figure.feet = room.nearest(feet);
                self.rest();
            }
        }
    }

    pub(super) fn walk(&mut self, to: f64, gait: Movement) {
        let facing = Side::of(to - self.figure.feet.x);
        let turns = std::mem::replace(&mut self.figure.facing, facing) != facing;

        // One in a hurry does not wait to get ready.
        if self.body.is_jointed()
            && gait != Movement::Run
            && (turns || self.doing == Doing::Resting)
        {
            let movement = if turns { Movement::Turn } else { Movement::SetOff };
            return self.begin_on_the_spot(Doing::Readying { to, gait }, movement);
        }
        self.begin(Doing::Travelling { to }, gait, Some(self.slice(gait, 0).0));
    }

    /// It has gone out of sight, and comes in on the monitor at that side, or else back on this one.
    fn cross(&mut self, side: Side) {
        let mut comes_in_at = side;
        if let Some(next) = self.desktop.beside(&self.monitor, side).filter(|it| !it.has_fullscreen)
        {
            self.monitor = next.clone();
            comes_in_at = side.other();
        }
        let room = self.room();
        self.figure.feet = Point::new(self.beyond(comes_in_at), room.bottom);
        let x = room.edge(comes_in_at) - comes_in_at.sign() * self.body.width / 4.0;
        self.goal = Some(Goal::Reach { x, gait: self.gait() });
        self.carry_on();
    }

    fn climb(&mut self, side: Side) {
        self.goal = None;
        self.footing = Footing::Wall(side);
        self.figure.facing = side;
        let work = self.monitor.work;
        self.figure.feet = Point::new(work.edge(side), work.bottom - self.body.width / 2.0);
        let to = self.climbing_height();
        let wait = self.slice(Movement::Climb, 0).0;
        self.begin(Doing::Travelling { to }, Movement::Climb, Some(wait));
    }

    /// It leaps for a title bar if one is near, and otherwise pushes off.
    fn leave_the_wall(&mut self, side: Side) {
        let upright = self.figure.feet + Point::new(0, self.body.width / 2.0);
        self.figure.feet = self.room().nearest(upright);
        self.figure.facing = side.other();
        let is_free = self.goal.is_none()
            && !self.manner.stays
            && matches!(self.manner.temper, Temper::Easy | Temper::Bouncy);
        let leap = match self.ledge_to_hop_onto() {
            Some(Goal::Hop { window, x }) if is_free => self.launch_for(window, x),
            _ => None,
        };
        let push = Point::new(-side.sign() * 1.6, -2.5) * self.body.height;
        self.take_off(leap.unwrap_or(push));
    }

    /// How long until it is next drawn, and what share of the frame that is.
    pub(super) fn slice(&self, movement: Movement, frame: usize) -> (Duration, f64) {
        let step = self.body.step(movement, frame);
        let slices = match step.travel != 0.0 && !self.body.is_jointed() {
            true => step.lasts.as_millis().div_ceil(LONGEST_SLICE.as_millis()) as u32,
            false => 1,
        };
        (step.lasts / slices, 1.0 / f64::from(slices))
    }

    pub(super) fn travel(&mut self, to: f64) {
        let movement = self.figure.movement;
        let frame = self.figure.frame;
        let share = self.slice(movement, frame).1;
        let most = self.body.step(movement, frame).travel * share;
        let along = match self.footing {
            Footing::Wall(_) => &mut self.figure.feet.y,
            _ => &mut self.figure.feet.x,
        };

        let step = between(to - *along, -most, most);
        let has_arrived = (to - *along).abs() <= most;
        *along = if has_arrived { to } else { *along + step };
        if let Footing::Ledge { along, .. } = &mut self.footing {
            *along += step;
        }

        if !self.is_held_up() {
            return self.drop(Point::new(self.figure.facing.sign() * self.body.width / 2.0, 0));
        }
        if has_arrived && self.is_clinging() {
            self.end_the_climb();
        } else if has_arrived {
            self.carry_on();
        } else {
            self.move_the_frame_on(share);
        }
    }

    /// By this share of a frame. Says whether the movement has come round to its start.
    pub(super) fn move_the_frame_on(&mut self, share: f64) -> bool {
        let Figure { movement, frame, .. } = self.figure;
        self.progress += share;
        if self.progress > 0.99 {
            self.progress = 0.0;
            self.figure.frame = (frame + 1) % self.body.frames(movement).max(1);
        }
        self.due = Some(self.now + self.slice(movement, self.figure.frame).0);
        self.figure.frame == 0 && self.progress == 0.0
    }
}
