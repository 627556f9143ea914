//! Requests about coats, the pets who share the home, and calling cards.

use super::{Answer, Context};
use pocketkin_engine::actions;
use pocketkin_protocol::calls::*;

pub fn let_out(cx: Context, call: LetPetOut) -> Answer<LetPetOut> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::let_out(turn, &call.name, call.out))
}

pub fn introduce(cx: Context, call: Introduce) -> Answer<Introduce> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::introduce(turn, call.name.as_deref()))
}

pub fn answer_the_idea(cx: Context, call: AnswerTheIdea) -> Answer<AnswerTheIdea> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::answer_the_idea(turn, call.yes))
}

pub fn coats(cx: Context, call: ListCoats) -> Answer<ListCoats> {
    cx.keeper.installed.library.coat_entries(&call.species)
}

pub fn card(cx: Context, call: GetCard) -> Answer<GetCard> {
    cx.keeper.look(|scene| scene.calling_card(call.pet.as_deref()))
}

pub fn receive_a_card(cx: Context, call: ReceiveCard) -> Answer<ReceiveCard> {
    cx.keeper.play(cx.peer.actor(), |turn| actions::receive_a_card(turn, &call.stamp))
}
