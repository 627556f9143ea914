//! Jumping, falling and landing. Speeds are in the body's own height, so any size has the same weight.

use super::{Doing, Footing, Roamer, whims::HIGHEST_JUMP};
use crate::{Movement, Point, Side, geometry::between};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(25);
const GRAVITY: f64 = 17.0;
pub(super) const FASTEST: f64 = 16.0;
/// A landing with more speed than this, along the ground, skips on.
const SKIPS_ABOVE: f64 = 4.5;

impl Roamer {
    /// The velocity that carries it, in an arc, to `x` on a window's title bar.
    pub(super) fn launch_for(&self, window: u64, x: f64) -> Option<Point> {
        let window = self.desktop.window(window)?;
        let feet = self.figure.feet;
        let height = self.body.height;
        if feet.y - window.frame.top > HIGHEST_JUMP * height
            || !self.desktop.is_ledge(window, x, &self.monitor, &self.body)
        {
            return None;
        }
        let gravity = GRAVITY * height;
        let peak = feet.y.min(window.frame.top) - 0.35 * height;
        let [rise, fall] = [feet.y, window.frame.top].map(|y| (2.0 * (y - peak) / gravity).sqrt());
        Some(Point::new((x - feet.x) / (rise + fall), -gravity * rise))
    }

    pub(super) fn crouch(&mut self, launch: Point) {
        self.figure.facing = Side::of(launch.x);
        self.begin_on_the_spot(Doing::Crouching { launch }, Movement::Crouch);
    }

    pub(super) fn hop_down(&mut self, towards: f64) {
        let sideways = between((towards - self.figure.feet.x) / self.body.height, -1.5, 1.5);
        self.crouch(Point::new(sideways, -2.5) * self.body.height);
    }

    pub(super) fn take_off(&mut self, velocity: Point) {
        let drops_to = match self.footing {
            Footing::Ledge { .. } => self.figure.feet.y + 1.0,
            _ => f64::MIN,
        };
        self.drop(velocity);
        self.doing = Doing::Flying { velocity, drops_to };
    }

    pub(super) fn drop(&mut self, velocity: Point) {
        self.footing = Footing::Air;
        self.figure.feet = self.room().nearest(self.figure.feet);
        let movement = if velocity.y < 0.0 { Movement::Jump } else { Movement::Fall };
        self.begin(Doing::Flying { velocity, drops_to: f64::MIN }, movement, Some(TICK));
    }

    pub(super) fn fly(&mut self, before: Point, mut drops_to: f64) {
        let height = self.body.height;
        let room = self.room();
        let seconds = TICK.as_secs_f64();
        let falling = (before.y + GRAVITY * height * seconds).min(FASTEST * height);
        let mut velocity = Point::new(before.x, falling);
        let from = self.figure.feet;
        let free = from + (before + velocity) * (seconds / 2.0);
        let mut feet = room.nearest(free);
        if feet.x != free.x {
            velocity.x *= -0.45;
        }

        if feet.y > free.y {
            velocity.y = velocity.y.max(0.0);
        }
        let heights = from.y.max(drops_to)..=feet.y;
        let ledge = self.desktop.ledge_between(feet.x, heights, &self.monitor, &self.body).copied();
        let ground = match ledge {
            _ if velocity.y < 0.0 => None,
            Some(window) => {
                feet.y = window.frame.top;
                Some(Footing::Ledge { window: window.id, along: feet.x - window.frame.left })
            }
            None => (feet.y >= room.bottom).then_some(Footing::Floor),
        };

        self.figure.feet = feet;
        if velocity.x.abs() > height / 2.0 {
            self.figure.facing = Side::of(velocity.x);
        }

        let movement = match ground {
            Some(footing) if velocity.x.abs() <= SKIPS_ABOVE * height => {
                self.footing = footing;
                return self.begin_on_the_spot(Doing::Gesture, Movement::Land);
            }
            Some(_) => {
                velocity = Point::new(velocity.x * 0.55, (velocity.y * -0.35).min(-2.0 * height));
                drops_to = f64::MIN;
                Movement::Land
            }
            None if velocity.y < 0.0 => Movement::Jump,
            None => Movement::Fall,
        };

        self.play_in_flight(movement);
        self.doing = Doing::Flying { velocity, drops_to };
        self.due = Some(self.now + TICK);
    }

    /// Lets the movement's frames go by in their own time, whatever the ticks are.
    fn play_in_flight(&mut self, movement: Movement) {
        if self.figure.movement != movement {
            self.figure.movement = movement;
            self.figure.frame = 0;
            self.progress = 0.0;
        }
        self.progress += TICK.div_duration_f64(self.body.step(movement, self.figure.frame).lasts);
        if self.progress >= 1.0 {
            self.progress = 0.0;
            self.figure.frame = (self.figure.frame + 1) % self.body.frames(movement).max(1);
        }
    }
}
