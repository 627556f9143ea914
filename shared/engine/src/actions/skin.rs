//! Skins: a look that any pet can wear in place of its own.

use crate::{Done, Event, GameTurn, refusals::not_found};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_protocol::{Cue, EventKind};

pub fn put_on_skin(turn: &mut GameTurn, wanted: Option<&str>) -> Done {
    let turn = turn.with_pet()?;
    let skins = turn.world.library.skin_names();
    let named = skins.iter().map(|(id, name)| (*id, Message::line(name)));
    let id = wanted
        .map(|wanted| pocketkin_notation::names::find("skin", wanted, named))
        .transpose()
        .map_err(not_found)?;
    turn.pet.skin = id.map(str::to_owned);
    let looks_like = id.map_or_else(|| turn.species.to_message(), |id| Message::line(skins[id]));
    let mut done =
        Event::new(EventKind::Action, message!("pet-skin", name = turn.pet.name, looks_like));
    done.cue = Some(Cue::Greet);
    Ok(done)
}
