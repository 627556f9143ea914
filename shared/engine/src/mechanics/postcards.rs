//! `[postcards]`: an outing may send one, and each place has one for every season and light.

use crate::{
    GameScene, OnceId, Place, content::picture_of, mechanics::Mechanic, mechanics::rules::Checker,
    merging::rules::Member, turn::Turn,
};
use jiff::civil::Date;
use pocketkin_language::{Message, message};
use pocketkin_protocol::{Destination, Figure, Light, Postcard, Refusal, Season, build};
use serde::{Deserialize, Serialize};

/// Past this only a place's first is sent, so that the save stays small. Our places have about 200.
const MOST_KEPT: usize = 600;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Postcards {
    /// The chance of one that the owner has not got. A place's first is sure, and a festival's.
    percent: u8,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    /// The outing that sent it.
    pub id: OnceId,
    pub place: String,
    pub date: Date,
    season: Season,
    light: Light,
    from: String,
    figure: Figure,
    words: Message,
    /// The id of the festival that it shows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    festival: Option<String>,
}

impl Member for Card {
    fn key(&self) -> String {
        self.id.to_string()
    }
}

impl Mechanic for Postcards {
    fn check(&self, check: &mut Checker) {
        check.require(
            check.rules.places.is_some(),
            "postcards",
            message!("rules-needs-section", section = "places"),
        );
    }
}

impl Postcards {
    /// Gives the id of the one that was sent, if one was.
    pub(crate) fn send(&self, turn: &mut Turn, place: &Place, outing: &OnceId) -> Option<OnceId> {
        let scene = turn.scene().whole();
        let season = scene.season();
        let light = scene.light();
        let figure = scene.figure_of(turn.pet);
        let mut from_there =
            turn.game.postcards.iter().filter(|it| it.place == place.id).peekable();
        let is_the_first = from_there.peek().is_none();
        let is_unsent =
            |id: &String| turn.game.postcards.iter().all(|it| it.festival.as_ref() != Some(id));
        let festival = scene.festival().map(|it| it.id.clone()).filter(is_unsent);
        let is_sure = is_the_first || festival.is_some();
        let is_known = from_there.any(|it| (it.season, it.light) == (season, light));
        if !(is_sure
            || !is_known
                && turn.game.postcards.len() < MOST_KEPT
                && turn.game.dice.chance(self.percent.into(), 100))
        {
            return None;
        }

        let words =
            turn.line_of(place, "postcard", None).unwrap_or_else(|| message!("postcard-plain"));
        let place = place.id.clone();
        let date = turn.calendar.date;
        let from = turn.pet.name.clone();
        let id = outing.clone();
        let card = Card { id, place, date, season, light, from, figure, words, festival };
        turn.game.postcards.push(card.into());
        Some(outing.clone())
    }
}

impl GameScene<'_> {
    /// A place whose pack is missing goes by its id.
    pub(crate) fn destination(&self, id: &str) -> Destination {
        let missing = || {
            build!(Destination {
                id: id.into(),
                name: id.into(),
                picture: picture_of("places", id)
            })
        };
        self.world.library.place(id).map_or_else(missing, Place::destination)
    }

    /// Each with its number. Those from different machines are not kept in order.
    pub(crate) fn cards_by_date(&self) -> impl Iterator<Item = (usize, &Card)> {
        let mut cards: Vec<&Card> = self.game.postcards.iter().map(|card| &**card).collect();
        cards.sort_by_key(|card| card.date);
        (1..).zip(cards)
    }

    pub(crate) fn postcard_with(&self, id: &OnceId) -> Option<Postcard> {
        let (number, card) = self.cards_by_date().find(|(_, card)| card.id == *id)?;
        Some(self.postcard(number, card))
    }

    fn postcard(&self, number: usize, card: &Card) -> Postcard {
        build!(Postcard {
            number,
            place: self.destination(&card.place),
            date: card.date.to_string(),
            season: card.season,
            light: card.light,
            from: card.from.clone(),
            figure: card.figure.clone(),
            words: card.words.to_string(),
            garland: card.festival.as_ref().map(|id| picture_of("festivals", id)),
        })
    }

    pub fn postcards(&self) -> Result<Vec<Postcard>, Refusal> {
        self.rules.postcards.as_ref().ok_or_else(|| self.rules.lacks("postcards"))?;
        Ok(self.cards_by_date().map(|(number, card)| self.postcard(number, card)).collect())
    }
}
