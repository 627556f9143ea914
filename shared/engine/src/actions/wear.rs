//! Putting things on: clothes, and a pet's own accessory, which unlocks its skills.

use crate::{
    Done, Event, GameTurn, Scene,
    mechanics::wardrobe,
    refusals::{not_found, not_now},
    turn::Turn,
};
use pocketkin_language::message;
use pocketkin_protocol::{Cue, EventKind, ItemKind, Pet};

/// For an accessory that brings no picture of its own.
pub(crate) const USUAL_PICTURE: &str = "accessories/party-hat";

impl Scene<'_> {
    /// A species that has no accessory needs none.
    pub(crate) fn has_its_skills(&self) -> bool {
        self.species.accessory_item.is_none() || self.pet.wearing == self.species.accessory_item
    }

    pub(crate) fn show_wardrobe(&self, pet: &mut Pet) {
        let worn = self.pet.wearing.as_ref().and_then(|id| self.world.library.item(id));
        (pet.wearing, pet.wearing_name) =
            worn.map(|item| (item.id.clone(), item.shown_name())).unzip();

        pet.perks = self
            .species
            .perk(self.bond())
            .map(|perk| match self.rules.plain_words {
                true => perk.plain_lines(self.has_its_skills()),
                false => perk.lines(self.has_its_skills()),
            })
            .unwrap_or_default();
    }
}

pub(crate) fn undress(turn: &mut Turn) -> bool {
    turn.pet.wearing.take().inspect(|worn| turn.game.bag.put(turn.rules, worn, 1)).is_some()
}

pub fn take_off(turn: &mut GameTurn, wanted: &str) -> Done {
    let turn = &mut turn.within_reach()?;
    let name = turn.pet.name.clone();
    let item = turn.world.library.find_item(turn.rules, wanted).map_err(not_found)?;
    if turn.pet.wearing.as_ref() == Some(&item.id) {
        undress(turn);
        return Ok(Event::new(EventKind::Action, message!("wear-taken-off", name)));
    }
    wardrobe::take_off(turn, item).ok_or_else(|| not_now(message!("wear-not-on", name, item)))
}

/// With no item, it takes everything off.
pub fn wear(turn: &mut GameTurn, wanted: Option<&str>) -> Done {
    if turn.rules.appetite.is_none() && turn.rules.wardrobe.is_none() {
        return Err(turn.rules.lacks("accessories"));
    }
    let turn = &mut turn.within_reach()?;
    let name = turn.pet.name.clone();
    let library = turn.world.library;
    let Some(wanted) = wanted else {
        let was_dressed = !std::mem::take(&mut turn.pet.outfit).is_empty();
        return match (undress(turn), was_dressed) {
            (_, true) => Ok(Event::new(EventKind::Action, message!("wear-all-off", name))),
            (true, _) => Ok(Event::new(EventKind::Action, message!("wear-taken-off", name))),
            _ => Err(not_now(message!("wear-nothing-on", name))),
        };
    };

    if turn.pet.wearing.is_some()
        && library
            .find_item(turn.rules, wanted)
            .is_ok_and(|item| Some(&item.id) == turn.pet.wearing.as_ref())
    {
        return Err(not_now(message!("wear-already", name)));
    }

    let id = turn.scene().whole().find_in_bag(wanted)?;
    if let Some(item) = library.item(&id).filter(|it| it.kind == ItemKind::Clothing) {
        return wardrobe::put_on(turn, item);
    }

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
