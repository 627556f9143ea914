//! The entries for games, the shop and the bag. Their long lists are left to the window.

use super::Entry;
use crate::errand::Errand;
use pocketkin_client::offers::{Group, Known, Offer, Place};
use pocketkin_language::{message, render};
use pocketkin_programs::windows::Page;
use pocketkin_protocol::ItemKind;

const MOST_FROM_THE_BAG: usize = 8;

pub fn entries(known: Known) -> Vec<Entry> {
    let entries = [
        Entry::list(&render!("menu-games"), games(known), Page::Games),
        Entry::submenu(&render!("menu-bag"), bag(known)),
    ];
    entries.into_iter().flatten().collect()
}

/// Each game's heading, and its moves under that unless the heading says why not.
fn games(known: Known) -> Vec<Entry> {
    let mut entries = vec![];
    for moves in known.offers(Place::Games).chunk_by(|a, b| a.group == b.group) {
        if let Some(Group::Game { heading, game, .. }) = &moves[0].group {
            entries.push(Entry::label(heading));
            if known.status.games.iter().any(|it| it.game == *game && it.obstacle.is_some()) {
                continue;
            }
        }
        entries.extend(moves.iter().cloned().map(Entry::from));
    }
    if !known.status.games.is_empty() && known.status.outcome.is_none() {
        entries.push(Entry::Item(render!("menu-all-games"), Errand::show(Page::Games)));
    }
    entries
}

/// What is eaten, played with or taken, and the ways to the rest and to the shop.
fn bag(known: Known) -> Vec<Entry> {
    use ItemKind::{Food, Medicine, Toy, Treat};
    if !known.status.shop || known.status.outcome.is_some() {
        return vec![];
    }
    let is_everyday =
        |it: &Offer| matches!(it.group, Some(Group::Kind(Food | Treat | Toy | Medicine)));
    let entry = |offer: Offer| {
        let label = render!("count-of-item", count = offer.owned, item = offer.label);
        Entry::from(Offer {
            label,
            note: None,
            effect: pocketkin_client::offers::Effect::News,
            ..offer
        })
    };
    let coins = message!("count-coins", count = known.status.coins);
    let purse = match known.status.goal {
        Some(goal) => render!("menu-shop-with-a-goal", coins, goal),
        None => render!("menu-shop", coins),
    };
    let ways = [
        Entry::Item(render!("menu-whole-bag"), Errand::show(Page::Bag)),
        Entry::Item(purse, Errand::show(Page::Shop)),
    ];
    let everyday = known.offers(Place::Bag).into_iter().filter(is_everyday);
    everyday.take(MOST_FROM_THE_BAG).map(entry).chain(ways).collect()
}
