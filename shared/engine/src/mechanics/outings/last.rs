//! The last outing, which is on show until the owner has had time to read of it.

use super::story::Story;
use crate::{state::timers::GameTime, turn::Turn};
use pocketkin_language::Message;
use pocketkin_notation::Span;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Counted from the owner's first visit, since a pet that comes home is cuddled before anything is read.
const TIME_TO_READ: Span = Span::minutes(30);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LastOuting {
    pub ended: GameTime,
    /// All of it, as one text.
    pub tale: Message,
    /// There is none under rules that have no places.
    pub story: Option<Story>,
    /// How many of each item it brought home.
    pub finds: BTreeMap<String, u32>,
}

/// A visit from before the outing ended does not count. A merge can bring one.
fn greeted(turn: &Turn) -> Option<GameTime> {
    let ended = turn.game.last_outing.as_ref()?.ended;
    turn.game.greeted.filter(|at| *at >= ended)
}

pub(super) fn note_a_visit(turn: &mut Turn) {
    if turn.game.last_outing.is_some() && greeted(turn).is_none() {
        turn.game.greeted = Some(turn.game.now);
    }
    forget_if_read(turn);
}

pub(crate) fn forget_if_read(turn: &mut Turn) {
    if greeted(turn).is_some_and(|at| turn.game.now - at >= TIME_TO_READ) {
        forget(turn);
    }
}

pub(super) fn forget(turn: &mut Turn) {
    turn.game.last_outing = None;
    turn.game.greeted = None;
}
