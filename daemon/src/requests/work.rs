//! Reports of the owner's work.

use super::{Answer, Context, invalid};
use crate::work::{Change, Name};
use pocketkin_engine::{Event, actions};
use pocketkin_language::{message, text};
use pocketkin_protocol::{EventKind, calls::React};

const LONGEST_ID: usize = 128;

fn is_unfit(id: &str) -> bool {
    !(1..=LONGEST_ID).contains(&id.chars().count()) || id.contains(text::is_control)
}

pub fn react(Context { keeper, peer }: Context, mut call: React) -> Answer<React> {
    let (actor, state) = (peer.actor(), call.state);
    let program = actor.name().filter(|_| call.id.is_some()).map(str::to_owned);
    let name = Name { program, id: call.id.clone().unwrap_or_default() };
    let id = name.in_full();
    let before = keeper.work.get(&id).cloned();
    // The owner may name a program's job in full, which is longer.
    let new_id = call.id.as_ref().filter(|id| before.is_none() || id.is_empty());
    if [new_id, call.worker.as_ref(), call.run.as_ref()]
        .into_iter()
        .flatten()
        .any(|it| is_unfit(it))
    {
        return Err(invalid(message!("work-bad-id", most = LONGEST_ID)));
    }
    keeper.save()?;
    // Without the permission `work`, a program writes nothing on the sign.
    call.label.take_if(|_| name.is_nameless() && !actor.is_owner());
    let heard = Event { actor: actor.clone(), ..Event::bare(EventKind::Reaction) };
    match keeper.work.hear(name, call, keeper.now)? {
        Change::None => Ok(keeper.reply_quietly(heard)),
        Change::Routine => Ok(keeper.reply(heard, vec![])),
        Change::News => keeper
            .remark(actor, |turn| actions::react(turn, state))
            .inspect_err(|_| keeper.work.restore(&id, before)),
    }
}
