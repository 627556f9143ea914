//! Buying things, and using those in the bag.

use super::{Effect, Facts, Group, Offer, Picture};
use crate::{Request, wording};
use pocketkin_language::render;
use pocketkin_protocol::{Item, ItemKind, Outcome, build, calls};

fn about(facts: Facts, item: &Item, request: impl Into<Request>, effect: Effect) -> Option<Offer> {
    if !facts.status.shop || facts.status.outcome == Some(Outcome::Won) {
        return None;
    }
    let most = item.changes.iter().max_by(|a, b| a.1.total_cmp(b.1));
    let most = most.map(|(stat, by)| wording::signed(*stat, *by).to_string());
    Some(Offer {
        note: Some(item.note.clone()).filter(|note| !note.is_empty()).or(most),
        detail: wording::effects(item),
        // The status is fresher than the list.
        owned: facts.status.bag.get(&item.id).copied(),
        picture: Some(Picture::Item(item.id.clone())),
        group: Some(Group::Kind(item.kind)),
        ..Offer::new(&item.name, request, effect)
    })
}

pub fn buy(facts: Facts) -> Vec<Offer> {
    let offer = |item: &Item| {
        let offer = about(facts, item, build!(calls::Buy { item: item.id.clone() }), Effect::News)?;
        let short = item.price?.checked_sub(facts.status.coins).filter(|short| *short > 0);
        let why = short.map(|count| render!("offer-coins-short", count));
        Some(Offer { price: item.price, ..offer }.hindered_by(why.as_ref()))
    };
    facts.items.iter().filter_map(offer).collect()
}

pub fn use_an_item(facts: Facts) -> Vec<Offer> {
    let offer = |item: &Item| {
        about(facts, item, build!(calls::Use { item: item.id.clone() }), Effect::Departure)
    };
    // Furniture and clothes have places of their own.
    let loose = facts
        .items
        .iter()
        .filter(|it| !matches!(it.kind, ItemKind::Furniture | ItemKind::Clothing));
    loose.filter_map(offer).filter(|offer| offer.owned.is_some()).collect()
}

pub fn sell(facts: Facts) -> Vec<Offer> {
    let offer = |item: &Item| {
        let offer =
            about(facts, item, build!(calls::Sell { item: item.id.clone() }), Effect::News)?;
        Some(Offer { price: Some(item.worth?), ..offer }).filter(|it| it.owned.is_some())
    };
    facts.items.iter().filter_map(offer).collect()
}
