//! News about the save itself, which stands as a warning until the owner can have seen it.

use crate::{Game, mechanics::Mechanic, state::timers::Timer, turn::Turn};
use pocketkin_language::Message;
use pocketkin_notation::Span;
use pocketkin_protocol::{Remedy, Warning, WarningKind, build, calls::RestoreSave};

/// Counted from its pop-up or the owner's next visit, and only while they are there.
const STANDS_FOR: Span = Span::hours(1);
pub(crate) const MOST_KEPT: usize = 3;

impl Game {
    pub fn add_news(&mut self, news: Message) {
        self.state.news.retain(|known| *known != news);
        self.state.news.insert(0, news);
        self.state.news.truncate(MOST_KEPT);
        self.state.timers.clear(Timer::News);
    }

    /// News is about one machine's files as they were, so neither a game that arrives from
    /// elsewhere nor a restored one has any.
    pub fn forget_news(&mut self) {
        self.state.news.clear();
    }
}

/// An older save that was put back comes with the call that goes back to it.
pub(crate) fn as_a_warning(news: &Message) -> Warning {
    let mut warning = build!(Warning { kind: WarningKind::Save, text: news.to_string() });
    if let Message::Id { id, args } = news
        && id == "save-news-older"
    {
        let word = |name| args.get(name).map(Message::to_string);
        let call = build!(RestoreSave { name: word("name"), backup: word("backup") });
        warning.remedy = Some(Box::new(Remedy::new(news, call)));
    }
    warning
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
