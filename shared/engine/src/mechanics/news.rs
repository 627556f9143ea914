//! News about the save itself, which stands as a warning until the owner can have seen it.

use crate::{Game, mechanics::Mechanic, state::timers::Timer, turn::Turn};
use pocketkin_language::Message;
use pocketkin_notation::Span;

/// Counted from its pop-up or the owner's next visit, and only while they are there.
const STANDS_FOR: Span = Span::hours(1);
pub(crate) const MOST_KEPT: usize = 3;

impl Game {
    pub fn add_news(&mut self, news: Message) {
        self.state.news.retain(|known| *known != news);
        self.state.news.insert(0, news);
        self.state.news.truncate(MOST_KEPT);
        if let Some(pet) = &mut self.pet {
            pet.timers.clear(Timer::News);
        }
    }

    /// If another copy tells of a game that was set aside, and this one does not, it now does too:
    /// the owner may be at either machine. Says whether anything has changed.
    pub fn learn_from(&mut self, other: &Self) -> bool {
        let has_learnt = self.deeds.learn_from(&other.deeds);
        if has_learnt {
            other.state.news.iter().rev().for_each(|news| self.add_news(news.clone()));
        }
        has_learnt
    }
}

pub(crate) fn let_it_go_stale(turn: &mut Turn) {
    if !turn.game.news.is_empty() {
        turn.keep_timer(Timer::News, STANDS_FOR);
    }
}

pub struct SaveNews;

impl Mechanic for SaveNews {
    fn visited(&self, turn: &mut Turn, _: Option<pocketkin_protocol::Care>) {
        let_it_go_stale(turn);
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        if timer == Timer::News {
            turn.game.news.clear();
        }
    }
}
