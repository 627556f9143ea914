//! The tricks that a pet shows when it is asked to perform.

use crate::{Event, turn::Turn};
use pocketkin_language::message;

/// The closer the bond, the more tricks it has to choose from.
pub(crate) fn perform(turn: &mut Turn, done: &mut Event) {
    let repertoire = match turn.scene().bond() {
        ..=750 => 1,
        751..=900 => 2,
        _ => 3 + u64::from(turn.species.special_performance),
    };
    let trick = turn.game.dice.between(1, repertoire) as u8;
    let cue = format!("trick-{trick}");
    done.text = message!("narrator-event-{cue}", name = turn.pet.name);
    done.cue = cue.parse().ok();
    done.tricks = vec![trick];
}
