//! `[games.peekaboo]`: on which side will the pet pop out?

use super::*;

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

    fn prompt(&self, _: &Round) -> String {
        "Will {name} pop out on the left or the right?".into()
    }

    fn judge(&self, _: &mut Round, typed: &str, dice: &mut Dice) -> Result<Verdict, String> {
        let (chosen, side) = (choose(typed, &self.moves())? as usize, dice.below(2) as usize);
        let pictures =
            [[Cue::PeekLeftWrong, Cue::PeekLeftRight], [Cue::PeekRightWrong, Cue::PeekRightRight]];
        let (result, verdict, share) = match chosen == side {
            true => (MoveResult::Win, "just as you said!", 100),
            false => (MoveResult::Loss, "and fooled you.", self.loss_percent),
        };
        let text = format!("Peek-a-boo! {{name}} popped out on the {}, {verdict}", SIDES[side]);
        Ok(Verdict {
            result,
            text,
            cue: Some(pictures[side][usize::from(chosen == side)]),
            prize: Prize::share(share),
        })
    }

    fn moves(&self) -> Vec<String> {
        SIDES.map(String::from).into()
    }
}
