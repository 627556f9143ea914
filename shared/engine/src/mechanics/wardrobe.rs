//! `[wardrobe]`: clothes, which any pet can wear, one for each part of it.

use crate::{
    Done, Event, GameScene, GameTurn, Item, Pet, mechanics::Mechanic, mechanics::rules::Checker,
    refusals::not_now, turn::Turn,
};
use pocketkin_language::message;
use pocketkin_protocol::{Cue, EventKind, Garment, Status, build};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wardrobe {}

impl Mechanic for Wardrobe {
    fn check(&self, check: &mut Checker) {
        check.require(
            check.rules.shop.is_some(),
            "wardrobe",
            message!("rules-needs-section", section = "shop"),
        );
    }

    fn show(&self, _: &GameScene, status: &mut Status) {
        status.wardrobe = true;
    }
}

impl GameScene<'_> {
    pub(crate) fn outfit_of(&self, pet: &Pet) -> Vec<Garment> {
        let garment = |item: &Item| {
            build!(Garment {
                item: item.id.clone(),
                name: item.shown_name(),
                picture: item.picture.clone().unwrap_or_default(),
                on: item.worn_on,
            })
        };
        pet.outfit.values().filter_map(|id| self.world.library.item(id)).map(garment).collect()
    }
}

pub(crate) fn put_on(turn: &mut Turn, item: &Item) -> Done {
    turn.rules.wardrobe.as_ref().ok_or_else(|| turn.rules.lacks("clothes"))?;
    let name = turn.pet.name.clone();
    if turn.pet.outfit.get(&item.worn_on) == Some(&item.id) {
        return Err(not_now(message!("wear-already", name)));
    }
    turn.pet.outfit.insert(item.worn_on, item.id.clone());
    let done =
        turn.narrate_as(EventKind::Action, "wear", Cue::Joy, message!("wear-put-on", name, item));
    turn.visit(None);
    Ok(done)
}

/// None if the pet has not got it on.
pub(crate) fn take_off(turn: &mut Turn, item: &Item) -> Option<Event> {
    let (on, _) = turn.pet.outfit.iter().find(|(_, worn)| **worn == item.id)?;
    turn.pet.outfit.remove(&on.clone());
    Some(Event::new(EventKind::Action, message!("wear-took-off", name = turn.pet.name, item)))
}

/// For an item that the owner has no more.
pub(crate) fn take_from_all(turn: &mut GameTurn, item: &str) {
    let resting = &mut turn.game.household.resting;
    for pet in turn.pet.iter_mut().chain(resting) {
        pet.outfit.retain(|_, worn| worn != item);
    }
}
