//! What will happen without care, found by playing a copy of the game.

use crate::{Game, World, calendar, state::dice::Dice};
use pocketkin_language::{Message, message};
use pocketkin_notation::Span;
use pocketkin_protocol::{EventKind, Prediction, Refusal, Standing, Stat, build};
use std::collections::BTreeSet;

const HORIZON: Span = Span::days(3);
/// A fast rule set is followed less far, so that the answer is always quick.
const MOST_STEPS: usize = 4000;
/// So is one that does much in each step. The built-in ones stay within this.
const MOST_EFFORT: usize = 1_500_000;

impl Game {
    pub fn forecast(&self, world: &World) -> Result<Vec<Prediction>, Refusal> {
        if self.state.ending.is_some() || self.pet.is_none() {
            return Ok(vec![]);
        }
        // Other luck than the real game's, which a forecast must not give away.
        let mut copy = self.clone();
        copy.state.dice = Dice::new(0);
        copy.state.paused = false;
        let mut turn = copy.turn(world)?;
        let mut predictions = vec![];
        let mut known = BTreeSet::new();
        let mut kinds = BTreeSet::new();
        for _ in 0..MOST_STEPS {
            let happenings = turn.take_happenings();
            let whole = turn.scene();
            let Some(scene) = whole.with_pet() else { break };
            let ahead = calendar::between(self.seen(), scene.game.seen);
            let mut predict = |stat, text: Message| {
                predictions.push(build!(Prediction {
                    at: scene.game.seen.as_second(),
                    seconds: ahead.as_seconds(),
                    stat,
                    text: text.to_string()
                }));
            };
            for standing in [Standing::Wanting, Standing::Needy] {
                for (stat, _) in scene
                    .stats_standing(standing)
                    .filter(|(stat, _)| !(scene.is_asleep() && *stat == Stat::Energy))
                    .filter(|(stat, _)| known.insert((*stat, standing)))
                {
                    let name = &scene.pet.name;
                    let text = match standing {
                        Standing::Needy => message!("narrator-need-{stat}", name),
                        _ => message!("narrator-want-{stat}", name),
                    };
                    predict(Some(stat), text);
                }
            }
            for kind in
                happenings.iter().map(|one| one.event.kind).filter(|kind| kinds.insert(*kind))
            {
                use EventKind::*;
                if matches!(kind, Slept | Woke | Sitter | Died | Reborn | Left) {
                    predict(None, message!("narrator-forecast-{kind}", name = scene.pet.name));
                }
            }
            if !whole.is_running() || ahead >= HORIZON || kinds.contains(&EventKind::Reborn) {
                break;
            }
            if turn.log.effort > MOST_EFFORT {
                let text = message!("forecast-too-busy");
                predict(None, text);
                break;
            }
            turn.advance_to(whole.next_deadline());
        }
        Ok(predictions)
    }
}
