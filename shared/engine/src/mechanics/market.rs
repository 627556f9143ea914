//! `[market]`: selling, and a few offers that change each week.

use crate::{
    Done, Event, GameScene, GameTurn, Item,
    mechanics::rules::Checker,
    mechanics::{
        Mechanic,
        coins::{self, Coins},
        wardrobe,
    },
    refusals::{invalid, not_now},
    turn::Turn,
};
use jiff::civil::Date;
use pocketkin_language::{message, text::fingerprint};
use pocketkin_protocol::{Cue, EventKind, ItemKind, Mount, build, calls};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Market {
    /// Of an item's price, what the shop pays for it.
    sell_percent: u8,
    /// How many pieces of furniture and clothing are on offer each week.
    offers: u8,
    /// Of its price, what one of those costs.
    offer_percent: u8,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Offers {
    /// The Mondays of the latest weeks that have had theirs, so that none has them twice.
    weeks: Vec<Date>,
    items: Vec<String>,
}

const WEEKS_REMEMBERED: usize = 12;

fn share(price: u32, percent: u8) -> u64 {
    (u64::from(price) * u64::from(percent)).div_ceil(100)
}

impl Mechanic for Market {
    fn check(&self, check: &mut Checker) {
        check.require(
            check.rules.shop.is_some(),
            "market",
            message!("rules-needs-section", section = "shop"),
        );
        let is_sound = self.sell_percent <= self.offer_percent && self.offer_percent <= 100;
        check.require(is_sound, "market.offer_percent", message!("rules-market-percents"));
    }

    fn settle(&self, turn: &mut Turn) {
        let week = turn.calendar.week();
        if turn.game.offers.weeks.contains(&week) {
            return;
        }
        let scene = turn.scene().whole();

        // An offer may come before the level that would bring it into the shop.
        let may_be_offered = |item: &&Item| {
            item.is_unique()
                && item.goes() != Some(Mount::Area)
                && scene.list_price(item).is_some()
                && !scene.owns(&item.id)
                && item.opens.as_ref().is_none_or(|it| it.lacks_only_a_level(&scene))
        };

        let all = turn.world.library.all_items().into_values();
        let mut items: Vec<_> = all.filter(may_be_offered).map(|it| it.id.clone()).collect();
        // By the week and not by the dice, which would deal others after a restore.
        items.sort_by_cached_key(|id| {
            fingerprint(&fingerprint(format!("{week}{id}").as_bytes()).to_le_bytes())
        });

        items.truncate(self.offers.into());
        let offers = &mut turn.game.offers;
        offers.weeks.drain(..offers.weeks.len().saturating_sub(WEEKS_REMEMBERED));
        offers.weeks.push(week);
        offers.items = items;
    }
}

impl GameScene<'_> {
    /// Its price this week, if it is on offer.
    pub(crate) fn offer_price(&self, item: &Item) -> Option<u64> {
        let market =
            self.rules.market.as_ref().filter(|_| self.game.offers.items.contains(&item.id))?;
        Some(share(item.price?, market.offer_percent))
    }

    /// What the shop pays for one. It takes no egg, and nothing that could not be had again.
    pub(crate) fn worth(&self, item: &Item) -> Option<u64> {
        let market = self.rules.market.as_ref()?;
        if matches!(item.kind, ItemKind::Egg | ItemKind::Keepsake)
            || item.goes() == Some(Mount::Area)
        {
            return None;
        }
        match (item.worth, item.price) {
            // Never more than it can be bought for.
            (Some(worth), Some(price)) => {
                Some(share(price, market.offer_percent).min(worth.into()))
            }
            (None, Some(price)) => Some(share(price, market.sell_percent)),
            (worth, None) if !item.is_unique() => worth.map(u64::from),
            _ => None,
        }
    }
}

pub fn sell(turn: &mut GameTurn, wanted: &str, count: u32) -> Done {
    turn.rules.market.as_ref().ok_or_else(|| turn.rules.lacks("selling"))?;
    let scene = turn.scene();
    let library = turn.world.library;
    scene.in_play()?;
    if let Some(item) =
        library.find_item(turn.rules, wanted).ok().filter(|it| scene.is_placed(&it.id))
    {
        let remedy = build!(calls::RemovePiece { item: item.id.clone() });
        return Err(not_now(message!("market-in-the-home", item)).with_remedy(remedy));
    }

    let item = library.find_item(turn.rules, &scene.find_in_bag(wanted)?).map_err(not_now)?;
    let worth = scene.worth(item).ok_or_else(|| not_now(message!("market-not-bought", item)))?;
    let have = scene.game.bag.count(&item.id);
    if count == 0 {
        return Err(invalid(message!("bag-count-is-zero")));
    } else if count > have {
        return Err(not_now(message!("market-too-few", have, item)));
    }

    let paid = Coins::new(worth * u64::from(count)).count();
    let mut done = Event {
        coins: Some(paid.cast_signed()),
        cue: Some(Cue::Coin),
        audible: true,
        ..Event::new(EventKind::Action, message!("market-sold", count, item))
    };

    turn.trade("sell", item, |turn| {
        turn.game.bag.take(&item.id, count);
        coins::receive(turn.game, paid, &mut done);
    });
    wardrobe::take_from_all(turn, &item.id);
    Ok(done)
}
