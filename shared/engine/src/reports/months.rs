//! The album of the years: for each month, a postcard, and what happened for the first time.

use crate::{GameScene, Item, mechanics::party::CAKE, state::firsts::First};
use jiff::civil::Date;
use pocketkin_language::{message, render};
use pocketkin_protocol::{Memento, Month, build};
use std::collections::BTreeMap;

fn page_for(months: &mut BTreeMap<Date, Month>, date: Date) -> &mut Month {
    months.entry(date.first_of_month()).or_insert_with(|| {
        let number = date.month();
        let month = render!("word-month-{number}");
        build!(Month {
            id: format!("{}-{number:02}", date.year()),
            name: render!("album-month", month, year = date.year().to_string()),
        })
    })
}

impl GameScene<'_> {
    /// There is none while its pack is missing.
    fn memento_of(&self, first: First, id: &str) -> Option<Memento> {
        let library = self.world.library;
        let mut memento = match first {
            First::Harvest | First::Recipe | First::Keepsake => {
                library.item(id).map(Item::memento)?
            }
            First::Fish => self.fish_page(library.fish(id)?),
            First::Fork => {
                let fork = library.fork(id)?;
                build!(Memento {
                    id: id.into(),
                    name: self.fill(&fork.title).to_string(),
                    picture: fork.picture(),
                    description: self.fill(&fork.text).to_string(),
                    notes: self.outcomes_of(fork),
                })
            }
            First::Birthday => {
                let age = message!("count-years", count = id.parse::<u32>().ok()?);
                build!(Memento {
                    id: id.into(),
                    name: render!("party-in-the-album", age),
                    picture: CAKE.into()
                })
            }
        };
        memento.known = true;
        Some(memento)
    }

    pub(super) fn months(&self) -> Vec<Month> {
        let mut months = BTreeMap::new();
        for (number, card) in self.cards_by_date() {
            page_for(&mut months, card.date).postcard = Some(number);
        }

        let mut firsts = Vec::from_iter(&self.game.progress.firsts);
        firsts.sort_by_key(|(_, date)| **date);
        for (key, date) in firsts {
            if let Some(memento) =
                First::of_key(key).and_then(|(first, id)| self.memento_of(first, id))
            {
                page_for(&mut months, *date).firsts.push(memento);
            }
        }
        months.into_values().collect()
    }
}
