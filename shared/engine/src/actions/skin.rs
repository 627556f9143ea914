//! Skins: a look that any pet can wear in place of its own.

use crate::{Done, Event, GameTurn, refusals::not_found};
use pocketkin_language::{ToMessage, message};
use pocketkin_protocol::{Cue, EventKind};

pub fn put_on_skin(turn: &mut GameTurn, wanted: Option<&str>) -> Done {
    let turn = turn.with_pet()?;
    let skins = turn.world.library.skins();
    let named = skins.iter().map(|skin| (skin.id.as_str(), skin.name.as_str()));
    let id = wanted
        .map(|wanted| pocketkin_notation::names::find("skin", wanted, named))
        .transpose()
        .map_err(not_found)?;
    turn.pet.skin = id.map(str::to_owned);
    let looks_like = skins
        .iter()
        .find(|skin| Some(skin.id.as_str()) == id)
        .map_or_else(|| turn.species.to_message(), |skin| skin.name.to_message());
    let mut done =
        Event::new(EventKind::Action, message!("pet-skin", name = turn.pet.name, looks_like));
    done.cue = Some(Cue::Greet);
    Ok(done)
}
