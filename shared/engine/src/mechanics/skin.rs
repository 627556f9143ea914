//! Skins: a look that any pet can wear in place of its own.

use crate::{Done, Turn, turn::event};
use pocketkin_protocol::{Cue, EventKind};

impl Turn<'_> {
    pub fn put_on_skin(&mut self, wanted: Option<&str>) -> Done {
        let skins = self.world.library.skins();
        let named = skins.iter().map(|skin| (skin.id.as_str(), skin.name.as_str()));
        let id = wanted
            .map(|wanted| pocketkin_notation::names::find("skin", wanted, named))
            .transpose()
            .map_err(crate::not_found)?;
        self.game.pet.skin = id.map(str::to_owned);
        let looks_like = skins
            .iter()
            .find(|skin| Some(skin.id.as_str()) == id)
            .map_or(&self.species.name, |skin| &skin.name);
        let mut done = event(
            EventKind::Action,
            format!("{} now has the look of: {looks_like}.", self.game.pet.name),
        );
        done.cue = Some(Cue::Greet);
        Ok(done)
    }
}
