//! Requests about the pet.

use super::{Answer, Context};
use pocketkin_protocol::calls::*;

pub fn act(cx: Context, call: Act) -> Answer<Act> {
    cx.keeper.play(|turn| turn.care(call.action, call.item.as_deref()))
}

pub fn say(cx: Context, call: Say) -> Answer<Say> {
    cx.keeper.play(|turn| turn.say(&call.text))
}

pub fn rename(cx: Context, call: Rename) -> Answer<Rename> {
    cx.keeper.play(|turn| turn.rename(&call.name))
}

pub fn pause(cx: Context, _: Pause) -> Answer<Pause> {
    cx.keeper.amend(|game| game.set_paused(true))
}

pub fn resume(cx: Context, _: Resume) -> Answer<Resume> {
    cx.keeper.amend(|game| game.set_paused(false))
}

pub fn cheat_set(cx: Context, call: CheatSet) -> Answer<CheatSet> {
    cx.keeper.play(|turn| turn.cheat_set(call.stat, call.value))
}
