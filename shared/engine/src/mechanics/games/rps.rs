//! `[games.rps]`: rock, paper, scissors.

use super::*;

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

    fn prompt(&self, _: &Round) -> String {
        "Rock, paper or scissors?".into()
    }

    fn judge(&self, _: &mut Round, typed: &str, dice: &mut Dice) -> Result<Verdict, String> {
        let (ours, theirs) = (choose(typed, &self.moves())? as usize, dice.below(3) as usize);
        let (result, verdict, share, cost_share) = match (ours + 3 - theirs) % 3 {
            0 => (MoveResult::Tie, "a tie.", self.tie_percent, self.cost_percent),
            1 => (MoveResult::Win, "you win!", 100, 100),
            _ => (MoveResult::Loss, "{name} wins.", self.loss_percent, self.cost_percent),
        };
        let text = format!("Your {} against {{name}}'s {}: {verdict}", HANDS[ours], HANDS[theirs]);
        Ok(Verdict {
            result,
            text,
            cue: None,
            prize: Prize::share(share).map(|prize| Prize { cost_share, ..prize }),
        })
    }

    fn moves(&self) -> Vec<String> {
        HANDS.map(String::from).into()
    }

    fn charges_at_the_end(&self) -> bool {
        true
    }
}
