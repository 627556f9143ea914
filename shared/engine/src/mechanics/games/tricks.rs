//! `[games.tricks]`: repeat a growing sequence of tricks.

use super::*;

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

    fn prompt(&self, round: &Round) -> String {
        format!("Repeat {{name}}'s {}, by number.", text::count(round.secret.len() as u64, "trick"))
    }

    fn judge(&self, round: &mut Round, typed: &str, dice: &mut Dice) -> Result<Verdict, String> {
        let digits = typed.chars().filter(|c| !matches!(c, ' ' | ',' | '-'));
        let tricks: Option<Vec<u32>> =
            digits.map(|c| c.to_digit(10).filter(|n| (1..=5).contains(n))).collect();
        let tricks = tricks
            .filter(|tricks| !tricks.is_empty())
            .ok_or("give the tricks by number, 1 to 5, like 3 1 4")?;
        let length = round.secret.len();
        let (result, text, prize) = if tricks != round.secret {
            let streak = length.saturating_sub(1);
            let was: Vec<_> = round.secret.iter().map(u32::to_string).collect();
            let text = format!(
                "The tricks went {}. You repeated {}.",
                was.join(" "),
                text::count(streak as u64, "sequence")
            );
            (MoveResult::Loss, text, self.prize(streak))
        } else if length >= self.longest.into() {
            (
                MoveResult::Win,
                format!("You repeated all {length} sequences of tricks!"),
                self.prize(length),
            )
        } else {
            round.secret.extend(self.deal(dice));
            (MoveResult::Continue, "Right!".into(), None)
        };
        Ok(Verdict { result, text, prize, cue: None })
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
