//! The scrapbook: the keepsakes, the visitors and the festivals.

use crate::{
    GameScene, Item,
    content::{festival::Festival, visitor::Visitor},
};
use pocketkin_language::{Message, render};
use pocketkin_protocol::{Memento, Refusal, Scrapbook, build};

impl GameScene<'_> {
    fn visitor_page(&self, visitor: &Visitor) -> Memento {
        let calls = self.game.progress.calls.of(&visitor.id) as usize;
        let notes = visitor.calls.iter().map(|it| &it.note).chain(&visitor.notes).take(calls);
        build!(Memento {
            id: visitor.id.clone(),
            name: visitor.name.to_string(),
            picture: visitor.picture(),
            known: calls > 0,
            description: Message::sentences([
                Some(self.fill(if calls > 0 { &visitor.description } else { &visitor.hint })),
                self.errand_of(visitor)
            ])
            .to_string(),
            notes: notes.map(|note| self.fill(note).to_string()).collect(),
        })
    }

    /// With the months until it is next on.
    fn festival_page(&self, festival: &Festival) -> Option<(i8, Memento)> {
        let (month, [first, last]) = self.dates_of(festival)?;
        let today = self.calendar.date;
        let page = build!(Memento {
            id: festival.id.clone(),
            name: festival.name.to_string(),
            picture: festival.picture(),
            known: self.game.progress.festivals.contains_key(&festival.id),
            description: self.fill(&festival.description).to_string(),
            notes: vec![render!(
                "festival-dates",
                first = i16::from(first),
                last = i16::from(last),
                month = render!("word-month-{month}")
            )],
        });
        let is_over = month == today.month() && last < today.day();
        Some((if is_over { 12 } else { (month - today.month()).rem_euclid(12) }, page))
    }

    pub fn scrapbook(&self) -> Result<Scrapbook, Refusal> {
        if self.rules.home.is_none() && self.rules.seasons.is_none() {
            return Err(self.rules.lacks("scrapbook"));
        }
        let library = self.world.library;
        let visitors = library.visitors().filter(|_| self.rules.visitors.is_some());
        let mut visitors: Vec<_> = visitors.map(|it| self.visitor_page(it)).collect();
        visitors.sort_by_key(|it| !it.known);
        let mut festivals: Vec<_> =
            library.festivals().filter_map(|it| self.festival_page(it)).collect();
        festivals.sort_by_key(|it| it.0);
        Ok(build!(Scrapbook {
            keepsakes: self.keepsakes().into_iter().map(Item::memento).collect(),
            visitors,
            festivals: festivals.into_iter().map(|it| it.1).collect(),
        }))
    }
}
