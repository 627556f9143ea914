//! `[games.hide]`: hide and seek.

use super::*;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hide {
    places: Vec<String>,
    tries: u8,
    loss_percent: u8,
}

impl Referee for Hide {
    fn check(&self) -> Result<(), &'static str> {
        if (2..=9).contains(&self.places.len()) && self.tries > 0 {
            Ok(())
        } else {
            Err("give 2 to 9 places, and at least 1 try")
        }
    }

    fn deal(&self, dice: &mut Dice) -> Vec<u32> {
        vec![dice.below(self.places.len() as u64) as u32]
    }

    fn prompt(&self, round: &Round) -> String {
        let left = (0..)
            .zip(&self.places)
            .filter(|(index, _)| !round.misses.contains(index))
            .map(|(_, place)| place);
        let tries = usize::from(self.tries).saturating_sub(round.misses.len());
        format!("Where is {{name}}: {}? Looks left: {tries}.", text::list(left, "or"))
    }

    fn judge(&self, round: &mut Round, typed: &str, _: &mut Dice) -> Result<Verdict, String> {
        let (chosen, secret) =
            (choose(typed, &self.places)?, round.secret.first().copied().unwrap_or(0));
        let place = |index: u32| self.places.get(index as usize).map_or("house", String::as_str);
        if round.misses.contains(&chosen) {
            return Err(format!("you have looked in the {} already", place(chosen)));
        }
        round.misses.push(chosen);
        let (result, text, prize) = if chosen == secret {
            (
                MoveResult::Win,
                format!("You found {{name}} in the {}!", place(secret)),
                Prize::share(100),
            )
        } else if round.misses.len() >= self.tries.into() {
            (
                MoveResult::Loss,
                format!("{{name}} was hiding in the {} all along.", place(secret)),
                Prize::share(self.loss_percent),
            )
        } else {
            (MoveResult::Continue, format!("Nobody is in the {}.", place(chosen)), None)
        };
        Ok(Verdict { result, text, cue: prize.is_none().then_some(Cue::Hide), prize })
    }

    fn moves(&self) -> Vec<String> {
        self.places.iter().map(|place| text::plain(place)).collect()
    }
}
