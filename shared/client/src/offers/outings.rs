//! Going out, coming home, and taming what has followed.

use super::{Effect, Obstacle, Offer, Picture};
use pocketkin_notation::text::count;
use pocketkin_protocol::{Item, ItemKind, Pet, Status, build, calls};

/// The usual length comes first.
const MINUTES: [u32; 4] = [25, 5, 15, 50];

fn living_pet(status: &Status) -> Option<&Pet> {
    status.pet.as_ref().filter(|_| status.outcome.is_none())
}

fn is_at_home(status: &Status) -> bool {
    status.outings && living_pet(status).is_some_and(|pet| pet.back_at.is_none())
}

pub fn go_out(status: &Status) -> Vec<Offer> {
    let go = |minutes: u32| {
        let outing = build!(calls::Outing { seconds: Some(f64::from(minutes * 60)) });
        Offer::new(format!("Go out for {minutes} minutes"), outing, Effect::Departure)
    };
    if is_at_home(status) { MINUTES.map(go).into() } else { vec![] }
}

pub fn come_home(status: &Status) -> Option<Offer> {
    let is_out = living_pet(status)?.back_at.is_some();
    is_out.then(|| Offer::new("Come home early", calls::EndOuting::default(), Effect::News))
}

/// `shop` is the answer to the method of that name.
pub fn tame(status: &Status, shop: &[Item]) -> Option<Offer> {
    let wild = status.wild.as_ref().filter(|_| is_at_home(status))?;
    let (name, lure, chance) = (&wild.name, &wild.lure_name, wild.chance);
    let about_it = |offer| Offer {
        detail: format!(
            "Taming the wild {name} takes one {lure}, and works {chance:.0}% of the time."
        ),
        picture: Some(Picture::Creature(wild.look.clone())),
        ..offer
    };
    let price = shop.iter().find(|item| item.id == wild.lure).and_then(|item| item.price);
    let buy = price.map(|price| Offer {
        note: Some(count(price, "coin")),
        purpose: Some("to tame it".into()),
        ..Offer::new(
            format!("Buy {lure}"),
            build!(calls::Buy { item: wild.lure.clone() }),
            Effect::News,
        )
    });
    let no_lure = Obstacle { why: format!("no {lure}"), remedy: buy.map(about_it).map(Box::new) };
    Some(about_it(Offer {
        note: Some(format!("{chance:.0}%")),
        obstacle: Some(no_lure).filter(|_| !status.bag.contains_key(&wild.lure)),
        ..Offer::new(format!("Tame the wild {name}"), calls::Tame::default(), Effect::News)
    }))
}

pub fn hatch(status: &Status, shop: &[Item]) -> Vec<Offer> {
    let is_an_egg_of_ours =
        |item: &&Item| item.kind == ItemKind::Egg && status.bag.contains_key(&item.id);
    let offer = |egg: &Item| {
        let hatch = build!(calls::Hatch { egg: Some(egg.id.clone()) });
        Offer {
            detail: "It becomes your active pet, and this one rests.".into(),
            picture: Some(Picture::Egg),
            ..Offer::new(format!("Hatch the {}", egg.name), hatch, Effect::Departure)
        }
    };
    shop.iter().filter(|_| is_at_home(status)).filter(is_an_egg_of_ours).map(offer).collect()
}
