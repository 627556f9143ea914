//! The pet follows the owner's work.

use crate::{
    Done, Event, GameTurn,
    mechanics::coins::{self, Source},
};
use pocketkin_language::message;
use pocketkin_protocol::{Cue, EventKind, Reaction};

const WAGE: u64 = 2;

/// It is never a sound or a pop-up. Work pays only where the rules cap it.
pub fn react(turn: &mut GameTurn, reaction: Reaction) -> Done {
    let mut done = Event::bare(EventKind::Reaction);
    if !turn.scene().is_running() || reaction == Reaction::Idle {
        return Ok(done);
    }
    let turn = &mut turn.with_pet()?;
    if turn.scene().whole().within_reach().is_ok() && !turn.scene().is_asleep() {
        done.speech = turn.speak(reaction.as_str());
        done.cue = reaction.as_str().parse::<Cue>().ok();
    }
    if reaction == Reaction::Done
        && turn.log.actor.is_owner()
        && turn.rules.coins.as_ref().is_some_and(|purse| purse.daily.contains_key(&Source::Work))
    {
        coins::earn(turn, WAGE, Source::Work, &mut done);
    }
    if done.coins.is_some() {
        done.kind = EventKind::Reward;
        done.text = message!("narrator-event-worked", name = turn.pet.name);
    }
    Ok(done)
}
