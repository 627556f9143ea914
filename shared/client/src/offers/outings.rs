//! Going out, coming home, and taming what has followed.

use super::{Effect, Facts, Obstacle, Offer, Picture};
use pocketkin_language::render;
use pocketkin_protocol::{Item, ItemKind, PlaceEntry, Wild, build, calls};

/// The usual length comes first.
const MINUTES: [u32; 4] = [25, 5, 15, 50];

fn is_at_home(facts: Facts) -> bool {
    facts.status.outings && facts.living_pet().is_some_and(|pet| pet.back_at.is_none())
}

pub fn go_out(facts: Facts) -> Vec<Offer> {
    let go = |minutes: u32| {
        let outing = build!(calls::Outing { seconds: Some(f64::from(minutes * 60)) });
        Offer::new(render!("offer-go-out", minutes), outing, Effect::Departure)
    };
    if is_at_home(facts) { MINUTES.map(go).into() } else { vec![] }
}

/// Each length that gets to this place, the usual one first.
pub fn go_to(facts: Facts, place: &PlaceEntry) -> Vec<Offer> {
    let least = place.takes.div_ceil(60) as u32;
    let mut lengths: Vec<_> = MINUTES.into_iter().filter(|it| *it >= least).collect();
    lengths.extend(lengths.is_empty().then_some(least));
    let go = |minutes: u32| {
        let outing = build!(calls::Outing {
            seconds: Some(f64::from(minutes) * 60.0),
            to: Some(place.id.clone())
        });
        Offer {
            note: Some(render!("count-minutes", count = minutes)),
            detail: place.description.clone(),
            picture: Some(Picture::Scenery(place.picture.clone())),
            ..Offer::new(&place.name, outing, Effect::Departure)
        }
    };
    lengths.into_iter().filter(|_| place.open && is_at_home(facts)).map(go).collect()
}

/// Each open place, for the usual length.
pub fn go_somewhere(facts: Facts) -> Vec<Offer> {
    facts.places.iter().filter_map(|place| go_to(facts, place).into_iter().next()).collect()
}

pub fn come_home(facts: Facts) -> Vec<Offer> {
    let offer =
        |_| Offer::new(render!("offer-come-home"), calls::EndOuting::default(), Effect::News);
    Vec::from_iter(facts.living_pet().and_then(|pet| pet.back_at).map(offer))
}

pub fn tame(facts: Facts) -> Vec<Offer> {
    let Some(wild) = facts.status.wild.as_ref().filter(|_| is_at_home(facts)) else {
        return vec![];
    };
    let name = &wild.name;
    let lure = &wild.lure_name;
    let chance = wild.chance;
    let about_it = |offer| Offer {
        detail: render!("offer-tame-detail", wild = name, lure, chance = format!("{chance:.0}")),
        picture: Some(Picture::Creature(wild.look.clone())),
        ..offer
    };

    let price = facts.items.iter().find(|item| item.id == wild.lure).and_then(|item| item.price);
    let short = price.and_then(|it| it.checked_sub(facts.status.coins)).filter(|it| *it > 0);
    let why = short.map(|count| render!("offer-coins-short", count));
    let buy = price.map(|price| Offer {
        note: Some(render!("count-coins", count = price)),
        purpose: Some(render!("offer-to-tame-it")),
        ..Offer::new(
            render!("offer-buy", lure),
            build!(calls::Buy { item: wild.lure.clone() }),
            Effect::News,
        )
        .hindered_by(why.as_ref())
    });

    let no_lure =
        Obstacle { why: render!("offer-no-lure", lure), remedy: buy.map(about_it).map(Box::new) };
    vec![about_it(Offer {
        note: Some(format!("{chance:.0}%")),
        obstacle: Some(no_lure).filter(|_| !facts.status.bag.contains_key(&wild.lure)),
        ..Offer::new(render!("offer-tame", wild = name), calls::Tame::default(), Effect::News)
    })]
}

pub fn shoo(facts: Facts) -> Vec<Offer> {
    let offer = |wild: &Wild| Offer {
        picture: Some(Picture::Creature(wild.look.clone())),
        ..Offer::new(render!("offer-shoo"), calls::Shoo::default(), Effect::News)
    };
    Vec::from_iter(facts.status.wild.as_ref().filter(|_| is_at_home(facts)).map(offer))
}

pub fn hatch(facts: Facts) -> Vec<Offer> {
    let is_an_egg_of_ours =
        |item: &&Item| item.kind == ItemKind::Egg && facts.status.bag.contains_key(&item.id);
    let offer = |egg: &Item| {
        let hatch = build!(calls::Hatch { egg: Some(egg.id.clone()) });
        Offer {
            detail: render!("offer-hatch-detail"),
            picture: Some(Picture::Egg(egg.id.clone())),
            ..Offer::new(render!("offer-hatch", egg = egg.name), hatch, Effect::Departure)
        }
    };
    let can_hatch = is_at_home(facts) || facts.status.has_successor || facts.status.pet.is_none();
    facts.items.iter().filter(|_| can_hatch).filter(is_an_egg_of_ours).map(offer).collect()
}
