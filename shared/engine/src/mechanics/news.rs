//! News about the save itself, which stands as a warning until the owner can have seen it.

use super::Mechanic;
use crate::{Game, Turn, timers::Timer};
use pocketkin_notation::Span;
use serde::{Deserialize, Serialize};

/// Counted from its pop-up or the owner's next visit, and only while they are there.
const STANDS_FOR: Span = Span::hours(1);
const MOST_KEPT: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct News(pub String);

impl Game {
    pub fn add_news(&mut self, text: String) {
        self.news.insert(0, News(text));
        self.news.truncate(MOST_KEPT);
        self.pet.timers.clear(Timer::News);
    }
}

impl Turn<'_> {
    pub(crate) fn let_news_go_stale(&mut self) {
        if !self.game.news.is_empty() {
            self.keep_timer(Timer::News, STANDS_FOR);
        }
    }
}

pub struct Bulletin;

impl Mechanic for Bulletin {
    fn visited(&self, turn: &mut Turn, _: Option<pocketkin_protocol::Care>) {
        turn.let_news_go_stale();
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        if timer == Timer::News {
            turn.game.news.clear();
        }
    }
}
