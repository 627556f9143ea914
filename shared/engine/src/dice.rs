//! The game's luck: seeded, the same on every platform, and kept in the save.

use crate::Points;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// From 0 up to, but not including, `n`.
    pub fn below(&mut self, n: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(n)) >> 64) as u64
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        low + self.below(high.saturating_sub(low).saturating_add(1))
    }

    /// True `times` times in `out_of`.
    pub fn chance(&mut self, times: u64, out_of: u64) -> bool {
        self.below(out_of) < times
    }

    pub fn pick<'a, T>(&mut self, from: &'a [T]) -> Option<&'a T> {
        from.get(self.below(from.len() as u64) as usize)
    }

    /// How many tries it takes until a chance of 1 in `n` comes up, with one throw for them all.
    pub fn tries_until(&mut self, n: u64) -> u64 {
        let uniform = (self.below(1 << 53) + 1) as f64 / (1u64 << 53) as f64;
        1u64.saturating_add((libm::log(uniform) / libm::log1p(-1.0 / n.max(1) as f64)) as u64)
    }

    /// From `-most` to `most`.
    pub fn spread(&mut self, most: Points) -> Points {
        let most = most.abs().millionths();
        Points::from_millionths(self.between(0, 2 * most.unsigned_abs()) as i64 - most)
    }
}
