//! `[games.hide]`: hide and seek.

use super::*;
use crate::{mechanics::games::Round, refusals::invalid, state::dice::Dice};
use pocketkin_language::{Message, message, text};
use pocketkin_protocol::{self as protocol, Cue, MoveResult, Refusal, build};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hide {
    places: Vec<String>,
    tries: u8,
    loss_percent: u8,
}

impl Referee for Hide {
    fn check(&self) -> Result<(), Message> {
        if (2..=9).contains(&self.places.len()) && self.tries > 0 {
            Ok(())
        } else {
            Err(message!("rules-hide"))
        }
    }

    fn deal(&self, dice: &mut Dice) -> Vec<u32> {
        vec![dice.below(self.places.len() as u64) as u32]
    }

    fn prompt(&self, round: &Round) -> Message {
        let left = (0..)
            .zip(&self.places)
            .filter(|(index, _)| !round.misses.contains(index))
            .map(|(_, place)| Message::of_move(place));
        let tries = usize::from(self.tries).saturating_sub(round.misses.len());
        message!("game-hide-prompt", places = Message::or(left), tries)
    }

    fn progress(&self, round: &Round) -> protocol::Round {
        let tries = u32::from(self.tries).saturating_sub(round.misses.len() as u32);
        let misses = round.misses.iter().filter_map(|index| self.places.get(*index as usize));
        build!(protocol::Round {
            tries: Some(tries),
            misses: misses.map(|it| text::plain(it)).collect()
        })
    }

    fn judge(&self, round: &mut Round, typed: &str, _: &mut Dice) -> Result<Verdict, Refusal> {
        let chosen = choose(typed, &self.places)?;
        let secret = round.secret.first().copied().unwrap_or(0);
        let place = |index: u32| {
            self.places
                .get(index as usize)
                .map_or_else(|| message!("game-hide-house"), |place| Message::of_move(place))
        };

        if round.misses.contains(&chosen) {
            return Err(invalid(message!("game-hide-looked", place = place(chosen))));
        }
        round.misses.push(chosen);
        let (result, text, prize) = if chosen == secret {
            (MoveResult::Win, message!("game-hide-won", place = place(secret)), Prize::share(100))
        } else if round.misses.len() >= self.tries.into() {
            (
                MoveResult::Loss,
                message!("game-hide-lost", place = place(secret)),
                Prize::share(self.loss_percent),
            )
        } else {
            (MoveResult::Continue, message!("game-hide-missed", place = place(chosen)), None)
        };
        let revealed = self.moves().get(secret as usize).filter(|_| prize.is_some()).cloned();
        Ok(Verdict { result, text, revealed, cue: prize.is_none().then_some(Cue::Hide), prize })
    }

    fn moves(&self) -> Vec<String> {
        self.places.iter().map(|place| text::plain(place)).collect()
    }
}
