//! The bag: finding things in it, and using them.

use super::{care::Obstacle, growth::tally, stats::cause};
use crate::{Done, Points, Scene, Turn, invalid, item::Item, not_found, not_now};
use pocketkin_notation::names;
use pocketkin_protocol::*;

const MOST_OF_AN_ITEM: u32 = 999_999;

impl<'a> Scene<'a> {
    pub(crate) fn owned(&self, item: &str) -> u32 {
        self.game.bag.get(item).copied().unwrap_or(0)
    }

    fn bag_items(self) -> impl Iterator<Item = &'a Item> {
        self.game.bag.keys().filter_map(move |id| self.world.library.item(id))
    }

    /// The id of the item in the bag that a person means.
    pub(crate) fn find_in_bag(&self, wanted: &str) -> Result<String, Refusal> {
        self.rules.shop.as_ref().ok_or_else(|| self.rules.lacks("items"))?;
        let found = names::find(
            "item in the bag called",
            wanted,
            self.bag_items().map(|item| (item.id.as_str(), item.name.as_str())),
        );
        found.map(str::to_owned).map_err(|why| match self.world.library.find_item(wanted) {
            Ok(item) if self.price(item).is_some() => not_now(format!(
                "there is no {} in the bag; `pocketkin buy {}` gets one",
                item.name, item.id
            )),
            Ok(item) => not_now(format!("there is no {} in the bag", item.name)),
            Err(_) => not_found(why),
        })
    }

    /// The most filling thing in the bag that would do some good.
    pub(crate) fn meal_from_bag(&self) -> Result<String, Obstacle> {
        if self.eats_only_its_own_food() {
            let (food, name) = (&self.species.food_item, &self.pet.name);
            let sentence = format!(
                "{name} eats only {}, and the bag has none; see `pocketkin shop`",
                self.world.library.item_name(food)
            );
            return (self.owned(food) > 0)
                .then(|| food.clone())
                .ok_or_else(|| Obstacle::new("no food", sentence));
        }
        let mut edible = self.bag_items().filter(|item| item.is_consumed()).peekable();
        if edible.peek().is_none() {
            let sentence = "there is nothing to eat in the bag; win coins with `pocketkin play rps`, \
                then see `pocketkin shop`";
            return Err(Obstacle::new("bag is empty", sentence));
        }
        let has_room = |stat: Stat| {
            self.rules.stats.get(stat).is_some_and(|scale| self.pet.stat(stat) < scale.max)
        };
        let helps = |item: &&Item| {
            item.changes.iter().any(|(stat, by)| *by > Points::ZERO && has_room(*stat))
        };
        let best = edible.filter(helps).max_by_key(|item| item.changes.get(&Stat::Fullness));
        best.map(|item| item.id.clone()).ok_or_else(|| {
            let sentence =
                format!("nothing in the bag would do {} any good just now", self.pet.name);
            Obstacle::new("not needed", sentence)
        })
    }
}

impl Turn<'_> {
    pub(crate) fn check_room(&self, item: &str, count: u32) -> Result<(), Refusal> {
        match (1..=MOST_OF_AN_ITEM.saturating_sub(self.scene().owned(item))).contains(&count) {
            true => Ok(()),
            false if count == 0 => Err(invalid("the count must be at least 1")),
            false => Err(invalid(format!(
                "that is too many, and the bag holds {MOST_OF_AN_ITEM} of a kind"
            ))),
        }
    }

    pub(crate) fn put_in_bag(&mut self, item: &str, count: u32) {
        if self.rules.shop.is_some() && count > 0 {
            let owned = self.game.bag.entry(item.to_owned()).or_default();
            *owned = owned.saturating_add(count).min(MOST_OF_AN_ITEM);
        }
    }

    pub(crate) fn take_from_bag(&mut self, item: &str, count: u32) {
        match self.scene().owned(item).saturating_sub(count) {
            0 => self.game.bag.remove(item),
            left => self.game.bag.insert(item.to_owned(), left),
        };
    }

    pub fn use_item(&mut self, wanted: &str) -> Done {
        let id = self.scene().find_in_bag(wanted)?;
        let item = self.world.library.item(&id).ok_or_else(|| not_found(&id))?;
        if !self.actor.is_owner() && matches!(item.kind, ItemKind::Egg | ItemKind::Lure) {
            return Err(Refusal::new(
                ErrorCode::DENIED,
                "hatching and taming are the owner's alone",
            ));
        }
        if item.kind == ItemKind::Egg {
            return self.hatch(&id);
        }
        self.scene().within_reach()?;
        if self.rules.appetite.is_some() && self.species.food_item == id {
            return self.feed_favourite();
        }
        let (occasion, cue) = match item.kind {
            ItemKind::Accessory => return self.wear(Some(&id)),
            ItemKind::Lure if self.scene().lure_wanted() == Some(&id) => return self.tame(),
            _ if self.scene().eats_only_its_own_food()
                || (item.changes.is_empty() && item.for_species) =>
            {
                return Err(not_now(format!(
                    "{} has no use for {} just now",
                    self.game.pet.name, item.name
                )));
            }
            ItemKind::Food => ("feed", Cue::Eat),
            ItemKind::Treat => ("treat", Cue::Eat),
            ItemKind::Toy => ("toy", Cue::Play),
            ItemKind::Medicine => ("medicine", Cue::Hurt),
            _ => return Err(not_now(format!("{} cannot be used by itself", item.name))),
        };
        if let Some(meal) = self.rules.action(Care::Feed).filter(|_| item.kind == ItemKind::Food) {
            self.scene().check_sated(meal)?;
        }
        let mut done = self.narrate(EventKind::Action, occasion, cue);
        done.text = self.scene().tell_with("item", item.kind.as_str(), &[("item", &item.name)]);
        self.visit(None);
        self.take_from_bag(&id, 1);
        done.changes = self.apply(&item.changes, &cause(CauseKind::Item, &item.name));
        match item.kind {
            ItemKind::Treat => tally(&mut self.game.pet.raising.comforts),
            ItemKind::Toy => tally(&mut self.game.pet.raising.romps),
            _ => {}
        }
        if item.cures {
            self.cure();
        }
        Ok(done)
    }
}
