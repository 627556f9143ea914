//! The scrapbook: the keepsakes, the visitors, the festivals, the plants and the fish.

use crate::{
    GameScene, Item,
    content::{festival::Festival, plant::Plant, visitor::Visitor},
    state::firsts::First,
};
use pocketkin_language::{Message, render};
use pocketkin_protocol::{Memento, Minigame, Refusal, Scrapbook, build};

impl GameScene<'_> {
    fn visitor_page(&self, visitor: &Visitor) -> Memento {
        let calls = self.game.progress.calls.of(&visitor.id) as usize;
        let notes = visitor.calls.iter().map(|it| &it.note).chain(&visitor.notes).take(calls);
        let confided = self.game.progress.confidences.of(&visitor.id) as usize;
        let notes = notes.chain(visitor.confidences.iter().map(|it| &it.note).take(confided));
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

    fn plant_page(&self, plant: &Plant) -> Option<Memento> {
        let mut page = self.world.library.item(&plant.id)?.memento();
        page.known = self.has_had(First::Harvest, &plant.id);
        let places = Message::or(plant.found_at.iter().map(|id| self.destination(id).name));
        let source = if places.is_empty() {
            render!("garden-seed-in-the-shop")
        } else {
            render!("garden-seed-found-at", places)
        };
        if page.known {
            page.notes = vec![source, render!("word-sentence", words = self.about_a_plant(plant))];
        } else {
            page.description = source;
        }
        Some(page)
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
        let plants = library.plants().filter(|_| self.rules.making.is_some());
        let has_fishing = self.standings(Minigame::Fishing).is_ok();
        let mut fish: Vec<_> = library.all_fish().filter(|_| has_fishing).collect();
        let places = library.places();
        fish.sort_by_key(|fish| {
            (places.iter().position(|it| fish.waters.contains(&it.id)), fish.rare)
        });

        Ok(build!(Scrapbook {
            keepsakes: self.keepsakes().into_iter().map(Item::memento).collect(),
            visitors,
            festivals: festivals.into_iter().map(|it| it.1).collect(),
            plants: plants.filter_map(|it| self.plant_page(it)).collect(),
            fish: fish.into_iter().map(|it| self.fish_page(it)).collect(),
            months: self.months(),
        }))
    }
}
