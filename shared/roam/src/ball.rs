//! A ball that the owner throws, and the pet fetches.

use crate::{Movement, Point, Rect, Roamer, Side, Time, trail::Trail};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(25);
/// In the ball's own size.
const GRAVITY: f64 = 55.0;
const FASTEST: f64 = 70.0;
const SLOWEST: f64 = 0.6;

#[derive(Debug, Clone, PartialEq)]
enum State {
    Held(Trail),
    /// In the air, or rolling.
    Moving(Point),
    /// It has stopped, and the pet is on its way.
    Waiting,
    Carried,
    /// It has been brought back.
    Lying,
}

#[derive(Debug, Clone)]
pub struct Ball {
    size: f64,
    /// Its lowest point.
    at: Point,
    state: State,
    /// Where the pet brings it.
    back_to: f64,
    due: Option<Time>,
}

impl Ball {
    /// Tosses a ball from the pet's feet, towards the side that has more room.
    pub fn tossed(pet: &Roamer, size: f64, now: Time) -> Self {
        let bounds = pet.bounds();
        let work = pet.monitor().work;
        let side = Side::of(work.centre().x - bounds.centre().x);
        Self {
            size,
            at: bounds.centre(),
            state: State::Moving(Point::new(side.sign() * 8.0, -21.0) * size),
            back_to: bounds.centre().x,
            due: Some(now),
        }
    }

    pub fn at(&self) -> Point {
        self.at
    }

    /// Which quarter turn it has rolled to.
    pub fn quarter(&self) -> usize {
        (self.at.x / self.size * 1.3).rem_euclid(4.0) as usize % 4
    }

    pub fn is_lying(&self) -> bool {
        self.state == State::Lying
    }

    pub fn deadline(&self) -> Option<Time> {
        self.due
    }

    fn room(&self, pet: &Roamer) -> Rect {
        pet.monitor().work.room_for(self.size, self.size)
    }

    pub fn drag(&mut self, pointer: Point, pet: &Roamer, now: Time) {
        if !matches!(self.state, State::Held(_)) {
            self.state = State::Held(Trail::default());
            self.due = None;
        }
        if let State::Held(trail) = &mut self.state {
            trail.add(now, pointer);
        }
        self.at = self.room(pet).nearest(pointer + Point::new(0, self.size / 2.0));
    }

    pub fn release(&mut self, pet: &Roamer, now: Time) {
        if let State::Held(trail) = &self.state {
            self.state = State::Moving(trail.velocity(now, FASTEST * self.size));
            self.back_to = pet.bounds().centre().x;
            self.due = Some(now);
        }
    }

    /// Moves the ball, and sends the pet after it. True once, when the pet has brought it back.
    pub fn advance(&mut self, pet: &mut Roamer, now: Time) -> bool {
        let room = self.room(pet);
        self.at = room.nearest(self.at);
        while let (Some(due), State::Moving(velocity)) = (self.due, &self.state)
            && due <= now
        {
            self.state = self.roll(*velocity, room);
            self.due =
                (self.state != State::Waiting).then(|| due.max(now - now.min(TICK * 4)) + TICK);
            // It watches the throw, and then gives chase.
            pet.face(self.at);
            if self.at.y >= room.bottom {
                pet.go_to(self.beside(pet), Movement::Run, now);
            }
        }

        let Some(figure) = pet.figure() else { return false };
        let has_arrived = pet.is_at_rest() || figure.movement == Movement::Stand;
        match self.state {
            State::Waiting if has_arrived && self.is_within_reach(pet) => {
                self.state = State::Carried;
                let gait = if pet.is_jointed() { Movement::Carry } else { Movement::Skip };
                pet.go_to(self.back_to, gait, now);
            }
            State::Waiting if pet.is_at_rest() => pet.go_to(self.at.x, Movement::Run, now),
            State::Lying => self.at.y = room.bottom,
            _ => {}
        }

        if self.state != State::Carried {
            return false;
        }
        let ahead = pet.figure().map_or(0.0, |it| it.facing.sign()) * pet.bounds().width();
        let is_back = pet.is_at_rest();
        self.at = room.nearest(match is_back {
            true => Point::new(figure.feet.x + ahead * 0.58, room.bottom),
            false => figure.feet + Point::new(ahead * 0.25, -self.size / 4.0),
        });

        if is_back {
            self.state = State::Lying;
        }
        is_back
    }

    /// Where the pet stands to pick it up.
    fn beside(&self, pet: &Roamer) -> f64 {
        let bounds = pet.bounds();
        self.at.x - Side::of(self.at.x - bounds.centre().x).sign() * bounds.width() * 0.25
    }

    fn is_within_reach(&self, pet: &Roamer) -> bool {
        let bounds = pet.bounds();
        (self.at.x - bounds.centre().x).abs() <= bounds.width() && bounds.bottom >= self.at.y - 1.0
    }

    fn roll(&mut self, mut velocity: Point, room: Rect) -> State {
        velocity.y += GRAVITY * self.size * TICK.as_secs_f64();
        let free = self.at + velocity * TICK.as_secs_f64();
        self.at = room.nearest(free);
        if self.at.x != free.x {
            velocity.x *= -0.7;
        }
        if self.at.y != free.y {
            velocity = Point::new(velocity.x * 0.88, velocity.y * -0.55);
        }
        if self.at.y < room.bottom || velocity.y.abs() > 3.0 * self.size {
            return State::Moving(velocity);
        }
        match velocity.x.abs() < SLOWEST * self.size {
            true => State::Waiting,
            false => State::Moving(Point::new(velocity.x, 0)),
        }
    }
}
