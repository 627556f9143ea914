//! Requests about outings, taming, the household and the album.

use super::{Answer, Context};
use pocketkin_notation::Span;
use pocketkin_protocol::calls::*;

pub fn wear(cx: Context, call: Wear) -> Answer<Wear> {
    cx.keeper.play(cx.peer.actor(), |turn| turn.wear(call.item.as_deref()))
}

pub fn autofeed(cx: Context, call: AutoFeed) -> Answer<AutoFeed> {
    cx.keeper.play(cx.peer.actor(), |turn| turn.set_autofeed(call.on))
}

pub fn outing(cx: Context, call: Outing) -> Answer<Outing> {
    cx.keeper.play(cx.peer.actor(), |turn| {
        turn.go_out(call.seconds.map(|seconds| Span::millis((seconds * 1000.0) as u64)))
    })
}

pub fn end_outing(cx: Context, _: EndOuting) -> Answer<EndOuting> {
    cx.keeper.play(cx.peer.actor(), |turn| turn.end_outing())
}

pub fn tame(cx: Context, _: Tame) -> Answer<Tame> {
    cx.keeper.play(cx.peer.actor(), |turn| turn.tame())
}

pub fn hatch(cx: Context, call: Hatch) -> Answer<Hatch> {
    cx.keeper.play(cx.peer.actor(), |turn| match &call.egg {
        Some(egg) => turn.hatch(egg),
        None => turn.hatch_the_only_egg(),
    })
}

pub fn pets(cx: Context, _: ListPets) -> Answer<ListPets> {
    cx.keeper.look(|scene| Ok(scene.pet_entries()))
}

pub fn switch(cx: Context, call: SwitchPet) -> Answer<SwitchPet> {
    cx.keeper.play(cx.peer.actor(), |turn| turn.switch_pet(&call.name))
}

pub fn evolve(cx: Context, call: Evolve) -> Answer<Evolve> {
    cx.keeper.play(cx.peer.actor(), |turn| turn.evolve(call.species.as_deref()))
}

pub fn album(cx: Context, call: GetAlbum) -> Answer<GetAlbum> {
    cx.keeper
        .shelf
        .library
        .album(cx.keeper.save().ok().map(|save| &save.game), call.name.as_deref())
}

pub fn skins(cx: Context, _: ListSkins) -> Answer<ListSkins> {
    Ok(cx.keeper.shelf.library.skins())
}

pub fn skin(cx: Context, call: Skin) -> Answer<Skin> {
    cx.keeper.play(cx.peer.actor(), |turn| turn.put_on_skin(call.name.as_deref()))
}
