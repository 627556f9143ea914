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
        self.news.retain(|news| news.0 != text);
        self.news.insert(0, News(text));
        self.news.truncate(MOST_KEPT);
        self.pet.timers.clear(Timer::News);
    }

    /// If another copy tells of a game that was set aside, and this one does not, it now does too:
    /// the owner may be at either machine. Says whether anything has changed.
    pub fn learn_from(&mut self, other: &Self) -> bool {
        let has_learnt = self.deeds.learn_from(&other.deeds);
        if has_learnt {
            other.news.iter().rev().for_each(|news| self.add_news(news.0.clone()));
        }
        has_learnt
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
