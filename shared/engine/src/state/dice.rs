//! The game's luck: seeded, the same on every platform, and kept in the save.

use crate::Points;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SavedDice", into = "SavedDice")]
pub struct Dice {
    seed: u128,
    steps: i64,
    generator: Pcg32,
}

/// How a save keeps the dice: a seed for PCG32 (XSH RR), and how far it has gone from there.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedDice {
    /// In hexadecimal: the increment, then the state.
    seed: String,
    steps: i64,
}

impl SeedableRng for Dice {
    type Seed = [u8; 16];

    fn from_seed(seed: Self::Seed) -> Self {
        Self { seed: u128::from_le_bytes(seed), steps: 0, generator: Pcg32::from_seed(seed) }
    }
}

impl TryFrom<SavedDice> for Dice {
    type Error = std::num::ParseIntError;

    fn try_from(SavedDice { seed, steps }: SavedDice) -> Result<Self, Self::Error> {
        let mut dice =
            Self { steps, ..Self::from_seed(u128::from_str_radix(&seed, 16)?.to_le_bytes()) };
        dice.generator.advance(steps.cast_unsigned());
        Ok(dice)
    }
}

impl From<Dice> for SavedDice {
    fn from(Dice { seed, steps, .. }: Dice) -> Self {
        Self { seed: format!("{seed:032x}"), steps }
    }
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self::seed_from_u64(seed)
    }

    /// Luck that is the same on every machine, and leaves the game's own as it was.
    pub fn about(words: impl std::fmt::Display) -> Self {
        Self::new(pocketkin_language::text::fingerprint(words.to_string().as_bytes()))
    }

    /// From 0 up to, but not including, `n`.
    pub fn below(&mut self, n: u64) -> u64 {
        self.steps = self.steps.wrapping_add(2);
        ((u128::from(self.generator.next_u64()) * u128::from(n)) >> 64) as u64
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

    /// Each has as many chances as its weight.
    pub fn pick_by_weight<T: Copy>(&mut self, from: &[(T, u64)]) -> Option<T> {
        let mut left = self.below(from.iter().map(|it| it.1).sum());
        let is_it =
            |(_, weight): &&(T, u64)| left.checked_sub(*weight).map(|rest| left = rest).is_none();
        from.iter().find(is_it).map(|it| it.0)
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
