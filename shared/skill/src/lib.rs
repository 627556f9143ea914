//! The games of skill, tick by tick. Internal to Pocketkin.
//!
//! A [`Contest`] is laid out from a course's seed, and has one button. The window plays it as the
//! owner watches, and notes the [`Moves`]. The engine plays those again, and so finds the same score.
//! Nothing here has a clock or a display. Lengths are in the pixels of the game's pictures.

pub mod dash;
pub mod fishing;
mod moves;

pub use dash::Dash;
pub use fishing::Fishing;
pub use moves::{BadMoves, Moves};

pub const TICKS_A_SECOND: u32 = 60;
/// How many ticks late a good player may be.
const LATEST: u8 = 5;
const HIGHEST_MULTIPLIER: u32 = 5;

pub trait Contest: Clone {
    /// Plays one tick, with the button down or up.
    fn step(&mut self, is_held: bool);

    fn scorecard(&self) -> &Scorecard;

    /// How many ticks it lasts.
    fn length(&self) -> u32;

    /// The score of a round in which nothing is missed.
    fn perfect_score(&self) -> u32;

    /// How many ways there are to meet what comes next. There are none once the last thing has passed.
    fn options(&self) -> usize;

    /// The button at each tick from now until the next options, for a player who means to take this one.
    fn timing_of(&self, option: usize) -> Vec<bool>;

    fn is_over(&self) -> bool {
        self.scorecard().tick >= self.length()
    }

    /// How it would stand after these ticks.
    fn after(&self, buttons: &[bool]) -> Self {
        let mut later = self.clone();
        for is_held in buttons {
            later.step(*is_held);
        }
        later
    }

    /// Plays it to its end.
    fn replay(mut self, moves: &Moves) -> Self {
        while !self.is_over() {
            self.step(moves.is_held_at(self.scorecard().tick));
        }
        self
    }

    /// The moves of a good player, who takes the option that `worth` likes best, and is a few ticks late.
    fn played_well(mut self, seed: u64, worth: impl Fn(&Self) -> u32) -> Moves {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut moves = Moves::default();
        while !self.is_over() {
            let timings = (0..self.options()).map(|option| self.timing_of(option));
            let Some(timing) = timings.max_by_key(|timing| worth(&self.after(timing))) else {
                break;
            };

            let lateness = std::iter::repeat_n(false, dice.u8(..=LATEST).into());
            for is_held in lateness.chain(timing) {
                moves.note(self.scorecard().tick, is_held);
                self.step(is_held);
            }
        }
        moves.note(self.scorecard().tick, false);
        moves
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Scorecard {
    pub tick: u32,
    pub score: u32,
    /// Successes in a row.
    pub run: u32,
    /// The last points, with their tick.
    pub gained: Option<(u32, u32)>,
    /// The tick of the last bump or snag.
    pub mishap: Option<u32>,
}

impl Scorecard {
    /// What points are multiplied by. It rises with every second success in a row.
    pub fn multiplier(&self) -> u32 {
        (1 + self.run / 2).min(HIGHEST_MULTIPLIER)
    }

    fn earn(&mut self, points: u32) {
        let points = points * self.multiplier();
        self.score += points;
        self.gained = Some((points, self.tick));
    }

    /// The score for these points, each earned with one more success.
    fn unbroken(points: impl Iterator<Item = u32>) -> u32 {
        let mut card = Self::default();
        for points in points {
            card.earn(points);
            card.run += 1;
        }
        card.score
    }
}
