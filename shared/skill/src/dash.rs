//! The dash. The pet runs by itself. A tap of the button is a hop, and holding it is a leap.

use crate::{Contest, Scorecard, TICKS_A_SECOND};
use pocketkin_protocol::{Course, Knack};
use std::rc::Rc;

const LENGTH: u32 = 40 * TICKS_A_SECOND;
const FIRST_HURDLE: u32 = 150;
/// From the start to the finish: the speed in pixels a tick, and the ticks between two hurdles.
const SPEED: [f32; 2] = [1.7, 2.6];
const GAP: [f32; 2] = [100.0, 60.0];
/// A leap must have landed before the next begins.
const LEAST_GAP: f32 = 62.0;

const TAKE_OFF: f32 = 2.9;
const GRAVITY: f32 = 0.2;
/// While the button is held on the way up.
const GRAVITY_OF_A_LEAP: f32 = 0.095;
const FLOATING: f32 = -0.6;
/// A press that comes this many ticks before a landing still jumps.
const EARLY_PRESS: u32 = 7;

/// Of the part of the pet that can bump. It is smaller than it looks.
const HALF_WIDTH: f32 = 4.0;
const HEIGHT: f32 = 20.0;
const STAR_REACH: f32 = 11.0;
const HURDLE_POINTS: u32 = 10;
const STAR_POINTS: u32 = 5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Obstacle {
    Log,
    Hedge,
    Puddle,
    Bees,
    BeesOverALog,
}

/// One solid part of an obstacle, with the name of its picture.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Part {
    pub name: &'static str,
    pub width: f32,
    /// Above the ground.
    pub bottom: f32,
    pub top: f32,
}

const LOG: Part = Part { name: "log", width: 14.0, bottom: 0.0, top: 8.0 };
const HEDGE: Part = Part { name: "hedge", width: 14.0, bottom: 0.0, top: 24.0 };
const PUDDLE: Part = Part { name: "puddle", width: 34.0, bottom: 0.0, top: 1.0 };
const LOW_BEES: Part = Part { name: "bees", width: 22.0, bottom: 30.0, top: 44.0 };
const HIGH_BEES: Part = Part { bottom: 56.0, top: 70.0, ..LOW_BEES };

impl Obstacle {
    pub fn parts(self) -> &'static [Part] {
        match self {
            Self::Log => &[LOG],
            Self::Hedge => &[HEDGE],
            Self::Puddle => &[PUDDLE],
            Self::Bees => &[LOW_BEES],
            Self::BeesOverALog => &[LOG, HIGH_BEES],
        }
    }

    /// Of the star that shows the best way past it.
    pub fn star_height(self) -> f32 {
        match self {
            Self::Log | Self::BeesOverALog => 34.0,
            Self::Hedge | Self::Puddle => 54.0,
            Self::Bees => 10.0,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::BeesOverALog => "bees-over-a-log",
            _ => self.parts()[0].name,
        }
    }
}

/// The options, each with the ticks for which the button is held, and how many before the hurdle.
const STRIDES: [(&str, u32, u32); 3] = [("run", 0, 0), ("hop", 5, 18), ("leap", 30, 28)];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hurdle {
    pub obstacle: Obstacle,
    /// When the pet is at its middle.
    pub tick: u32,
}

#[derive(Debug, Clone)]
pub struct Dash {
    pub hurdles: Rc<[Hurdle]>,
    /// Of the pet's feet.
    pub height: f32,
    /// In pixels a tick.
    pub climb: f32,
    knacks: Rc<[Knack]>,
    pace: f32,
    /// How far into an obstacle it may get.
    leeway: f32,
    card: Scorecard,
    /// The index of the hurdle that it has yet to pass.
    next: usize,
    /// A bit for each hurdle.
    stars: u64,
    bumps: u64,
    was_held: bool,
    pressed_at: Option<u32>,
    has_sprung: bool,
}

fn between([first, last]: [f32; 2], share: f32) -> f32 {
    first + (last - first) * share
}

/// The harder obstacles come in one by one.
fn lay_out(seed: u32, spacing: f32) -> Vec<Hurdle> {
    use Obstacle::*;
    const KINDS: [Obstacle; 7] = [Log, Hedge, Bees, Puddle, BeesOverALog, Bees, Hedge];

    let mut dice = fastrand::Rng::with_seed(seed.into());
    let mut hurdles = vec![];
    let mut tick = FIRST_HURDLE;
    while tick < LENGTH - TICKS_A_SECOND {
        let kinds = (1 + hurdles.len() * 2 / 3).min(KINDS.len());
        hurdles.push(Hurdle { obstacle: KINDS[usize::from(dice.u8(..kinds as u8))], tick });

        let gap = between(GAP, tick as f32 / LENGTH as f32) * spacing * (0.8 + 0.6 * dice.f32());
        tick += gap.max(LEAST_GAP) as u32;
    }
    hurdles
}

impl Dash {
    pub fn new(course: &Course) -> Self {
        let has = |knack| course.knacks.contains(&knack);
        let mut pace = if course.easy { 0.85 } else { 1.0 };
        if has(Knack::Swift) {
            pace *= 1.1;
        }
        if has(Knack::Unhurried) {
            pace *= 0.92;
        }

        Self {
            hurdles: lay_out(course.seed, 1.0 / pace).into(),
            height: 0.0,
            climb: 0.0,
            knacks: course.knacks.as_slice().into(),
            pace,
            leeway: 3.0 * f32::from(course.easy) + 2.0 * f32::from(has(Knack::Careful)),
            card: Scorecard::default(),
            next: 0,
            stars: 0,
            bumps: 0,
            was_held: false,
            pressed_at: None,
            has_sprung: false,
        }
    }

    /// How far along the course the pet is at a tick.
    pub fn distance_at(&self, tick: f32) -> f32 {
        self.pace * tick * between(SPEED, tick / LENGTH as f32 / 2.0)
    }

    pub fn has_the_star_of(&self, hurdle: usize) -> bool {
        self.stars & (1 << hurdle) != 0
    }

    pub fn next_hurdle(&self) -> Option<Hurdle> {
        self.hurdles.get(self.next).copied()
    }

    /// The names of the options.
    pub fn strides() -> impl Iterator<Item = &'static str> {
        STRIDES.into_iter().map(|(name, ..)| name)
    }

    fn has(&self, knack: Knack) -> bool {
        self.knacks.contains(&knack)
    }

    fn jump(&mut self, is_held: bool) {
        let tick = self.card.tick;
        if is_held && !self.was_held {
            self.pressed_at = Some(tick);
        }
        self.was_held = is_held;

        let is_on_the_ground = self.height == 0.0;
        // Close to the ground, a press is meant for the landing.
        let can_spring = self.has(Knack::Springy) && !self.has_sprung && self.height > HEIGHT / 2.0;
        let is_pressed = self.pressed_at.is_some_and(|at| tick - at <= EARLY_PRESS);
        if is_pressed && (is_on_the_ground || can_spring) {
            self.has_sprung = !is_on_the_ground;
            self.climb = if is_on_the_ground { TAKE_OFF } else { 0.7 * TAKE_OFF };
            self.pressed_at = None;
        }

        self.climb -= if is_held && self.climb > 0.0 { GRAVITY_OF_A_LEAP } else { GRAVITY };
        if is_held && self.has(Knack::Floaty) {
            self.climb = self.climb.max(FLOATING);
        }
        self.height = (self.height + self.climb).max(0.0);
        if self.height == 0.0 {
            self.climb = 0.0;
        }
    }

    fn bump(&mut self) {
        let is_shrugged_off = self.has(Knack::Sturdy) && self.bumps == 0;
        if !is_shrugged_off {
            self.card.run = if self.has(Knack::Poised) { self.card.run / 2 } else { 0 };
        }
        self.bumps |= 1 << self.next;
        self.card.mishap = Some(self.card.tick);
    }

    fn meet(&mut self, Hurdle { obstacle, tick }: Hurdle) {
        let past = self.distance_at(self.card.tick as f32) - self.distance_at(tick as f32);
        let has_bumped = self.bumps & (1 << self.next) != 0;
        let is_hit = |part: &Part| {
            past.abs() < part.width / 2.0 + HALF_WIDTH - self.leeway
                && self.height < (part.top - self.leeway).max(1.0)
                && self.height + HEIGHT > part.bottom + self.leeway
        };
        if !has_bumped && obstacle.parts().iter().any(is_hit) {
            return self.bump();
        }

        let reach = STAR_REACH + self.leeway + 6.0 * f32::from(self.has(Knack::Winsome));
        let below = obstacle.star_height() - self.height - HEIGHT / 2.0;
        if past.abs().max(below.abs()) < reach && !has_bumped && !self.has_the_star_of(self.next) {
            self.stars |= 1 << self.next;
            self.card.earn(STAR_POINTS);
        }

        if past > PUDDLE.width / 2.0 + HALF_WIDTH {
            if !has_bumped {
                self.card.earn(HURDLE_POINTS);
                self.card.run += 1;
            }
            self.next += 1;
        }
    }
}

impl Contest for Dash {
    fn step(&mut self, is_held: bool) {
        self.jump(is_held);
        self.card.tick += 1;
        if let Some(hurdle) = self.next_hurdle() {
            self.meet(hurdle);
        }
    }

    fn scorecard(&self) -> &Scorecard {
        &self.card
    }

    fn length(&self) -> u32 {
        LENGTH
    }

    fn perfect_score(&self) -> u32 {
        Scorecard::unbroken(self.hurdles.iter().map(|_| HURDLE_POINTS + STAR_POINTS))
    }

    fn options(&self) -> usize {
        self.next_hurdle().map_or(0, |_| STRIDES.len())
    }

    fn timing_of(&self, option: usize) -> Vec<bool> {
        let Some((hurdle, (_, lasts, ahead))) = self.next_hurdle().zip(STRIDES.get(option)) else {
            return vec![];
        };
        let take_off = hurdle.tick - ahead;
        let has_landed = hurdle.tick + 26;
        (self.card.tick..has_landed)
            .map(|tick| (take_off..take_off + lasts).contains(&tick))
            .collect()
    }
}
