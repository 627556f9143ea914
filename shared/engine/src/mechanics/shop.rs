//! `[shop]`: buying items, the bag, and using what is in it.

use super::{Mechanic, care::Obstacle, coins::Coins, growth::tally, stats::cause};
use crate::{
    Done, Points, Scene, Turn, invalid, item::Item, not_found, not_now, rules::Checker, turn::event,
};
use pocketkin_notation::{names, text};
use pocketkin_protocol::{self as protocol, *};
use serde::Deserialize;
use std::collections::BTreeMap;

const MOST_OF_AN_ITEM: u32 = 999_999;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    sells: Vec<ItemKind>,
    /// What a new game has in its bag.
    #[serde(default)]
    start_with: BTreeMap<String, u32>,
}

impl Mechanic for Shop {
    fn check(&self, check: &mut Checker) {
        check.require(check.rules.coins.is_some(), "shop", "a shop needs a [coins] section");
    }

    fn begin(&self, turn: &mut Turn) {
        self.start_with.iter().for_each(|(item, count)| turn.put_in_bag(item, *count));
    }

    fn show(&self, _: &Scene, status: &mut Status, _: &mut Pet) {
        status.shop = true;
    }
}

impl<'a> Scene<'a> {
    pub(crate) fn owned(&self, item: &str) -> u32 {
        self.game.bag.get(item).copied().unwrap_or(0)
    }

    fn price(&self, item: &Item) -> Option<u64> {
        let shop = self.rules.shop.as_ref()?;
        // A favourite food does nothing without an [appetite], and a pet that eats only that has
        // no use for the everyday kinds.
        let wanted = match item.for_species {
            true => item.kind != ItemKind::Food || self.rules.appetite.is_some(),
            false => !self.eats_only_its_own_food(),
        };
        item.price
            .filter(|_| {
                wanted && shop.sells.contains(&item.kind) && self.world.library.is_stocked(item)
            })
            .map(u64::from)
    }

    /// What is for sale or in the bag, by kind and price.
    pub fn items(&self) -> Result<Vec<protocol::Item>, Refusal> {
        self.rules.shop.as_ref().ok_or_else(|| self.rules.lacks("shop or bag"))?;
        let known = self.world.library.all_items();
        let useful = self.useful_supplies();
        let listed = |item: &Item| {
            self.price(item).is_some() && (!item.for_species || useful.contains(&item.id))
        };
        let on_show = known.values().filter(|item| self.owned(&item.id) > 0 || listed(item));
        let mut items: Vec<_> = on_show.map(|item| self.describe_item(item)).collect();
        items.sort_by_key(|item| (item.kind == ItemKind::Material, item.kind, item.price));
        items.extend(self.game.bag.iter().filter(|(id, _)| !known.contains_key(id.as_str())).map(
            |(id, owned)| {
                build!(protocol::Item {
                    id: id.clone(),
                    name: text::plain(id),
                    owned: *owned,
                    note: "its pack is missing".into()
                })
            },
        ));
        Ok(items)
    }

    /// What the owner's pets ask for, and the lures of the species that have been met.
    fn useful_supplies(&self) -> std::collections::BTreeSet<&String> {
        let library = self.world.library;
        let kept = self.game.pets().filter_map(|pet| library.species(&pet.species));
        let met = self
            .game
            .household
            .met
            .iter()
            .filter_map(|id| library.species(id)?.taming_item.as_ref());
        let own = kept.flat_map(|species| {
            species.supplies().filter(|id| {
                Some(*id) != species.taming_item.as_ref()
                    || species.evolve.iter().any(|recipe| recipe.items.contains_key(*id))
            })
        });
        own.chain(met).collect()
    }

    fn note_on(&self, item: &Item) -> String {
        let (species, name) = (self.species, &self.pet.name);
        let lured = || {
            self.game
                .household
                .met
                .iter()
                .filter_map(|id| self.world.library.species(id))
                .find(|met| met.taming_item.as_ref() == Some(&item.id))
        };
        if species.food_item == item.id {
            format!("{name}'s favourite")
        } else if species.accessory_item.as_ref() == Some(&item.id) {
            format!("unlocks {name}'s skills")
        } else if species.evolve.iter().any(|recipe| recipe.items.contains_key(&item.id)) {
            format!("helps {name} evolve")
        } else if item.hatches.is_some() {
            "ready to hatch".into()
        } else if item.kind == ItemKind::Material {
            "helps some species evolve".into()
        } else if item.cures && self.rules.illness.is_some() {
            "cures illness".into()
        } else {
            lured().map(|wild| format!("tames a wild {}", wild.name)).unwrap_or_default()
        }
    }

    fn describe_item(&self, item: &Item) -> protocol::Item {
        let felt = item.changes.iter().filter(|(stat, _)| self.rules.stats.get(**stat).is_some());
        build!(protocol::Item {
            id: item.id.clone(),
            name: item.name.clone(),
            kind: item.kind,
            price: self.price(item),
            owned: self.owned(&item.id),
            changes: felt.map(|(stat, by)| (*stat, by.as_f64())).collect(),
            note: self.note_on(item),
        })
    }

    fn bag_items(self) -> impl Iterator<Item = &'a Item> {
        self.game.bag.keys().filter_map(move |id| self.world.library.item(id))
    }

    /// The id of the item in the bag that a person means.
    pub(crate) fn find_in_bag(&self, wanted: &str) -> Result<String, Refusal> {
        self.rules.shop.as_ref().ok_or_else(|| self.rules.lacks("items"))?;
        let found = names::find(
            "item",
            wanted,
            self.bag_items().map(|item| (item.id.as_str(), item.name.as_str())),
        );
        found.map(str::to_owned).map_err(|why| match self.world.library.find_item(wanted) {
            Ok(item) if self.price(item).is_some() => not_now(format!(
                "there is no {} in the bag; `pocketkin buy {}` gets one",
                item.name, item.id
            )),
            Ok(item) => not_now(format!("there is no {} in the bag", item.name)),
            Err(_) => not_found(why.replacen("item", "item in the bag called", 1)),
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

    pub fn buy(&mut self, wanted: &str, count: u32) -> Done {
        let scene = self.scene();
        let items = scene.items()?;
        scene.in_play()?;
        // What is not on the shelves can still be ordered.
        let ordered = self.world.library.find_item(wanted).map(|item| scene.describe_item(item));
        let items: Vec<_> = ordered.map_or(items, |item| vec![item]);
        let for_sale = items.iter().filter(|item| item.price.is_some());
        let id = names::find(
            "item for sale called",
            wanted,
            for_sale.map(|item| (item.id.as_str(), item.name.as_str())),
        );
        let id = id.map_err(|why| not_found(format!("{why} (`pocketkin shop` lists them)")))?;
        let Some(item) = items.iter().find(|item| item.id == id) else { return Err(not_found(id)) };
        self.check_room(id, count)?;
        let (cost, purse) = (item.price.unwrap_or(0) * u64::from(count), self.game.coins);
        let too_dear = || {
            not_now(format!(
                "that costs {}, and you have {purse}; games and outings earn more",
                Coins::new(cost)
            ))
        };
        self.game.coins = purse.spend(cost).ok_or_else(too_dear)?;
        self.put_in_bag(id, count);
        let mut done = event(EventKind::Action, format!("You bought {count} × {}.", item.name));
        (done.coins, done.cue, done.audible) =
            (Some(0i64.saturating_sub_unsigned(cost)), Some(Cue::Coin), true);
        Ok(done)
    }

    pub fn use_item(&mut self, wanted: &str) -> Done {
        let id = self.scene().find_in_bag(wanted)?;
        let item = self.world.library.item(&id).ok_or_else(|| not_found(&id))?;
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
