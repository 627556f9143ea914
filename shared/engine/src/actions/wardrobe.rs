//! A pet's own accessory, which shows in its picture and unlocks its skills.

use crate::{Done, Event, GameTurn, Scene, refusals::not_now, turn::Turn};
use pocketkin_language::message;
use pocketkin_protocol::{Cue, EventKind, Pet};

/// For an accessory that brings no picture of its own.
const USUAL_PICTURE: &str = "accessories/party-hat";

impl Scene<'_> {
    /// A species that has no accessory needs none.
    pub(crate) fn has_its_skills(&self) -> bool {
        self.species.accessory_item.is_none() || self.pet.wearing == self.species.accessory_item
    }

    pub(crate) fn show_wardrobe(&self, pet: &mut Pet) {
        let worn = self.pet.wearing.as_ref().and_then(|id| self.world.library.item(id));
        (pet.wearing, pet.wearing_name) =
            worn.map(|item| (item.id.clone(), item.name.clone())).unzip();
        pet.accessory = worn.map(|item| item.picture.clone().unwrap_or(USUAL_PICTURE.into()));
        pet.perks = self
            .species
            .perk(self.bond())
            .map(|perk| perk.lines(self.has_its_skills()))
            .unwrap_or_default();
    }
}

pub(crate) fn undress(turn: &mut Turn) -> bool {
    turn.pet.wearing.take().inspect(|worn| turn.game.bag.put(turn.rules, worn, 1)).is_some()
}

pub fn wear(turn: &mut GameTurn, wanted: Option<&str>) -> Done {
    turn.rules.appetite.as_ref().ok_or_else(|| turn.rules.lacks("accessories"))?;
    let turn = &mut turn.within_reach()?;
    let (name, library) = (turn.pet.name.clone(), turn.world.library);
    let Some(wanted) = wanted else {
        let done = Event::new(EventKind::Action, message!("wear-taken-off", name));
        return if undress(turn) {
            Ok(done)
        } else {
            Err(not_now(message!("wear-nothing-on", name)))
        };
    };
    if turn.pet.wearing.is_some()
        && library.find_item(wanted).is_ok_and(|item| Some(&item.id) == turn.pet.wearing.as_ref())
    {
        return Err(not_now(message!("wear-already", name)));
    }
    let id = turn.scene().whole().find_in_bag(wanted)?;
    match &turn.species.accessory_item {
        Some(own) if *own == id => {}
        Some(own) => {
            return Err(not_now(message!("wear-only", name, item = library.item_name(own))));
        }
        None => return Err(not_now(message!("wear-never", name))),
    }
    undress(turn);
    turn.game.bag.take(&id, 1);
    let done = turn.narrate_as(
        EventKind::Action,
        "wear",
        Cue::Joy,
        message!("wear-put-on", name, item = library.item_name(&id)),
    );
    turn.pet.wearing = Some(id);
    turn.visit(None);
    Ok(done)
}
