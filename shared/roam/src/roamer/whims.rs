//! Resting, and what it takes into its head to do between rests.

use super::{Doing, Footing, Goal, Pace, Roamer, Temper};
use crate::{Movement, Rect, Side, Time};
use std::time::Duration;

/// How far it will walk for a wall or a window, and how high it jumps, in its own size.
const FARTHEST_WALK: f64 = 2.5;
pub(super) const HIGHEST_JUMP: f64 = 4.0;
/// How far to either side of a ledge or a wall it may be, as it jumps up or down.
const JUMP_REACH: f64 = 1.6;
/// In seconds, however short its legs are.
const LONGEST_STROLL: f64 = 3.6;
const LONGEST_SKIP: f64 = 2.0;

/// When it has just come out, it has a look round: so many strolls, with short rests between.
const EAGER_WHIMS: u32 = 3;
/// A look with routines of its own mostly plays those. It is also up sooner, as its author meant.
const STROLLS_ONE_IN: u8 = 6;

impl Roamer {
    /// Whether it is about to do something of its own, so that now is the time to ask if it may.
    pub fn has_a_whim(&self, now: Time) -> bool {
        self.is_at_rest() && self.due.is_some_and(|due| due <= now) && self.next_whim <= now
    }

    /// While this is set, it lets each whim pass.
    pub fn keep_still(&mut self, still: bool) {
        self.keeps_still = still;
    }

    /// Keeps its whims between these two places of its feet, so that it meets nobody by accident.
    pub fn keep_to(&mut self, lane: Option<[f64; 2]>) {
        self.lane = lane;
    }

    fn within_its_lane(&self, room: Rect) -> Rect {
        let Some([left, right]) = self.lane else { return room };
        Rect { left: room.left.max(left), right: room.right.min(right), ..room }
    }

    /// Whether its lane has room for a jump that takes off or lands at `x`.
    fn has_room_to_jump(&self, x: f64) -> bool {
        let room = self.room();
        let reach = JUMP_REACH * self.body.width.max(self.body.height);
        let needed = [(x - reach).max(room.left), (x + reach).min(room.right)];
        self.lane.is_none_or(|[left, right]| left <= needed[0] && needed[1] <= right)
    }

    pub(super) fn between(&mut self, least: f64, most: f64) -> f64 {
        least + self.dice.f64() * (most - least)
    }

    pub(super) fn rest(&mut self) {
        match self.manner.temper {
            Temper::Asleep if self.goal.is_none() => {
                self.begin(Doing::Resting, Movement::Sleep, None);
                self.make_way();
            }
            Temper::Frozen => self.begin(Doing::Resting, Movement::Stand, None),
            _ if self.pace == Pace::Still && self.goal.is_none() => {
                self.begin(Doing::Resting, Movement::Stand, None);
                self.make_way();
            }
            _ => self.rest_in(Movement::Stand),
        }
    }

    fn rest_in(&mut self, pose: Movement) {
        if self.next_whim <= self.now {
            let seconds = match self.manner.temper {
                Temper::Bouncy => self.between(25.0, 60.0),
                Temper::Weary => self.between(50.0, 120.0),
                _ => self.between(30.0, 70.0),
            };
            let is_eager = self.whims_had < EAGER_WHIMS || self.pace == Pace::Lively;
            let usual = if self.body.routines.is_empty() { 1.0 } else { 0.6 };
            let share = if is_eager { 0.3 } else { usual };
            self.next_whim = self.now + Duration::from_secs_f64(seconds * share * self.patience);
        }
        let blinks = pose == Movement::Stand
            && !self.keeps_still
            && !self.body.is_jointed()
            && self.body.frames(Movement::Blink) > 0;
        let mut wait = self.next_whim - self.now;
        let blink = Duration::from_secs_f64(self.between(5.0, 12.0));
        if blinks && blink + Duration::from_secs(2) < wait {
            wait = blink;
        }
        self.begin(Doing::Resting, pose, Some(wait));
    }

    pub(super) fn end_rest(&mut self) {
        if self.make_way() {
            return;
        }
        if self.goal.is_some() {
            self.carry_on();
        } else if matches!(self.manner.temper, Temper::Asleep | Temper::Frozen)
            || self.pace == Pace::Still
        {
            self.rest();
        } else if self.keeps_still {
            self.rest_in(self.figure.movement);
        } else if self.next_whim <= self.now {
            self.follow_a_whim();
        } else if self.figure.movement == Movement::Stand && !self.body.is_jointed() {
            self.gesture(Movement::Blink);
        } else {
            self.rest_in(self.figure.movement);
        }
    }

    fn gesture(&mut self, movement: Movement) {
        match self.body.frames(movement) {
            0 => self.rest(),
            _ => self.begin_on_the_spot(Doing::Gesture, movement),
        }
    }

    fn follow_a_whim(&mut self) {
        self.whims_had = self.whims_had.saturating_add(1);
        let roll = self.dice.u8(0..if self.whims_had <= EAGER_WHIMS { 70 } else { 100 });
        let is_lively = !self.manner.stays && self.manner.temper != Temper::Weary;
        let feat = match (roll, self.footing) {
            _ if self.manner.stays => None,
            (0..22, Footing::Ledge { .. }) => {
                let x = self.figure.feet.x + self.figure.facing.sign() * self.body.width;
                Some(Goal::Reach { x, gait: self.gait() })
            }
            (0..18, Footing::Floor) if is_lively => self.ledge_to_hop_onto(),
            (18..36, Footing::Floor) if is_lively => self.wall_to_climb(),
            _ => None,
        };

        let feat = feat.filter(|goal| match *goal {
            Goal::Reach { x, .. } | Goal::Hop { x, .. } => self.has_room_to_jump(x),
            Goal::Climb(side) => self.has_room_to_jump(self.room().edge(side)),
            Goal::Leave(_) | Goal::Cross(_) => true,
        });
        let has_routines = !self.body.routines.is_empty();
        if feat.is_none()
            && has_routines
            && self.dice.u8(..STROLLS_ONE_IN) > 0
            && self.begin_a_routine()
        {
            return;
        }

        match roll {
            _ if feat.is_some() => {
                self.goal = feat;
                self.carry_on();
            }
            0..70 if !self.manner.stays => self.stroll(),
            _ if self.body.is_jointed() => self.rest(),
            0..85 => self.gesture(Movement::LookAbout),
            _ => self.rest_in(Movement::Sit),
        }
    }

    pub(super) fn gait(&self) -> Movement {
        match self.manner.temper {
            Temper::Bouncy => Movement::Skip,
            Temper::Weary | Temper::Asleep => Movement::Trudge,
            _ => Movement::Walk,
        }
    }

    /// Where its feet may go, along whatever it is on.
    pub(super) fn room_to_stroll(&self) -> Rect {
        let mut room = self.room();
        if let Footing::Ledge { window, .. } = self.footing
            && let Some(window) = self.desktop.window(window)
        {
            let margin = self.body.width / 4.0;
            room.left = room.left.max(window.frame.left + margin);
            room.right = room.right.min(window.frame.right - margin);
        } else {
            room = self.free_floor();
        }
        self.within_its_lane(room)
    }

    fn stroll(&mut self) {
        let x = self.figure.feet.x;
        let room = self.room_to_stroll();
        if self.lane.is_some() && room.width() < self.body.width / 4.0 {
            return self.rest();
        }

        let far = if self.manner.temper == Temper::Weary { 0.9 } else { 1.8 };
        let mut length = self.between(0.5, far) * self.body.width;
        if self.body.is_jointed() {
            let longest = if self.gait() == Movement::Skip { LONGEST_SKIP } else { LONGEST_STROLL };
            length = length.min(self.body.speed(self.gait()) * self.between(0.55, 1.0) * longest);
        }
        // It mostly keeps its direction, and so gets about.
        let mut side = self.figure.facing;
        if self.dice.u8(0..4) == 0 {
            side = side.other();
        }

        if (room.edge(side) - x) * side.sign() < length / 2.0 {
            if self.may_cross(side) && self.dice.bool() {
                self.goal = Some(Goal::Cross(side));
                return self.carry_on();
            }
            side = side.other();
        }
        let to = crate::geometry::between(x + side.sign() * length, room.left, room.right);
        self.walk(to, self.gait());
    }

    /// Whether it can walk on to another monitor, from near that side of this one.
    fn may_cross(&self, side: Side) -> bool {
        let is_free = self.footing == Footing::Floor
            && self.exiled_from.is_none()
            && self.lane.is_none()
            && self.desktop.our_window().is_none();
        is_free && self.desktop.beside(&self.monitor, side).is_some_and(|it| !it.has_fullscreen)
    }

    pub(super) fn nearer_side(&self) -> Side {
        Side::of(self.figure.feet.x - self.monitor.work.centre().x)
    }

    pub(super) fn corner(&self) -> Goal {
        Goal::Reach {
            x: self.within_its_lane(self.room()).edge(self.nearer_side()),
            gait: Movement::Walk,
        }
    }

    fn wall_to_climb(&self) -> Option<Goal> {
        let side = self.nearer_side();
        let room = self.room();
        let is_near =
            (room.edge(side) - self.figure.feet.x).abs() < FARTHEST_WALK * self.body.width;
        let is_high = room.height() > 2.0 * self.body.height.max(self.body.width);
        (is_near && is_high && self.desktop.beside(&self.monitor, side).is_none())
            .then_some(Goal::Climb(side))
    }

    /// A title bar within a short walk and a jump, if there is one.
    pub(super) fn ledge_to_hop_onto(&mut self) -> Option<Goal> {
        let feet = self.figure.feet;
        let width = self.body.width;
        let step = self.between(-1.0, 1.0) * width;
        let within_reach = |window: &crate::Window| {
            let frame = window.frame.room_for(width, 0.0);
            let x = crate::geometry::between(feet.x + step, frame.left, frame.right);
            let reaches = (x - feet.x).abs() < (FARTHEST_WALK + 1.5) * width
                && feet.y - window.frame.top < HIGHEST_JUMP * self.body.height;
            (reaches && self.desktop.is_ledge(window, x, &self.monitor, &self.body))
                .then_some(Goal::Hop { window: window.id, x })
        };
        self.desktop.windows.iter().rev().find_map(within_reach)
    }

    /// How high to climb: far enough to be worth it, and not for too long.
    pub(super) fn climbing_height(&mut self) -> f64 {
        if self.can_cross_the_ceiling() && self.dice.bool() {
            return self.room().top;
        }
        let rise = self.between(1.3, 2.6) * self.body.height;
        (self.figure.feet.y - rise).max(self.room().top + self.body.width / 2.0)
    }
}
