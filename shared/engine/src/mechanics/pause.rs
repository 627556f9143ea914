//! Stops and starts the game's time.

use crate::{Done, Game, turn::event};
use pocketkin_protocol::EventKind;

impl Game {
    pub fn set_paused(&mut self, paused: bool) -> Done {
        let name = &self.pet.name;
        let text = match (std::mem::replace(&mut self.paused, paused), paused) {
            (false, true) => format!("Paused. Time stands still for {name}."),
            (true, true) => "Already paused.".to_owned(),
            (true, false) => format!("Time moves again for {name}."),
            (false, false) => "The game is not paused.".to_owned(),
        };
        Ok(event(EventKind::Action, text))
    }
}
