//! A pet's own accessory, which shows in its picture and unlocks its skills.

use crate::{Done, Scene, Turn, not_now, turn::event};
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

impl Turn<'_> {
    pub(crate) fn undress(&mut self) -> bool {
        self.game.pet.wearing.take().inspect(|worn| self.put_in_bag(worn, 1)).is_some()
    }

    pub fn wear(&mut self, wanted: Option<&str>) -> Done {
        self.rules.appetite.as_ref().ok_or_else(|| self.rules.lacks("accessories"))?;
        self.scene().within_reach()?;
        let (name, library) = (self.game.pet.name.clone(), self.world.library);
        let Some(wanted) = wanted else {
            let done = event(EventKind::Action, format!("{name}'s accessory is back in the bag."));
            return if self.undress() {
                Ok(done)
            } else {
                Err(not_now(format!("{name} is wearing nothing")))
            };
        };
        if self.game.pet.wearing.is_some()
            && library
                .find_item(wanted)
                .is_ok_and(|item| Some(&item.id) == self.game.pet.wearing.as_ref())
        {
            return Err(not_now(format!("{name} is wearing it already")));
        }
        let id = self.scene().find_in_bag(wanted)?;
        match &self.species.accessory_item {
            Some(own) if *own == id => {}
            Some(own) => {
                return Err(not_now(format!(
                    "{name} wears only one thing: {}",
                    library.item_name(own)
                )));
            }
            None => return Err(not_now(format!("{name} wears nothing at all"))),
        }
        self.undress();
        self.take_from_bag(&id, 1);
        let mut done = self.narrate(EventKind::Action, "wear", Cue::Joy);
        done.text = format!("{name} put on: {}.", library.item_name(&id));
        self.game.pet.wearing = Some(id);
        self.visit(None);
        Ok(done)
    }
}
