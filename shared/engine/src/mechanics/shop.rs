//! `[shop]`: what is for sale, and buying it.

use crate::{
    Done, Event, GameScene, GameTurn, Item, OnceId, Scene,
    mechanics::rules::Checker,
    mechanics::{Mechanic, coins::Coins},
    refusals::{not_found, not_now},
    turn::Turn,
};
use pocketkin_language::{Message, message, render, text, translated};
use pocketkin_notation::names;
use pocketkin_protocol::{
    self as protocol, Cue, EventKind, ItemKind, Refusal, Status, build, calls,
};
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
        check.require(check.rules.coins.is_some(), "shop", message!("rules-shop-needs-coins"));
    }

    fn begin(&self, turn: &mut Turn) {
        for (item, count) in &self.start_with {
            turn.game.bag.put(turn.rules, item, *count);
        }
    }

    fn show(&self, _: &GameScene, status: &mut Status) {
        status.shop = true;
    }
}

impl GameScene<'_> {
    /// What it costs now, if it can be bought now.
    pub(crate) fn price(&self, item: &Item) -> Option<u64> {
        // With a wardrobe, an accessory is a thing to keep, as clothes are.
        let is_kept =
            item.is_unique() || (item.kind == ItemKind::Accessory && self.rules.wardrobe.is_some());
        if (is_kept && self.owns(&item.id)) || self.is_yet_to_be_grown(item) {
            return None;
        }
        let price = self.list_price(item)?;
        let is_open = item.opens.as_ref().is_none_or(|it| it.holds_in(self));
        self.offer_price(item).or(is_open.then_some(price))
    }

    /// What it usually costs, if it is ever sold.
    pub(crate) fn list_price(&self, item: &Item) -> Option<u64> {
        let shop = self.rules.shop.as_ref()?;
        // A favourite food does nothing without an [appetite], and a pet that eats only that has
        // no use for the everyday kinds.
        let wanted = match item.for_species {
            true => item.kind != ItemKind::Food || self.rules.appetite.is_some(),
            false
                if item.kind == ItemKind::Material && self.world.library.is_an_ingredient(item) =>
            {
                self.rules.making.is_some()
            }
            false => !self.rules.is_picky(),
        };
        item.price
            .filter(|_| {
                wanted && shop.sells.contains(&item.kind) && self.world.library.is_stocked(item)
            })
            .map(u64::from)
    }

    /// Everything that can ever be bought, by kind and price.
    pub fn catalogue(&self) -> Result<Vec<protocol::Item>, Refusal> {
        self.rules.shop.as_ref().ok_or_else(|| self.rules.lacks("shop"))?;
        let entry = |item: &Item| {
            let usual = self.list_price(item)?;
            let mut entry = self.describe_item(item);
            entry.price = entry.price.or(Some(usual));
            entry.owned = entry.owned.max((item.is_unique() && self.owns(&item.id)).into());
            Some(entry)
        };
        let mut items: Vec<_> =
            self.world.library.all_items().into_values().filter_map(entry).collect();
        self.sort(&mut items);
        Ok(items)
    }

    /// A set of furniture stays together.
    fn sort(&self, items: &mut [protocol::Item]) {
        items.sort_by_cached_key(|it| {
            let opens = self.world.library.item(&it.id).and_then(|it| it.opens.as_ref());
            let set = it.set.clone().map(|set| (opens.map(|it| (it.has.clone(), it.level)), set));
            (it.kind == ItemKind::Material, it.kind, set, it.price)
        });
    }

    /// What is for sale or in the bag, by kind and price.
    pub fn items(&self) -> Result<Vec<protocol::Item>, Refusal> {
        self.rules.shop.as_ref().ok_or_else(|| self.rules.lacks("shop"))?;
        let known = self.world.library.all_items();
        let useful = self.useful_supplies();
        let listed = |item: &Item| {
            self.price(item).is_some() && (!item.for_species || useful.contains(&item.id))
        };

        let on_show =
            known.values().filter(|item| self.game.bag.count(&item.id) > 0 || listed(item));
        let mut items: Vec<_> = on_show.map(|item| self.describe_item(item)).collect();
        self.sort(&mut items);
        items.extend(
            self.game.bag.counts().iter().filter(|(id, _)| !known.contains_key(id.as_str())).map(
                |(id, owned)| {
                    build!(protocol::Item {
                        id: id.clone(),
                        name: text::plain(id),
                        owned: *owned,
                        note: render!("shop-pack-missing")
                    })
                },
            ),
        );
        Ok(items)
    }

    /// What the owner's pets ask for, and the lures of the species that have been met.
    fn useful_supplies(&self) -> std::collections::BTreeSet<&String> {
        let library = self.world.library;
        let kept = self
            .pet
            .into_iter()
            .chain(self.game.household.resting())
            .filter_map(|pet| library.species(&pet.species));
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

    /// What the item is to the active pet, if it is anything special.
    fn use_to_the_pet(&self, item: &Item) -> Option<Message> {
        let Scene { species, pet, .. } = self.with_pet()?;
        if species.food_item == item.id {
            Some(message!("shop-favourite", name = pet.name))
        } else if species.accessory_item.as_ref() == Some(&item.id) {
            Some(message!("shop-unlocks", name = pet.name))
        } else if species.evolve.iter().any(|recipe| {
            let is_hinted = self.rules.evolution.as_ref().is_some_and(|it| it.hinted);
            recipe.items.contains_key(&item.id)
                || (is_hinted && recipe.or.iter().any(|it| it.items.contains_key(&item.id)))
        }) {
            Some(message!("shop-evolves", name = pet.name))
        } else {
            None
        }
    }

    fn note_on(&self, item: &Item) -> Message {
        if let Some(note) = self.asked_for(item).or_else(|| self.use_to_the_pet(item)) {
            note
        } else if let Some(plant) = item.grows.as_ref().and_then(|id| self.world.library.plant(id))
        {
            self.about_a_plant(plant)
        } else if item.kind == ItemKind::Material && self.is_for_the_pot(item) {
            message!("shop-an-ingredient")
        } else if self.game.progress.rare_eggs.of(&item.id) > 0 {
            message!("shop-rare-egg")
        } else if item.hatches.is_some() {
            message!("shop-egg")
        } else if item.kind == ItemKind::Material && item.worth.is_some() {
            message!("shop-a-find")
        } else if item.kind == ItemKind::Material {
            message!("shop-material")
        } else if item.for_species && item.kind == ItemKind::Food && item.changes.is_empty() {
            message!("shop-others-food")
        } else if item.cures && self.rules.illness.is_some() {
            message!("shop-cures")
        } else {
            let mut met =
                self.game.household.met.iter().filter_map(|id| self.world.library.species(id));
            let lured = met.find(|met| met.taming_item.as_ref() == Some(&item.id));
            lured.map(|species| message!("shop-tames", species)).unwrap_or_default()
        }
    }

    fn is_for_the_pot(&self, item: &Item) -> bool {
        self.rules.making.is_some() && self.world.library.is_an_ingredient(item)
    }

    fn is_useless(&self, item: &Item) -> bool {
        let is_refused = self.rules.is_picky() || (item.changes.is_empty() && item.for_species);
        let is_for_another = match item.kind {
            // A species' own accessory fits no other.
            ItemKind::Accessory => item.for_species,
            _ => item.is_consumed() && is_refused,
        };
        is_for_another && self.use_to_the_pet(item).is_none()
    }

    fn describe_item(&self, item: &Item) -> protocol::Item {
        let felt = item.changes.iter().filter(|(stat, _)| self.rules.stats.get(**stat).is_some());
        build!(protocol::Item {
            id: item.id.clone(),
            name: item.shown_name(),
            kind: item.kind,
            price: self.price(item),
            owned: self.game.bag.count(&item.id),
            changes: felt.map(|(stat, by)| (*stat, by.as_f64())).collect(),
            note: self.note_on(item).to_string(),
            useless: self.is_useless(item),
            ingredient: self.is_for_the_pot(item),
            picture: item.picture.clone(),
            hatches: item.hatches.clone(),
            description: translated(&item.description),
            worth: self.worth(item),
            usual_price: self.offer_price(item).and(self.price(item)).and(self.list_price(item)),
            needs: item
                .opens
                .iter()
                .filter(|_| self.offer_price(item).is_none() && !self.owns(&item.id))
                .flat_map(|it| it.needs(self))
                .chain(self.is_yet_to_be_grown(item).then(|| message!("needs-a-harvest")))
                .map(|it| it.to_string())
                .collect(),
            set: item.furnishing.as_ref().map(|it| translated(&it.set)),
            worn_on: (item.kind == ItemKind::Clothing).then_some(item.worn_on),
        })
    }
}

impl GameTurn<'_> {
    /// An item that there is one of has one price, though two machines each buy it or sell it.
    pub(crate) fn trade(&mut self, verb: &str, item: &Item, exchange: impl FnOnce(&mut Self)) {
        if item.is_unique() {
            self.choose_once(OnceId::named(format_args!("{verb}:{}", item.id)), exchange);
        } else {
            exchange(self);
        }
    }
}

pub fn buy(turn: &mut GameTurn, wanted: &str, count: u32) -> Done {
    let scene = turn.scene();
    let items = scene.items()?;
    scene.in_play()?;
    if let Some(item) = turn
        .world
        .library
        .find_item(turn.rules, wanted)
        .ok()
        .filter(|it| it.is_unique() && scene.list_price(it).is_some())
    {
        if scene.owns(&item.id) || count > 1 {
            return Err(not_now(message!("shop-only-one", item)));
        }
        if let Some(opens) = item.opens.as_ref().filter(|_| scene.price(item).is_none()) {
            return Err(not_now(message!(
                "shop-not-yet",
                item,
                needs = Message::and(opens.needs(&scene))
            )));
        }
    }
    if let Ok(item) = turn.world.library.find_item(turn.rules, wanted)
        && scene.list_price(item).is_some()
        && scene.price(item).is_none()
    {
        let not_yet = message!("shop-not-yet", item, needs = message!("needs-a-harvest"));
        return Err(not_now(if item.grows.is_some() {
            not_yet
        } else {
            message!("shop-only-one", item)
        }));
    }
    // What is not on the shelves can still be ordered.
    let ordered =
        turn.world.library.find_item(turn.rules, wanted).map(|item| scene.describe_item(item));
    let items: Vec<_> = ordered.map_or(items, |item| vec![item]);
    let for_sale = items.iter().filter(|item| item.price.is_some());
    let id = names::find(
        "item-for-sale",
        wanted,
        for_sale.map(|item| (item.id.as_str(), turn.world.library.item_name(&item.id))),
    );
    let id = id.map_err(|why| not_found(why).with_remedy(calls::GetShop::default()))?;
    let Some(item) = items.iter().find(|item| item.id == id) else { return Err(not_found(id)) };
    turn.game.bag.check_room(id, count)?;
    let cost = item.price.unwrap_or(0) * u64::from(count);
    let purse = turn.game.coins;
    let too_dear = || not_now(message!("shop-too-dear", cost = Coins::new(cost), purse));
    let left = purse.spend(cost).ok_or_else(too_dear)?;
    let bought = turn.world.library.item(id).ok_or_else(|| not_found(id))?;
    turn.trade("buy", bought, |turn| {
        turn.game.coins = left;
        turn.game.receive(turn.rules, bought, count);
    });

    if item.kind == ItemKind::Furniture
        && let Ok(turn) = &mut turn.with_pet()
    {
        turn.log.visiting = true;
        turn.open_up();
    }
    let mut done = Event::new(
        EventKind::Action,
        message!("shop-bought", count, item = turn.world.library.item_name(id)),
    );
    done.coins = Some(0i64.saturating_sub_unsigned(cost));
    done.cue = Some(Cue::Coin);
    done.audible = true;
    Ok(done)
}
