//! Renaming the pet, and the name that brings a cheat.

use crate::{Done, Event, GameTurn, Pet, actions::cheat_all, refusals::invalid};
use pocketkin_language::message;
use pocketkin_protocol::{ErrorCode, EventKind, Refusal};

const PHRASE: &str = "AXE SOFTWARE, HOW NICE IT IS";

pub fn rename(turn: &mut GameTurn, name: &str, answer: Option<bool>) -> Done {
    if name == PHRASE {
        let question = || Refusal::new(ErrorCode::QUESTION, message!("cheat-question"));
        return cheat_all(turn, answer.ok_or_else(question)?);
    }
    Pet::check_name(name).map_err(invalid)?;
    let name = name.trim();
    let old = std::mem::replace(&mut turn.with_pet()?.pet.name, name.to_owned());
    Ok(Event::new(EventKind::Action, message!("pet-renamed", old, name)))
}
