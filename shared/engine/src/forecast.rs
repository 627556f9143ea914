//! What will happen without care, found by playing a copy of the game.

use crate::{Game, World, calendar, dice::Dice};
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
        if self.ending.is_some() || self.household.vacant {
            return Ok(vec![]);
        }
        // Other luck than the real game's, which a forecast must not give away.
        let mut copy = Self { dice: Dice::new(0), paused: false, ..self.clone() };
        let mut turn = copy.turn(world)?;
        let (mut predictions, mut known, mut kinds) = (vec![], BTreeSet::new(), BTreeSet::new());
        for _ in 0..MOST_STEPS {
            let (happenings, scene) = (turn.take_happenings(), turn.scene());
            let ahead = calendar::between(self.seen, scene.game.seen);
            let mut predict = |stat, text| {
                predictions.push(build!(Prediction {
                    at: scene.game.seen.as_second(),
                    seconds: ahead.as_seconds(),
                    stat,
                    text
                }));
            };
            for (standing, section) in [(Standing::Wanting, "want"), (Standing::Needy, "need")] {
                for (stat, _) in scene
                    .stats_standing(standing)
                    .filter(|(stat, _)| !(scene.is_asleep() && *stat == Stat::Energy))
                    .filter(|(stat, _)| known.insert((*stat, standing)))
                {
                    predict(Some(stat), scene.tell(section, stat.as_str()));
                }
            }
            for kind in
                happenings.iter().map(|one| one.event.kind).filter(|kind| kinds.insert(*kind))
            {
                use EventKind::*;
                if matches!(kind, Slept | Woke | Sitter | Died | Reborn | Left) {
                    predict(None, scene.tell("forecast", kind.as_str()));
                }
            }
            if !scene.is_running() || ahead >= HORIZON || kinds.contains(&EventKind::Reborn) {
                break;
            }
            if turn.effort > MOST_EFFORT {
                let text = "(These rules are too busy to follow any further)".into();
                predict(None, text);
                break;
            }
            turn.advance_to(scene.next_deadline());
        }
        Ok(predictions)
    }
}
