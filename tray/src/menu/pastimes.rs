//! The entries for games, the shop and the bag. Their long lists are left to the window.

use super::Entry;
use crate::errand::Errand;
use pocketkin_client::offers::{Facts, Group, Offer, Section};
use pocketkin_language::{message, render};
use pocketkin_programs::windows::Page;
use pocketkin_protocol::ItemKind;

const MOST_FROM_THE_BAG: usize = 8;

pub fn entries(facts: Facts) -> Vec<Entry> {
    let entries = [
        Entry::list(&render!("menu-games"), games(facts), Page::Games),
        Entry::submenu(&render!("menu-bag"), bag(facts)),
    ];
    entries.into_iter().flatten().collect()
}

/// Each game's heading, and its moves under that unless the heading says why not.
fn games(facts: Facts) -> Vec<Entry> {
    let mut entries = vec![];
    for moves in facts.offers(Section::Games).chunk_by(|a, b| a.group == b.group) {
        if let Some(Group::Game { heading, game, .. }) = &moves[0].group {
            entries.push(Entry::label(heading));
            if facts.status.games.iter().any(|it| it.game == *game && it.obstacle.is_some()) {
                continue;
            }
        }
        entries.extend(moves.iter().cloned().map(Entry::from));
    }
    if !facts.status.games.is_empty() && facts.status.outcome.is_none() {
        entries.push(Entry::Item(render!("menu-all-games"), Errand::show(Page::Games)));
    }
    entries
}

/// What is eaten, played with or taken, and the ways to the rest and to the shop.
fn bag(facts: Facts) -> Vec<Entry> {
    use ItemKind::{Food, Medicine, Toy, Treat};
    if !facts.status.shop || facts.status.outcome.is_some() {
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

    let coins = message!("count-coins", count = facts.status.coins);
    let purse = match facts.status.goal {
        Some(goal) => render!("menu-shop-with-a-goal", coins, goal),
        None => render!("menu-shop", coins),
    };

    let ways = [
        Entry::Item(render!("menu-whole-bag"), Errand::show(Page::Bag)),
        Entry::Item(purse, Errand::show(Page::Shop)),
    ];
    let everyday = facts.offers(Section::Bag).into_iter().filter(is_everyday);
    everyday.take(MOST_FROM_THE_BAG).map(entry).chain(ways).collect()
}
