//! Reports of the owner's work, and the way back to it.

use super::{Answer, Context, invalid};
use crate::{keeper::Keeper, subscribers::Peer, work::Name};
use pocketkin_language::{message, text};
use pocketkin_protocol::{
    ErrorCode, Refusal, Reply,
    calls::{FindJob, GetLastReports, JobSeen, React},
};

const LONGEST_ID: usize = 128;

fn is_unfit(id: &str) -> bool {
    !(1..=LONGEST_ID).contains(&id.chars().count()) || id.contains(text::is_control)
}

fn check_ids(keeper: &Keeper, name: &Name, call: &React) -> Result<(), Refusal> {
    // The owner may name a program's job in full, which is longer.
    let is_known = keeper.work.get(&name.in_full()).is_some();
    let new_id = call.id.as_ref().filter(|id| !is_known || id.is_empty());
    let tool = call.tool.as_ref();
    let ids = [
        new_id,
        call.worker.as_ref(),
        call.run.as_ref(),
        tool.map(|tool| &tool.hash),
        tool.and_then(|tool| tool.call.as_ref()),
    ];
    if ids.into_iter().flatten().any(|id| is_unfit(id)) {
        return Err(invalid(message!("work-bad-id", most = LONGEST_ID)));
    }
    Ok(())
}

fn take_the_report(keeper: &mut Keeper, peer: &Peer, mut call: React) -> Answer<React> {
    let actor = peer.actor();
    let program = actor.name().filter(|_| call.id.is_some()).map(str::to_owned);
    let name = Name { program, id: call.id.clone().unwrap_or_default() };
    check_ids(keeper, &name, &call)?;

    if actor.is_owner() {
        keeper.work.note_the_agent(call.agent, keeper.now);
    } else {
        // Nobody else may have the daemon read a file or follow a process.
        call.origin = None;
        // Without the permission `work`, a program writes nothing on the sign.
        if name.is_nameless() {
            call.label = None;
        }
    }
    keeper.save()?;
    keeper.hear_of_a_job(actor, name, call)
}

pub fn react(Context { keeper, peer }: Context, call: React) -> Answer<React> {
    let answer = take_the_report(keeper, peer, call);
    if !peer.is_remote {
        return answer;
    }

    // The pet's words would give its name away, and trouble with a save its path.
    match answer {
        Ok(_) => Ok(Reply::default()),
        Err(why) if [ErrorCode::INVALID_PARAMS, ErrorCode::LIMIT].contains(&why.code) => Err(why),
        Err(why) => Err(Refusal::new(why.code, message!("work-not-taken"))),
    }
}

pub fn find(cx: Context, call: FindJob) -> Answer<FindJob> {
    cx.keeper.work.terminal_of(call.id.as_deref())
}

pub fn seen(Context { keeper, .. }: Context, call: JobSeen) -> Answer<JobSeen> {
    keeper.work.note_as_seen(&call.id, keeper.now);
    keeper.publish(vec![]);
    Ok(keeper.status())
}

pub fn last_reports(cx: Context, _: GetLastReports) -> Answer<GetLastReports> {
    Ok(cx.keeper.work.last_reports.clone())
}
