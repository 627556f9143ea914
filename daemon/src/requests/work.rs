//! Reports of the owner's work.

use super::{Answer, Context, invalid};
use crate::work::{self, Change, NAMELESS};
use pocketkin_engine::{Event, actions};
use pocketkin_language::{message, text};
use pocketkin_protocol::{EventKind, calls::React};

const LONGEST_ID: usize = 128;

pub fn react(Context { keeper, peer }: Context, mut call: React) -> Answer<React> {
    let is_unfit = |id: &String| {
        !(1..=LONGEST_ID).contains(&id.chars().count()) || id.contains(text::is_control)
    };
    // With a program's name before it, an id that the status lists may be longer.
    let new_id = call.id.as_ref().filter(|id| !keeper.work.has(id));
    if [new_id, call.worker.as_ref(), call.run.as_ref()].into_iter().flatten().any(is_unfit) {
        return Err(invalid(message!("work-bad-id", most = LONGEST_ID)));
    }
    keeper.save()?;
    let (actor, state) = (peer.actor(), call.state);
    call.label = call.label.or_else(|| {
        call.id
            .clone()
            .filter(|id| actor.name().is_some_and(|it| !keeper.work.has(&work::id_of(it, id))))
    });
    let id = match (call.id.take(), actor.name()) {
        (Some(id), Some(program)) => work::id_of(program, &id),
        (id, _) => id.unwrap_or(NAMELESS.into()),
    };
    match keeper.work.hear(&id, call, keeper.now)? {
        Change::News => keeper.remark(actor, |turn| actions::react(turn, state)),
        Change::Routine => {
            Ok(keeper.reply(Event { actor, ..Event::bare(EventKind::Reaction) }, vec![]))
        }
        Change::None => {
            Ok(keeper.reply_quietly(Event { actor, ..Event::bare(EventKind::Reaction) }))
        }
    }
}
