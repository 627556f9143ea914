//! One creature on a desktop: where it is, what it is doing, and when that next changes.

mod courtesy;
mod flight;
mod footing;
mod hand;
mod routines;
mod travel;
mod whims;

use crate::{Body, Desktop, Monitor, Movement, Point, Position, Rect, Side, Time, trail::Trail};
use std::time::Duration;

/// Time that the caller has slept through is not played out.
const LONGEST_LAG: Duration = Duration::from_secs(2);

/// How its mood shows in its movement.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Temper {
    #[default]
    Easy,
    Bouncy,
    Weary,
    /// It goes to a corner, and lies there.
    Asleep,
    /// It does nothing of its own.
    Frozen,
}

/// How often it does something of its own.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Pace {
    /// Never, so it has no deadline while it rests.
    Still,
    #[default]
    Calm,
    Lively,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Manner {
    pub temper: Temper,
    /// It stays where it is put, even in the air.
    pub stays: bool,
}

/// What to draw.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Figure {
    /// The point that touches what it is on. On a wall, that is on the wall.
    pub feet: Point,
    pub movement: Movement,
    pub frame: usize,
    /// On a wall, it faces the wall.
    pub facing: Side,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Footing {
    Floor,
    /// A window's title bar, so far from its left end.
    Ledge {
        window: u64,
        along: f64,
    },
    Wall(Side),
    Ceiling,
    Air,
}

#[derive(Debug, Clone, PartialEq)]
enum Doing {
    Resting,
    /// A movement on the spot, once through.
    Gesture,
    /// It turns or gathers itself, and will then travel.
    Readying {
        to: f64,
        gait: Movement,
    },
    /// Along the floor, a ledge or the ceiling to this x, or up a wall to this y.
    Travelling {
        to: f64,
    },
    /// A step of one of the look's own routines, which goes round until then.
    Performing {
        routine: usize,
        step: usize,
        until: Time,
    },
    Crouching {
        launch: Point,
    },
    /// It falls past every title bar above `drops_to`.
    Flying {
        velocity: Point,
        drops_to: f64,
    },
    Held {
        grip: Point,
        trail: Trail,
        swing: f64,
        swing_speed: f64,
    },
    Away,
}

/// What it means to do, through however many movements that takes.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Goal {
    /// A spot on the floor.
    Reach {
        x: f64,
        gait: Movement,
    },
    Hop {
        window: u64,
        x: f64,
    },
    Climb(Side),
    Leave(Side),
    /// Out at this side, and in on the next monitor.
    Cross(Side),
}

#[derive(Debug, Clone)]
pub struct Roamer {
    desktop: Desktop,
    monitor: Monitor,
    /// Its place on the monitor that it was put on, for while that monitor is away.
    exiled_from: Option<Position>,
    body: Body,
    manner: Manner,
    pace: Pace,
    keeps_still: bool,
    /// Where its feet may go on a whim, if others share its floor.
    lane: Option<[f64; 2]>,
    /// How long it rests between whims, against the usual.
    pub patience: f64,
    figure: Figure,
    footing: Footing,
    doing: Doing,
    goal: Option<Goal>,
    /// How much of the frame has been travelled, from 0 to 1.
    progress: f64,
    now: Time,
    due: Option<Time>,
    next_whim: Time,
    whims_had: u32,
    dice: fastrand::Rng,
}

impl Roamer {
    /// There is none on a desktop with no monitor.
    pub fn new(
        seed: u64,
        desktop: Desktop,
        body: Body,
        manner: Manner,
        place: Option<Position>,
        now: Time,
    ) -> Option<Self> {
        let own = place.as_ref().and_then(|place| desktop.monitor(&place.monitor));
        let monitor = own.or(desktop.monitors.first())?.clone();
        let exiled_from = place.clone().filter(|_| own.is_none());
        // Pop-ups and the clock are mostly at the right, and docks in the middle.
        let across = if manner.temper == Temper::Asleep { 0.0 } else { 0.25 };
        let mut place = place.unwrap_or(Position { monitor: String::new(), across, up: 0.0 });
        if !manner.stays {
            place.up = 0.0;
        }

        let feet = body.room_on(&monitor).nearest(place.on(&monitor));
        let mut roamer = Self {
            figure: Figure { feet, movement: Movement::Stand, frame: 0, facing: Side::Left },
            footing: if feet.y < monitor.work.bottom { Footing::Air } else { Footing::Floor },
            desktop,
            monitor,
            exiled_from,
            body,
            manner,
            pace: Pace::Calm,
            keeps_still: false,
            lane: None,
            patience: 1.0,
            doing: Doing::Resting,
            goal: None,
            progress: 0.0,
            now,
            due: None,
            // Soon, so that it is seen to be alive.
            next_whim: now + Duration::from_secs(12),
            whims_had: 0,
            dice: fastrand::Rng::with_seed(seed),
        };
        roamer.rest();
        Some(roamer)
    }

    /// There is none while it is away.
    pub fn figure(&self) -> Option<Figure> {
        Some(self.figure).filter(|_| self.doing != Doing::Away)
    }

    pub fn monitor(&self) -> &Monitor {
        &self.monitor
    }

    /// The box that it is drawn within.
    pub fn bounds(&self) -> Rect {
        let Body { width, height, .. } = &self.body;
        let Point { x, y } = self.figure.feet;
        match self.footing {
            Footing::Wall(Side::Left) => Rect::new(Point::new(x, y - width / 2.0), *height, *width),
            Footing::Wall(Side::Right) => {
                Rect::new(Point::new(x - height, y - width / 2.0), *height, *width)
            }
            Footing::Ceiling => Rect::new(Point::new(x - width / 2.0, y), *width, *height),
            _ => Rect::new(Point::new(x - width / 2.0, y - height), *width, *height),
        }
    }

    /// What to remember, to put it back here.
    pub fn place(&self) -> Position {
        let feet = self.room().nearest(self.figure.feet);
        self.exiled_from.clone().unwrap_or_else(|| Position::of(feet, &self.monitor))
    }

    /// When [`advance`](Self::advance) next has something to do.
    pub fn deadline(&self) -> Option<Time> {
        self.due
    }

    /// Whether it is going nowhere.
    pub fn is_at_rest(&self) -> bool {
        self.doing == Doing::Resting && self.goal.is_none()
    }

    pub(crate) fn is_jointed(&self) -> bool {
        self.body.is_jointed()
    }

    pub fn is_on_a_window(&self) -> bool {
        matches!(self.footing, Footing::Ledge { .. })
    }

    pub fn advance(&mut self, now: Time) {
        while let Some(due) = self.due.filter(|due| *due <= now) {
            self.now = if now - due > LONGEST_LAG { now } else { due };
            match self.doing {
                Doing::Resting => self.end_rest(),
                Doing::Gesture | Doing::Readying { .. } | Doing::Crouching { .. } => {
                    self.next_frame()
                }
                Doing::Travelling { to } => self.travel(to),
                Doing::Performing { routine, step, until } => self.perform(routine, step, until),
                Doing::Flying { velocity, drops_to } => self.fly(velocity, drops_to),
                Doing::Held { .. } => self.swing(),
                Doing::Away => self.due = None,
            }
        }
        self.now = now;
    }

    pub fn set_manner(&mut self, manner: Manner, now: Time) {
        let old = std::mem::replace(&mut self.manner, manner);
        if manner == old {
            return;
        }
        self.now = now;
        self.next_whim = self.next_whim.max(now + Duration::from_secs(5));
        let falls_asleep = manner.temper == Temper::Asleep && old.temper != Temper::Asleep;
        let must_stop = manner.stays || manner.temper == Temper::Frozen;
        if !matches!(self.goal, Some(Goal::Leave(_))) && (must_stop || falls_asleep) {
            self.goal = (!must_stop && !self.keeps_still).then(|| self.corner());
            self.break_off();
        } else if self.doing == Doing::Resting {
            self.carry_on();
        }
    }

    pub fn set_pace(&mut self, pace: Pace, now: Time) {
        if std::mem::replace(&mut self.pace, pace) != pace && self.is_at_rest() {
            self.now = now;
            self.rest();
        }
    }

    /// Stops it where it stands for at least this long. False if it is not on its feet.
    pub fn pause(&mut self, lasts: Duration, now: Time) -> bool {
        let is_on_the_spot = matches!(
            self.doing,
            Doing::Resting
                | Doing::Readying { .. }
                | Doing::Travelling { .. }
                | Doing::Performing { .. }
        ) || (self.doing == Doing::Gesture
            && self.figure.movement != Movement::Land);
        if !is_on_the_spot || self.is_clinging() || !self.is_in_its_room() {
            return false;
        }
        self.now = now;
        self.next_whim = self.next_whim.max(now + lasts + Duration::from_secs(4));
        if self.doing != Doing::Resting {
            self.rest();
        }
        if self.goal.is_some() || self.due.is_some() {
            self.due = Some(now + lasts);
        }
        true
    }

    /// Turns it towards a point, if it is at rest.
    pub fn face(&mut self, point: Point) {
        let step = point.x - self.figure.feet.x;
        if self.doing == Doing::Resting && step.abs() > self.body.width / 8.0 {
            self.figure.facing = Side::of(step);
        }
    }

    pub fn turn(&mut self, side: Side) {
        if self.doing == Doing::Resting {
            self.figure.facing = side;
        }
    }

    fn is_clinging(&self) -> bool {
        matches!(self.footing, Footing::Wall(_) | Footing::Ceiling)
    }

    fn room(&self) -> Rect {
        self.body.room_on(&self.monitor)
    }

    fn is_in_its_room(&self) -> bool {
        self.room().nearest(self.figure.feet) == self.figure.feet
    }

    fn begin(&mut self, doing: Doing, movement: Movement, wait: Option<Duration>) {
        self.doing = doing;
        self.progress = 0.0;
        self.figure.movement = movement;
        self.figure.frame = 0;
        self.due = wait.map(|wait| self.now + wait);
    }

    fn begin_on_the_spot(&mut self, doing: Doing, movement: Movement) {
        self.begin(doing, movement, Some(self.body.step(movement, 0).lasts));
    }

    fn next_frame(&mut self) {
        let Figure { movement, frame, .. } = self.figure;
        if frame + 1 < self.body.frames(movement) {
            self.figure.frame += 1;
            self.due = Some(self.now + self.body.step(movement, frame + 1).lasts);
        } else if let Doing::Crouching { launch } = self.doing {
            self.take_off(launch);
        } else if let Doing::Readying { to, gait } = self.doing
            && self.goal.is_none()
        {
            self.walk(to, gait);
        } else {
            self.carry_on();
        }
    }

    /// Ends what can be ended at once. A flight or a hold ends by itself.
    fn break_off(&mut self) {
        if !matches!(self.doing, Doing::Flying { .. } | Doing::Held { .. } | Doing::Away) {
            self.carry_on();
        }
    }
}
