//! Changing the active pet, changing to another, and what the owner decides for the household.

use super::{Effect, Facts, Obstacle, Offer, Picture};
use pocketkin_language::{Message, render};
use pocketkin_protocol::{Care, Evolution, Pet, RestingPet, build, calls};

/// What the owner should know of a way to evolve, before they take it.
pub fn about_evolving(way: &Evolution) -> String {
    let what = if way.secret { render!("offer-ready") } else { way.description.clone() };
    let takes =
        (!way.takes.is_empty()).then(|| render!("offer-evolution-takes", items = way.takes));
    Message::sentences([Some(what), takes]).to_string()
}

pub fn warning_of_evolving(pet: &Pet, way: &Evolution) -> String {
    let outcome = match way.for_good {
        true => render!("offer-ask-to-evolve-for-good", name = pet.name),
        false => render!("offer-ask-to-evolve", name = pet.name),
    };
    Message::sentences([about_evolving(way), outcome]).to_string()
}

fn ready_to_evolve(offer: Offer, pet: &Pet, way: &Evolution) -> Offer {
    Offer {
        detail: about_evolving(way),
        picture: (!way.secret).then(|| Picture::Figure(way.figure.clone().into())),
        warning: Some(warning_of_evolving(pet, way)),
        ..offer
    }
}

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
            return ready_to_evolve(offer, pet, way);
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
    let go_back = pet.forms.iter().map(|form| Offer {
        picture: Some(Picture::Figure(form.figure.clone().into())),
        ..Offer::new(
            render!("offer-go-back", species = form.name),
            build!(calls::Evolve { species: Some(form.species.clone()) }),
            Effect::News,
        )
    });
    evolve.chain(go_back).chain(pet.wearing_name.as_ref().map(take_off)).chain(autofeed).collect()
}

/// In the order of the list of pets.
pub fn switch(facts: Facts) -> Vec<Offer> {
    let offer = |pet: &RestingPet| {
        let switch = build!(calls::SwitchPet { name: pet.id.clone() });
        Offer::new(render!("offer-switch", name = pet.name), switch, Effect::Departure)
    };
    facts.status.resting.iter().map(offer).collect()
}

pub fn on_the_desktop(id: &str, name: &str, is_out: bool) -> Offer {
    let switch = build!(calls::LetPetOut { name: id.into(), out: !is_out });
    Offer { is_on: Some(is_out), ..Offer::new(render!("offer-out", name), switch, Effect::Change) }
}

/// A switch for each pet, once there is more than one or the only one is indoors.
pub fn let_out(facts: Facts) -> Vec<Offer> {
    let status = facts.status;
    let is_a_choice = |pet: &&Pet| status.household && (pet.indoors || !status.resting.is_empty());
    let Some(pet) = facts.living_pet().filter(is_a_choice) else { return vec![] };

    let mut offers = vec![on_the_desktop(&pet.id, &pet.name, !pet.indoors)];
    offers.extend(status.resting.iter().map(|pet| on_the_desktop(&pet.id, &pet.name, pet.out)));
    offers
}

pub fn cuddle(id: &str, name: &str) -> Offer {
    let cuddle = build!(calls::Act { action: Care::Cuddle, pet: Some(id.into()) });
    Offer::new(render!("offer-cuddle", name), cuddle, Effect::Change)
}

pub fn answer_the_idea(facts: Facts) -> Vec<Offer> {
    let Some(idea) = &facts.status.egg_idea else { return vec![] };
    let offer = |(label, yes): (String, bool)| Offer {
        detail: idea.clone(),
        ..Offer::new(label, build!(calls::AnswerTheIdea { yes }), Effect::News)
    };
    [(render!("offer-egg-yes"), true), (render!("offer-egg-no"), false)].map(offer).into()
}
