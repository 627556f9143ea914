//! Requests about the garden and the kitchen.

use super::{Answer, Context};
use pocketkin_engine::actions;
use pocketkin_protocol::calls::*;

pub fn garden(cx: Context, _: GetGarden) -> Answer<GetGarden> {
    cx.keeper.look(|scene| scene.garden())
}

pub fn plant(cx: Context, call: Plant) -> Answer<Plant> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::plant(turn, &call.seed, call.plot))
}

pub fn harvest(cx: Context, call: Harvest) -> Answer<Harvest> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::harvest(turn, call.plot))
}

pub fn recipes(cx: Context, _: ListRecipes) -> Answer<ListRecipes> {
    cx.keeper.look(|scene| scene.recipes())
}

pub fn cook(cx: Context, call: Cook) -> Answer<Cook> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::cook(turn, &call))
}
