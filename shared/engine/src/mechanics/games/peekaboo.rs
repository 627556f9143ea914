//! `[games.peekaboo]`: on which side will the pet pop out?

use super::*;
use crate::{mechanics::games::Round, state::dice::Dice};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{Cue, MoveResult, Refusal};
use serde::Deserialize;

const SIDES: [&str; 2] = ["left", "right"];

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Peekaboo {
    loss_percent: u8,
}

impl Referee for Peekaboo {
    fn deal(&self, _: &mut Dice) -> Vec<u32> {
        vec![]
    }

    fn prompt(&self, _: &Round) -> Message {
        message!("game-peekaboo-prompt")
    }

    fn judge(&self, _: &mut Round, typed: &str, dice: &mut Dice) -> Result<Verdict, Refusal> {
        let chosen = choose(typed, &self.moves())? as usize;
        let side = dice.below(2) as usize;
        let pictures =
            [[Cue::PeekLeftWrong, Cue::PeekLeftRight], [Cue::PeekRightWrong, Cue::PeekRightRight]];
        let (result, share) = match chosen == side {
            true => (MoveResult::Win, 100),
            false => (MoveResult::Loss, self.loss_percent),
        };
        let word = SIDES[side];
        let text = message!("game-peekaboo-{result}", side = message!("move-{word}"));
        Ok(Verdict {
            result,
            text,
            cue: Some(pictures[side][usize::from(chosen == side)]),
            revealed: Some(word.into()),
            prize: Prize::share(share),
        })
    }

    fn moves(&self) -> Vec<String> {
        SIDES.map(String::from).into()
    }
}
