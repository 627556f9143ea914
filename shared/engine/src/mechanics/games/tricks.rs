//! `[games.tricks]`: repeat a growing sequence of tricks.

use super::*;
use crate::{mechanics::games::Round, refusals::invalid, state::dice::Dice};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{MoveResult, Refusal};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tricks {
    coins_a_sequence: u16,
    /// The share of the coin bonus for repeating any.
    streak_percent: u8,
    /// The share of the other bonuses for repeating none.
    loss_percent: u8,
    least_happiness: u8,
    /// Repeating this many wins.
    longest: u8,
}

impl Tricks {
    fn prize(&self, streak: usize) -> Option<Prize> {
        Some(Prize {
            coin_share: if streak > 0 { self.streak_percent } else { 0 },
            extra_coins: u64::from(self.coins_a_sequence) * streak as u64,
            bonus_share: if streak > 0 { 100 } else { self.loss_percent },
            least_happiness: self.least_happiness,
            cost_share: 0,
        })
    }
}

impl Referee for Tricks {
    fn deal(&self, dice: &mut Dice) -> Vec<u32> {
        vec![dice.between(1, 5) as u32]
    }

    fn prompt(&self, round: &Round) -> Message {
        message!(
            "game-tricks-prompt",
            tricks = message!("count-tricks", count = round.secret.len())
        )
    }

    fn judge(&self, round: &mut Round, typed: &str, dice: &mut Dice) -> Result<Verdict, Refusal> {
        let digits = typed.chars().filter(|c| !matches!(c, ' ' | ',' | '-'));
        let tricks: Option<Vec<u32>> =
            digits.map(|c| c.to_digit(10).filter(|n| (1..=5).contains(n))).collect();
        let tricks = tricks
            .filter(|tricks| !tricks.is_empty())
            .ok_or_else(|| invalid(message!("game-tricks-how")))?;
        let length = round.secret.len();
        let (result, text, prize) = if tricks != round.secret {
            let streak = length.saturating_sub(1);
            let was = round.secret.iter().map(|number| {
                let trick = Message::of_move(&format!("trick-{number}"));
                message!("game-trick-by-number", trick, number)
            });
            let text = message!(
                "game-tricks-lost",
                tricks = Message::commas(was),
                sequences = message!("count-sequences", count = streak)
            );
            (MoveResult::Loss, text, self.prize(streak))
        } else if length >= self.longest.into() {
            (MoveResult::Win, message!("game-tricks-won", length), self.prize(length))
        } else {
            round.secret.extend(self.deal(dice));
            (MoveResult::Continue, message!("game-tricks-right"), None)
        };
        Ok(Verdict { result, text, prize, ..Verdict::default() })
    }

    fn on_leaving(&self, round: &Round) -> Option<Prize> {
        round
            .secret
            .len()
            .checked_sub(1)
            .filter(|streak| *streak > 0)
            .and_then(|streak| self.prize(streak))
    }
}
