//! Changing the active pet, or changing to another.

use super::{Effect, Obstacle, Offer};
use pocketkin_notation::text::list;
use pocketkin_protocol::{Status, build, calls};

pub fn for_the_active_pet(status: &Status) -> Vec<Offer> {
    let Some(pet) = status.pet.as_ref().filter(|_| status.outcome.is_none()) else { return vec![] };
    let evolve = pet.evolutions.iter().map(|way| {
        let evolve = build!(calls::Evolve { species: Some(way.species.clone()) });
        let offer = Offer::new(format!("Evolve into {}", way.name), evolve, Effect::News);
        if way.missing.is_empty() {
            return Offer { detail: "Ready!".into(), ..offer };
        }
        Offer {
            detail: format!("It needs {}.", list(&way.missing, "and")),
            obstacle: Some(Obstacle { why: "not yet".into(), remedy: None }),
            ..offer
        }
    });
    let take_off =
        |worn| Offer::new(format!("Take off: {worn}"), calls::Wear::default(), Effect::Change);
    let autofeed = pet.autofeed.map(|on| Offer {
        is_on: Some(on),
        ..Offer::new("Feeds itself", build!(calls::AutoFeed { on: !on }), Effect::Change)
    });
    evolve.chain(pet.wearing_name.as_ref().map(take_off)).chain(autofeed).collect()
}

/// `number` tells the pet from another of the same name.
pub fn switch_to(name: &str, number: impl ToString) -> Offer {
    let switch = build!(calls::SwitchPet { name: number.to_string() });
    Offer::new(format!("Switch to {name}"), switch, Effect::Departure)
}
