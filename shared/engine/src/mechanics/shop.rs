//! `[shop]`: what is for sale, and buying it.

use super::{Mechanic, coins::Coins};
use crate::{Done, Scene, Turn, item::Item, not_found, not_now, rules::Checker, turn::event};
use pocketkin_notation::{names, text};
use pocketkin_protocol::{self as protocol, *};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    sells: Vec<ItemKind>,
    /// What a new game has in its bag.
    #[serde(default)]
    pub start_with: BTreeMap<String, u32>,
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

impl Scene<'_> {
    pub(crate) fn price(&self, item: &Item) -> Option<u64> {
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
        } else if item.for_species && item.kind == ItemKind::Food && item.changes.is_empty() {
            "another species' favourite".into()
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
}

impl Turn<'_> {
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
}
