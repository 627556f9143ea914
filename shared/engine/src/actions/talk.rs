//! Words that nothing in the game has called for.

use crate::{Done, Event, GameTurn, refusals::invalid, turn::attention};
use pocketkin_language::{Message, message, text};
use pocketkin_protocol::{Cue, EventKind};

const LONGEST_SAYING: usize = 280;

/// Has the pet say a program's words. Past their allowance of pop-ups, they only show in the status.
pub fn say(turn: &mut GameTurn, words: &str, to_message: impl Fn(&str) -> Message) -> Done {
    let words = text::plain(words).trim().to_owned();
    if !(1..=LONGEST_SAYING).contains(&words.chars().count()) {
        return Err(invalid(message!("refusal-saying-length", most = LONGEST_SAYING)));
    }
    let words = to_message(&words);
    let shown = Some(turn.with_pet().is_ok_and(|mut turn| {
        turn.pet.speech = Some(words.clone());
        attention::pop_up_saying(&mut turn, words.clone())
    }));
    Ok(Event {
        shown,
        speech: Some(words),
        cue: Some(Cue::Chatter),
        ..Event::bare(EventKind::Speech)
    })
}

/// An idle remark, unless the pet is in no state to make one.
pub fn chatter(turn: &mut GameTurn) -> Option<Event> {
    let turn = &mut turn.within_reach().ok()?;
    if !turn.scene().whole().may_interrupt() || turn.scene().is_asleep() {
        return None;
    }
    Some(Event {
        speech: turn.speak("chatter"),
        cue: Some(Cue::Chatter),
        audible: true,
        ..Event::bare(EventKind::Speech)
    })
}
