//! Tells the owner of a game from an earlier release what is new, once.

use super::Turn;
use crate::Event;
use pocketkin_language::message;
use pocketkin_protocol::{Cue, EventKind};

pub(super) fn give_if_due(turn: &mut Turn) {
    let progress = &mut turn.game.progress;
    if !progress.is_upgraded || std::mem::replace(&mut progress.has_had_the_tour, true) {
        return;
    }

    let mut text = message!("tour-body", name = turn.pet.name);
    if turn.rules.household.is_some() {
        text.add_sentence(message!("tour-household"));
    }
    if turn.rules.making.is_some() {
        text.add_sentence(message!("tour-garden"));
    }
    text.add_sentence(message!("tour-skins"));

    let event = Event {
        title: Some(message!("tour-title")),
        picture: Some("icons/parcel".into()),
        cue: Some(Cue::Joy),
        ..Event::new(EventKind::Opened, text)
    };
    turn.announce_once("tour:3", event);
}
