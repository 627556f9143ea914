//! Stops and starts the game's time.

use crate::{Done, Event, Game};
use pocketkin_language::{ToMessage, message};
use pocketkin_protocol::EventKind;

impl Game {
    pub fn set_paused(&mut self, paused: bool) -> Done {
        let name =
            self.pet.as_ref().map_or_else(|| message!("pause-nobody"), |pet| pet.name.to_message());
        let text = match (std::mem::replace(&mut self.state.paused, paused), paused) {
            (false, true) => message!("pause-paused", name),
            (true, true) => message!("pause-already"),
            (true, false) => message!("pause-resumed", name),
            (false, false) => message!("pause-not-paused"),
        };
        Ok(Event {
            pet: self.pet.as_ref().map(|pet| pet.id),
            ..Event::new(EventKind::Action, text)
        })
    }
}
