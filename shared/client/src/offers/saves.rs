//! Beginning a game, and opening another.

use super::{Effect, Facts, Group, Offer, Picture};
use pocketkin_language::render;
use pocketkin_protocol::{SaveEntry, build, calls};

const NAMES_SUGGESTED: usize = 5;

pub(super) fn play_again(facts: Facts) -> Vec<Offer> {
    let offer = |_| Offer::new(render!("offer-play-again"), calls::Again::default(), Effect::News);
    Vec::from_iter(facts.status.outcome.map(offer))
}

fn open(name: &str) -> Offer {
    Offer::new(name, build!(calls::OpenSave { name: name.into() }), Effect::Departure)
}

pub(super) fn open_another(facts: Facts) -> Vec<Offer> {
    let names = facts.choices.iter().flat_map(|choices| &choices.saves);
    names.filter(|name| Some(*name) != facts.status.save.as_ref()).map(|name| open(name)).collect()
}

/// Opens a save, or brings it back if it was deleted.
pub fn return_to(save: &SaveEntry) -> Offer {
    if !save.deleted {
        return open(&save.name);
    }
    Offer::new(
        &save.name,
        build!(calls::RestoreSave { name: Some(save.name.clone()) }),
        Effect::Departure,
    )
}

/// Each species, under a few names of its own.
pub(super) fn hatch_a_new_pet(facts: Facts) -> Vec<Offer> {
    let Some(choices) = facts.choices else { return vec![] };
    let mut names = choices.names.iter().cycle();
    let mut offers = vec![];
    for species in &choices.species {
        offers.extend(names.by_ref().take(NAMES_SUGGESTED.min(choices.names.len())).map(|name| {
            let wish =
                build!(calls::NewGame { name: name.clone(), species: Some(species.id.clone()) });
            Offer {
                detail: render!("offer-species-called", species = species.name, name),
                picture: species.look.clone().map(Picture::Creature),
                group: Some(Group::Species {
                    name: species.name.clone(),
                    description: species.description.clone(),
                }),
                ..Offer::new(render!("offer-call-it", name), wish, Effect::News)
            }
        }));
    }
    offers
}
