//! What a player did with the button.

use std::{fmt, str::FromStr};

/// No game has as many ticks.
const MOST: usize = 3600;

/// The ticks at which the button went down and up, in turn.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Moves(Vec<u32>);

/// They are not whole numbers that rise, or there are more than a game has room for.
#[derive(Debug, PartialEq)]
pub struct BadMoves;

impl Moves {
    /// Call it for each tick in order.
    pub fn note(&mut self, tick: u32, is_held: bool) {
        if is_held == self.0.len().is_multiple_of(2) {
            self.0.push(tick);
        }
    }

    /// Those before a tick, with the button let go there.
    pub fn before(&self, tick: u32) -> Self {
        let mut moves = Self(self.0.iter().copied().take_while(|at| *at < tick).collect());
        moves.note(tick, false);
        moves
    }

    pub fn is_held_at(&self, tick: u32) -> bool {
        !self.0.partition_point(|at| *at <= tick).is_multiple_of(2)
    }
}

impl FromStr for Moves {
    type Err = BadMoves;

    fn from_str(text: &str) -> Result<Self, BadMoves> {
        let ticks = text.split_whitespace().take(MOST + 1).map(str::parse);
        let ticks: Vec<u32> = ticks.collect::<Result<_, _>>().map_err(|_| BadMoves)?;
        if ticks.len() > MOST || !ticks.is_sorted_by(|earlier, later| earlier < later) {
            return Err(BadMoves);
        }
        Ok(Self(ticks))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(u32::to_string)).join(" "))
    }
}
