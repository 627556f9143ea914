//! What the pet makes of the owner's jobs.

use super::Keeper;
use crate::work::{Change, Name, Report};
use pocketkin_engine::{Actor, Event, actions};
use pocketkin_protocol::{EventKind, Refusal, Reply};

impl Keeper {
    pub fn hear_of_a_job(
        &mut self,
        actor: Actor,
        name: Name,
        report: Report,
    ) -> Result<Reply, Refusal> {
        let id = name.in_full();
        let before = self.work.get(&id).cloned();
        let heard = Event { actor: actor.clone(), ..Event::bare(EventKind::Reaction) };
        match self.work.hear(name, report, self.now)? {
            Change::None => Ok(self.reply_quietly(heard)),
            Change::Routine => Ok(self.reply(heard, vec![])),
            Change::News(state) => self
                .play_in_memory(actor, |turn| actions::react(turn, state))
                .inspect_err(|_| self.work.restore(&id, before)),
        }
    }

    /// Catches up with what the jobs have done and not reported.
    pub(super) fn look_at_the_jobs(&mut self) {
        for state in self.work.look(self.now) {
            // The sign is right even if the pet cannot remark on it.
            let _ = self.play_in_memory(Actor::Owner, |turn| actions::react(turn, state));
        }
        self.work.forget_the_stale(self.now);
    }

    /// For the next daemon.
    pub fn put_the_jobs_by(&self) {
        if let Err(why) = self.work.store(&self.home, self.now) {
            log::warn!("{why}");
        }
    }
}
