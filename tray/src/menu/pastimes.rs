//! The submenus for games, the shop and the bag.

use super::Entry;
use pocketkin_client::offers::{Group, Known, Offer, Place};
use pocketkin_language::{message, render};

pub fn entries(known: Known) -> Vec<Entry> {
    let coins = message!("count-coins", count = known.status.coins);
    let purse = match known.status.goal {
        Some(goal) => render!("menu-shop-with-a-goal", coins, goal),
        None => render!("menu-shop", coins),
    };
    let entries = [
        Entry::submenu(&render!("menu-games"), games(known)),
        Entry::submenu(&purse, shop(known)),
        Entry::submenu(&render!("menu-bag"), bag(known)),
    ];
    entries.into_iter().flatten().collect()
}

/// Each game's heading, and its moves under that.
fn games(known: Known) -> Vec<Entry> {
    let mut entries = vec![];
    for moves in known.offers(Place::Games).chunk_by(|a, b| a.group == b.group) {
        if let Some(Group::Game { heading, .. }) = &moves[0].group {
            entries.push(Entry::label(heading));
        }
        entries.extend(moves.iter().cloned().map(Entry::from));
    }
    entries
}

/// The items come by kind, food first, and a line parts each kind from the next.
fn shop(known: Known) -> Vec<Entry> {
    let entry = |offer: &Offer| {
        let price = message!("count-coins", count = offer.price);
        Entry::from(Offer {
            label: render!("menu-priced", item = offer.label, price),
            ..offer.clone()
        })
    };
    let offers = known.offers(Place::Shop);
    let kinds = offers
        .chunk_by(|a, b| a.group == b.group)
        .map(|kind| kind.iter().map(entry).collect::<Vec<_>>());
    kinds.collect::<Vec<_>>().join(&Entry::Separator)
}

fn bag(known: Known) -> Vec<Entry> {
    let entry = |offer: Offer| {
        Entry::from(Offer {
            label: render!("count-of-item", count = offer.owned, item = offer.label),
            note: None,
            ..offer
        })
    };
    known.offers(Place::Bag).into_iter().map(entry).collect()
}
