//! Changing the active pet, or changing to another.

use super::{Effect, Facts, Obstacle, Offer};
use pocketkin_language::{Message, render};
use pocketkin_protocol::{RestingPet, build, calls};

pub fn for_the_active_pet(facts: Facts) -> Vec<Offer> {
    let Some(pet) = facts.living_pet() else { return vec![] };
    let evolve = pet.evolutions.iter().map(|way| {
        let evolve = build!(calls::Evolve { species: Some(way.species.clone()) });
        let label = if way.secret {
            render!("offer-evolve-in-secret")
        } else {
            render!("offer-evolve", species = way.name)
        };
        let offer = Offer::new(label, evolve, Effect::News);
        if way.missing.is_empty() {
            return Offer { detail: render!("offer-ready"), ..offer };
        }
        let needs = || render!("offer-evolution-needs", missing = Message::and(&way.missing));
        Offer {
            detail: if way.hints.is_empty() {
                needs()
            } else {
                Message::sentences(&way.hints).to_string()
            },
            obstacle: Some(Obstacle { why: render!("offer-not-yet"), remedy: None }),
            ..offer
        }
    });

    let take_off =
        |worn| Offer::new(render!("offer-take-off", worn), calls::Wear::default(), Effect::Change);
    let autofeed = pet.autofeed.map(|on| Offer {
        is_on: Some(on),
        ..Offer::new(
            render!("offer-feeds-itself"),
            build!(calls::AutoFeed { on: !on }),
            Effect::Change,
        )
    });
    evolve.chain(pet.wearing_name.as_ref().map(take_off)).chain(autofeed).collect()
}

/// In the order of the list of pets.
pub fn switch(facts: Facts) -> Vec<Offer> {
    let offer = |pet: &RestingPet| {
        let switch = build!(calls::SwitchPet { name: pet.id.clone() });
        Offer::new(render!("offer-switch", name = pet.name), switch, Effect::Departure)
    };
    facts.status.resting.iter().map(offer).collect()
}
