//! The tricks that a pet shows when it is asked to perform.

use crate::Turn;
use pocketkin_protocol::Event;

impl Turn<'_> {
    /// The closer the bond, the more tricks it has to choose from.
    pub(crate) fn perform(&mut self, done: &mut Event) {
        let repertoire = match self.scene().bond() {
            ..=750 => 1,
            751..=900 => 2,
            _ => 3 + u64::from(self.species.special_performance),
        };
        let trick = self.game.dice.between(1, repertoire) as u8;
        let cue = format!("trick-{trick}");
        (done.text, done.cue, done.tricks) =
            (self.scene().tell("event", &cue), cue.parse().ok(), vec![trick]);
    }
}
