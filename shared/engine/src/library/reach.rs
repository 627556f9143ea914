//! Finds the content of a pack that no play could ever reach.

use crate::{
    Library, Pack,
    content::{condition::Condition, effect::Effect},
};
use pocketkin_language::{Message, message};
use std::collections::BTreeSet;

/// What play can come by, with these packs.
#[derive(Default, Clone, PartialEq)]
struct Reach<'a> {
    items: BTreeSet<&'a str>,
    flags: BTreeSet<&'a str>,
}

impl<'a> Reach<'a> {
    fn of(packs: &[&'a Pack]) -> Self {
        let mut reach = Self::default();
        loop {
            let before = reach.clone();
            for pack in packs {
                reach.widen(pack);
            }
            if reach == before {
                return reach;
            }
        }
    }

    /// Why the condition can never hold, if it cannot.
    fn obstacle(&self, condition: Option<&Condition>) -> Option<Message> {
        let condition = condition?;

        let flag = condition.flags.iter().find(|it| !self.flags.contains(it.as_str()));
        self.missing(&condition.has)
            .or(flag.map(|flag| message!("reach-needs-flag", flag)))
            .or(condition.is_impossible().then(|| message!("reach-impossible")))
    }

    fn missing(&self, items: &[String]) -> Option<Message> {
        let item = items.iter().find(|it| !self.items.contains(it.as_str()))?;
        Some(message!("reach-needs-item", item))
    }

    fn tempts(&self, likes: &[String]) -> bool {
        likes.iter().any(|it| self.items.contains(it.as_str()))
    }

    fn gain(&mut self, effect: &'a Effect) {
        self.items.extend(effect.items.iter().map(String::as_str));
        self.flags.extend(effect.flags.iter().map(String::as_str));
    }

    fn widen(&mut self, pack: &'a Pack) {
        for item in pack.items.values().filter(|it| it.price.is_some() || it.for_species) {
            if self.obstacle(item.opens.as_deref()).is_none() {
                self.items.insert(&item.id);
            }
        }

        self.items.extend(pack.items.values().filter(|it| it.found.is_some()).map(|it| &*it.id));
        for rules in pack.rules.values() {
            self.items.extend(rules.home.iter().flat_map(|it| &it.start_with).map(|it| &*it.item));
            self.items
                .extend(rules.shop.iter().flat_map(|it| it.start_with.keys()).map(|it| &**it));
        }

        for place in pack.places.values() {
            if self.obstacle(Some(&place.opens)).is_some() {
                continue;
            }
            self.items.extend(place.loot.iter().map(String::as_str));
            for chapter in &place.chapters {
                if self.obstacle(chapter.when.as_deref()).is_some() {
                    break;
                }
                if let Some(it) = &chapter.gives {
                    self.gain(it);
                }
            }
        }

        for visitor in pack.visitors.values() {
            if self.tempts(&visitor.likes) && self.obstacle(visitor.when.as_deref()).is_none() {
                for it in visitor.calls.iter().chain(&visitor.confidences).flat_map(|it| &it.gives)
                {
                    self.gain(it);
                }
            }
        }

        for it in pack.festivals.values() {
            self.gain(&it.gives);
        }
        self.widen_by_play(pack);
    }

    /// By the garden, the kitchen, the games of skill and the forks.
    fn widen_by_play(&mut self, pack: &'a Pack) {
        for games in pack.rules.values().flat_map(|rules| &rules.games) {
            self.items.extend(games.prizes());
        }
        for plant in pack.plants.values() {
            if !plant.found_at.is_empty() || self.items.contains(plant.seed().as_str()) {
                self.items.extend(plant.oddities.iter().chain([&plant.id]).map(String::as_str));
            }
        }
        for dish in pack.dishes.values() {
            if self.missing(&dish.needs).is_none() {
                self.items.insert(&dish.id);
            }
        }
        for fork in pack.forks.values() {
            if self.obstacle(fork.when.as_deref()).is_none() {
                for it in fork.choices.iter().flat_map(|choice| &choice.gives) {
                    self.gain(it);
                }
            }
        }
    }
}

impl Library {
    /// Each thing of the pack that is out of reach, or names what does not exist, with its file.
    pub fn out_of_reach(&self, pack: &Pack) -> Vec<(String, Message)> {
        let packs = self.packs_with(pack);
        let reach = Reach::of(&packs);
        let mut found = vec![];
        let item = |id: &String| packs.iter().find_map(|pack| pack.items.get(id));
        let unknown = |ids: &[String]| {
            let unknown = ids.iter().filter(|id| item(id).is_none());
            unknown.map(|item| message!("reach-unknown-item", item)).collect::<Vec<_>>()
        };

        let mut note = |folder: &str, id: &str, why: Vec<Message>| {
            let name = id.rsplit(':').next().unwrap_or(id);
            found.extend(why.into_iter().map(|why| (format!("{folder}/{name}.toml"), why)));
        };

        for (id, place) in &pack.places {
            let never = reach.obstacle(Some(&place.opens));
            let mut why = Vec::from_iter(never.map(|why| message!("reach-place", why)));
            why.extend(unknown(&place.loot));
            for species in &place.creatures {
                let known = packs.iter().find_map(|pack| pack.species.get(species));
                if known.is_none_or(|it| it.taming_item.is_none()) {
                    why.push(message!("reach-creature", species));
                }
            }
            for (number, chapter) in (1_usize..).zip(&place.chapters) {
                let never = reach.obstacle(chapter.when.as_deref());
                why.extend(never.map(|why| message!("reach-chapter", number, why)));
                why.extend(chapter.gives.iter().flat_map(|it| unknown(&it.items)));
            }
            note("places", id, why);
        }

        for (id, visitor) in &pack.visitors {
            let furniture =
                visitor.likes.iter().filter(|id| item(id).is_some_and(|it| it.goes().is_some()));
            let is_tempted = reach.tempts(&furniture.cloned().collect::<Vec<_>>());
            let never = reach.obstacle(visitor.when.as_deref());
            let never = never.or((!is_tempted).then(|| message!("reach-likes-nothing")));
            let mut why = Vec::from_iter(never.map(|why| message!("reach-visitor", why)));
            why.extend(
                visitor
                    .calls
                    .iter()
                    .chain(&visitor.confidences)
                    .flat_map(|it| &it.gives)
                    .flat_map(|it| unknown(&it.items)),
            );
            note("visitors", id, why);
        }

        for (id, festival) in &pack.festivals {
            note("festivals", id, unknown(&festival.gives.items));
        }
        let unknown_places = |ids: &[String]| {
            let unknown =
                ids.iter().filter(|id| packs.iter().all(|pack| !pack.places.contains_key(*id)));
            unknown.map(|place| message!("reach-unknown-place", place)).collect::<Vec<_>>()
        };
        let mut note = |file: &str, id: &str, why: Vec<Message>| {
            found
                .extend(why.into_iter().map(|why| (file.into(), message!("reach-thing", id, why))));
        };
        for (id, plant) in &pack.plants {
            let mut why = unknown_places(&plant.found_at);
            why.extend(
                reach.missing(std::slice::from_ref(id)).map(|_| message!("reach-no-source")),
            );
            note("plants.toml", id, why);
        }
        for (id, dish) in &pack.dishes {
            note("recipes.toml", id, Vec::from_iter(reach.missing(&dish.needs)));
        }
        for (id, fish) in &pack.fish {
            let mut why = unknown_places(&fish.waters);
            why.extend(reach.obstacle(fish.when.as_deref()));
            note("fish.toml", id, why);
        }
        for (id, fork) in &pack.forks {
            let mut why = unknown_places(fork.place.as_slice());
            why.extend(reach.obstacle(fork.when.as_deref()));
            for choice in &fork.choices {
                why.extend(unknown(&choice.takes));
                why.extend(
                    choice
                        .gives
                        .iter()
                        .flat_map(|it| [unknown(&it.items), unknown(&it.recipes)])
                        .flatten(),
                );
            }
            note("forks", id, why);
        }

        for (id, item) in pack
            .items
            .iter()
            .filter(|(id, it)| it.is_unique() && !reach.items.contains(id.as_str()))
        {
            let why = reach.obstacle(item.opens.as_deref()).filter(|_| item.price.is_some());
            let why = why.unwrap_or_else(|| message!("reach-no-source"));
            found.push(("pack.toml".into(), message!("reach-item", id, why)));
        }
        found
    }
}
