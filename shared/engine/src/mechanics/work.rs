//! The pet follows the owner's work.

use super::coins::Source;
use crate::{Done, Turn, turn::event};
use pocketkin_protocol::{Cue, EventKind, Reaction};

const WAGE: u64 = 2;

impl Turn<'_> {
    /// It is never a sound or a pop-up. Work pays only where the rules cap it.
    pub fn react(&mut self, reaction: Reaction) -> Done {
        let mut done = event(EventKind::Reaction, "");
        if !self.scene().is_running() {
            return Ok(done);
        }
        if self.scene().within_reach().is_ok() && !self.scene().is_asleep() {
            done.speech = self.speak(reaction.as_str());
            done.cue = reaction.as_str().parse::<Cue>().ok();
        }
        if reaction == Reaction::Done
            && self.actor.is_owner()
            && self
                .rules
                .coins
                .as_ref()
                .is_some_and(|purse| purse.daily.contains_key(&Source::Work))
        {
            self.earn(WAGE, Source::Work, &mut done);
        }
        if done.coins.is_some() {
            (done.kind, done.text) = (EventKind::Reward, self.scene().tell("event", "worked"));
        }
        Ok(done)
    }
}
