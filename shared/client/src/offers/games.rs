//! The moves of the games. One that takes typing has none.

use super::{Effect, Facts, Group, Offer};
use pocketkin_language::{Message, ToMessage, render, text::capitalise};
use pocketkin_protocol::{GameOffer, build, calls};

pub fn moves(facts: Facts) -> Vec<Offer> {
    let mut offers = vec![];
    for GameOffer { game, moves, obstacle, .. } in
        facts.status.games.iter().filter(|_| facts.status.outcome.is_none())
    {
        let heading =
            match (facts.status.round.as_ref().filter(|round| round.game == *game), obstacle) {
                (_, Some(why)) => render!("offer-with-note", label = game, note = why),
                (Some(round), None) => round.prompt.clone(),
                (None, None) => game.to_message().to_string(),
            };
        offers.extend(moves.iter().map(|name| {
            let play = build!(calls::Play { game: *game, r#move: Some(name.clone()) });
            Offer {
                group: Some(Group::Game { game: *game, heading: heading.clone() }),
                ..Offer::new(capitalise(&Message::of_move(name).to_string()), play, Effect::News)
            }
        }));
    }
    offers
}
