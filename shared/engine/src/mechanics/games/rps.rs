//! `[games.rps]`: rock, paper, scissors.

use super::*;
use crate::{mechanics::games::Round, state::dice::Dice};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{MoveResult, Refusal};
use serde::Deserialize;

const HANDS: [&str; 3] = ["rock", "paper", "scissors"];

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rps {
    tie_percent: u8,
    loss_percent: u8,
    /// The share of the cost that a tie or a loss takes.
    cost_percent: u8,
}

impl Referee for Rps {
    fn deal(&self, _: &mut Dice) -> Vec<u32> {
        vec![]
    }

    fn prompt(&self, _: &Round) -> Message {
        message!("game-rps-prompt")
    }

    fn judge(&self, _: &mut Round, typed: &str, dice: &mut Dice) -> Result<Verdict, Refusal> {
        let ours = choose(typed, &self.moves())? as usize;
        let theirs = dice.below(3) as usize;
        let (result, share, cost_share) = match (ours + 3 - theirs) % 3 {
            0 => (MoveResult::Tie, self.tie_percent, self.cost_percent),
            1 => (MoveResult::Win, 100, 100),
            _ => (MoveResult::Loss, self.loss_percent, self.cost_percent),
        };
        let revealed = Some(HANDS[theirs].into());
        let [ours, theirs] = [HANDS[ours], HANDS[theirs]].map(|hand| message!("move-{hand}"));
        let text = message!("game-rps-{result}", ours, theirs);
        Ok(Verdict {
            result,
            text,
            cue: None,
            revealed,
            prize: Prize::share(share).map(|prize| Prize { cost_share, ..prize }),
        })
    }

    fn moves(&self) -> Vec<String> {
        HANDS.map(String::from).into()
    }

    fn has_its_own_cost(&self) -> bool {
        true
    }
}
