//! Requests about the pet.

use super::{Answer, Context};
use pocketkin_engine::actions;
use pocketkin_protocol::calls::*;

pub fn act(cx: Context, call: Act) -> Answer<Act> {
    cx.keeper.play(cx.peer.actor(), |turn| match &call.pet {
        Some(pet) => actions::care_for(turn, pet, call.action, call.item.as_deref()),
        None => actions::care(turn, call.action, call.item.as_deref()),
    })
}

pub fn say(cx: Context, call: Say) -> Answer<Say> {
    cx.keeper.play_locally(cx.peer.actor(), |turn| {
        actions::say(turn, &call.text, |words| cx.peer.message(words))
    })
}

pub fn rename(cx: Context, call: Rename) -> Answer<Rename> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::rename(turn, &call.name, call.answer))
}

pub fn pause(cx: Context, _: Pause) -> Answer<Pause> {
    cx.keeper.amend(|game| game.set_paused(true))
}

pub fn resume(cx: Context, _: Resume) -> Answer<Resume> {
    cx.keeper.amend(|game| game.set_paused(false))
}

pub fn cheat_set(cx: Context, call: CheatSet) -> Answer<CheatSet> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::cheat_set(turn, call.stat, call.value))
}

pub fn cheat_pet(cx: Context, call: CheatPet) -> Answer<CheatPet> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::cheat_pet(turn, call.age, call.strength))
}

pub fn cheat_all(cx: Context, call: CheatAll) -> Answer<CheatAll> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::cheat_all(turn, call.good))
}

pub fn cheat_coins(cx: Context, call: CheatCoins) -> Answer<CheatCoins> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::cheat_coins(turn, call.coins))
}

pub fn cheat_give(cx: Context, call: CheatGive) -> Answer<CheatGive> {
    cx.keeper.play(cx.peer.actor(), |turn| {
        actions::cheat_give(turn, &call.item, call.count.unwrap_or(1))
    })
}

pub fn discipline(cx: Context, call: Discipline) -> Answer<Discipline> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::set_discipline(turn, call.level))
}

pub fn play(cx: Context, call: Play) -> Answer<Play> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::play(turn, &call))
}

pub fn standings(cx: Context, call: GetStandings) -> Answer<GetStandings> {
    cx.keeper.look(|scene| scene.standings(call.game))
}

pub fn waters(cx: Context, _: ListWaters) -> Answer<ListWaters> {
    cx.keeper.look(|scene| scene.waters())
}

pub fn buy(cx: Context, call: Buy) -> Answer<Buy> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::buy(turn, &call.item, call.count.unwrap_or(1)))
}

pub fn sell(cx: Context, call: Sell) -> Answer<Sell> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::sell(turn, &call.item, call.count.unwrap_or(1)))
}

pub fn use_item(cx: Context, call: Use) -> Answer<Use> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::use_item(turn, &call.item))
}

pub fn reward(cx: Context, call: Reward) -> Answer<Reward> {
    cx.keeper
        .play(cx.peer.actor(), |turn| actions::reward(turn, &call, |words| cx.peer.message(words)))
}
