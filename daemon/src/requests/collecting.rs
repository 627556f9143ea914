//! Requests about outings, taming, the household and the album.

use super::{Answer, Context};
use pocketkin_engine::actions;
use pocketkin_notation::Span;
use pocketkin_protocol::calls::*;

pub fn wear(cx: Context, call: Wear) -> Answer<Wear> {
    cx.keeper.play(cx.peer.actor(), |turn| match call.item.as_deref() {
        Some(item) if call.off => actions::take_off(turn, item),
        item => actions::wear(turn, item),
    })
}

pub fn autofeed(cx: Context, call: AutoFeed) -> Answer<AutoFeed> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::set_autofeed(turn, call.on))
}

pub fn outing(cx: Context, call: Outing) -> Answer<Outing> {
    cx.keeper.play(cx.peer.actor(), |turn| {
        let length = call.seconds.map(|seconds| Span::millis((seconds * 1000.0) as u64));
        actions::go_to(turn, length, call.to.as_deref())
    })
}

pub fn end_outing(cx: Context, _: EndOuting) -> Answer<EndOuting> {
    cx.keeper.play(cx.peer.actor(), actions::end_outing)
}

pub fn tame(cx: Context, _: Tame) -> Answer<Tame> {
    cx.keeper.play(cx.peer.actor(), actions::tame)
}

pub fn hatch(cx: Context, call: Hatch) -> Answer<Hatch> {
    cx.keeper.play(cx.peer.actor(), |turn| match &call.egg {
        Some(egg) => actions::hatch(turn, egg),
        None => actions::hatch_the_only_egg(turn),
    })
}

pub fn pets(cx: Context, _: ListPets) -> Answer<ListPets> {
    Ok(cx.keeper.save()?.game.scene_of_the_household(&cx.keeper.world())?.pet_entries())
}

pub fn switch(cx: Context, call: SwitchPet) -> Answer<SwitchPet> {
    cx.keeper.change_the_pet(cx.peer.actor(), |turn| actions::switch_pet(turn, &call.name))
}

pub fn evolve(cx: Context, call: Evolve) -> Answer<Evolve> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::evolve(turn, call.species.as_deref()))
}

pub fn album(cx: Context, call: GetAlbum) -> Answer<GetAlbum> {
    cx.keeper
        .installed
        .library
        .album(cx.keeper.save().ok().map(|save| &save.game), call.name.as_deref())
}

pub fn skins(cx: Context, _: ListSkins) -> Answer<ListSkins> {
    Ok(cx.keeper.installed.library.skins())
}

pub fn skin(cx: Context, call: Skin) -> Answer<Skin> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::put_on_skin(turn, call.name.as_deref()))
}

pub fn shoo(cx: Context, _: Shoo) -> Answer<Shoo> {
    cx.keeper.play(cx.peer.actor(), actions::shoo)
}
