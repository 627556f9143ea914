//! News about the save itself, which stands as a warning until the owner can have seen it.

use super::Mechanic;
use crate::{Game, Turn, timers::Timer};
use pocketkin_notation::Span;
use serde::{Deserialize, Serialize};

/// Counted only while the owner is there.
const STANDS_FOR: Span = Span::hours(1);
const MOST_KEPT: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct News(pub String);

impl Game {
    pub fn add_news(&mut self, text: String) {
        self.news.insert(0, News(text));
        self.news.truncate(MOST_KEPT);
        self.pet.timers.set(Timer::News, self.now + STANDS_FOR);
    }
}

pub struct Bulletin;

impl Mechanic for Bulletin {
    fn settle(&self, turn: &mut Turn) {
        if !turn.game.pet.timers.has(Timer::News) {
            turn.game.news.clear();
        }
    }
}
