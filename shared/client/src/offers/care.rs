//! Plain care, and discipline.

use super::{Effect, Facts, Offer, Picture};
use pocketkin_language::{ToMessage, render, text::capitalise};
use pocketkin_protocol::{Care, Mood, build, calls};

const STRICTEST: u8 = 10;

/// A meal first, then what the pet wishes for, then a cuddle.
pub fn give(facts: Facts) -> Vec<Offer> {
    let Some(pet) = facts.living_pet() else { return vec![] };
    // Of sleep and wake, only the one that makes sense.
    let pointless = if pet.mood == Mood::Asleep { Care::Sleep } else { Care::Wake };
    let mut offered: Vec<_> =
        facts.status.actions.iter().filter(|it| it.action != pointless).collect();
    let first =
        [Some(Care::Feed), pet.wish.as_ref().and_then(|wish| wish.action), Some(Care::Cuddle)];
    offered.sort_by_key(|it| {
        first.iter().position(|care| *care == Some(it.action)).unwrap_or(first.len())
    });
    let offer = |it: &pocketkin_protocol::Offer| {
        let label = capitalise(&it.action.to_message().to_string());
        let offer = Offer::new(label, build!(calls::Act { action: it.action }), Effect::Change);
        Offer { picture: Some(Picture::Care(it.action)), ..offer }.hindered_by(it.obstacle.as_ref())
    };
    offered.into_iter().map(offer).collect()
}

/// Each level, from the gentlest. The present one is on.
pub fn discipline(facts: Facts) -> Vec<Offer> {
    let Some(pet) = facts.living_pet().filter(|_| facts.status.discipline) else { return vec![] };
    let offer = |level: u8| Offer {
        is_on: Some(level == pet.discipline),
        note: Some(render!("offer-discipline", level, most = STRICTEST)),
        ..Offer::new(level.to_string(), build!(calls::Discipline { level }), Effect::Change)
    };
    (0..=STRICTEST).map(offer).collect()
}
