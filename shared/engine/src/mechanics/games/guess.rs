//! `[games.guess]`: find the pet's number.

use super::*;
use crate::{mechanics::games::Round, refusals::invalid, state::dice::Dice};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{self as protocol, MoveResult, Refusal, build};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guess {
    highest: u32,
    tries: u8,
    loss_percent: u8,
}

impl Guess {
    /// The numbers that it can still be, and the tries that are left.
    fn still_open(&self, round: &Round) -> ([u32; 2], usize) {
        let secret = round.secret.first().copied().unwrap_or(1);
        let low =
            round.misses.iter().filter(|miss| **miss < secret).max().map_or(1, |miss| miss + 1);
        let high = round
            .misses
            .iter()
            .filter(|miss| **miss > secret)
            .min()
            .map_or(self.highest, |miss| miss - 1);
        let left = usize::from(self.tries).saturating_sub(round.misses.len());
        ([low, high], left)
    }
}

impl Referee for Guess {
    fn check(&self) -> Result<(), Message> {
        if self.highest > 0 && self.tries > 0 { Ok(()) } else { Err(message!("rules-guess")) }
    }

    fn deal(&self, dice: &mut Dice) -> Vec<u32> {
        vec![dice.between(1, self.highest.into()) as u32]
    }

    fn prompt(&self, round: &Round) -> Message {
        let ([low, high], left) = self.still_open(round);
        message!("game-guess-prompt", low, high, left)
    }

    fn progress(&self, round: &Round) -> protocol::Round {
        let (range, left) = self.still_open(round);
        let misses = round.misses.iter().map(u32::to_string).collect();
        build!(protocol::Round { range: Some(range), tries: Some(left as u32), misses })
    }

    fn judge(&self, round: &mut Round, typed: &str, _: &mut Dice) -> Result<Verdict, Refusal> {
        let guess = typed.parse().ok().filter(|guess| (1..=self.highest).contains(guess));
        let guess: u32 =
            guess.ok_or_else(|| invalid(message!("game-guess-range", highest = self.highest)))?;
        let secret = round.secret.first().copied().unwrap_or(1);
        round.misses.push(guess);
        let (result, text, prize) = match guess.cmp(&secret) {
            std::cmp::Ordering::Equal => {
                (MoveResult::Win, message!("game-guess-won", secret), Prize::share(100))
            }
            _ if round.misses.len() >= self.tries.into() => (
                MoveResult::Loss,
                message!("game-guess-lost", secret),
                Prize::share(self.loss_percent),
            ),
            std::cmp::Ordering::Less => {
                (MoveResult::Higher, message!("game-guess-higher", guess), None)
            }
            std::cmp::Ordering::Greater => {
                (MoveResult::Lower, message!("game-guess-lower", guess), None)
            }
        };
        Ok(Verdict { result, text, prize, ..Verdict::default() })
    }
}
