//! `[party]`: the household and the visitors come to the active pet's birthday.

use crate::{
    Event, OnceId,
    content::{effect::Effect, visitor::Visitor},
    mechanics::Mechanic,
    state::firsts::First,
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_protocol::{Party, build};
use serde::Deserialize;
use std::cmp::Reverse;

pub const CAKE: &str = "things/party-cake";
/// Of pets, and of visitors. More would not fit in the picture.
const MOST_GUESTS: usize = 3;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartyRules {
    /// What each visitor brings.
    coins: u32,
}

impl Mechanic for PartyRules {}

impl PartyRules {
    /// Adds the guests, and what they have brought, to the event of a birthday.
    pub(crate) fn throw(&self, turn: &mut Turn, years: i16, event: &mut Event) {
        let progress = &turn.game.progress;
        let mut visitors: Vec<&Visitor> = turn.world.library.visitors().collect();
        visitors.retain(|it| progress.calls.of(&it.id) > 0);
        visitors.sort_by_key(|it| Reverse((progress.hearts.of(&it.id), progress.calls.of(&it.id))));
        visitors.truncate(MOST_GUESTS);

        let scene = turn.scene().whole();
        let pets = || scene.game.household.resting().take(MOST_GUESTS);
        let names = pets().map(|pet| pet.name.to_message());
        let guests = Message::and(names.chain(visitors.iter().map(|it| it.name.to_message())));
        event.title = Some(message!("party-title", name = turn.pet.name));
        event.picture = Some(CAKE.into());
        event.party = Some(build!(Party {
            pets: pets().map(|pet| scene.figure_of(pet)).collect(),
            visitors: visitors.iter().map(|it| it.as_caller()).collect(),
        }));
        if !guests.is_empty() {
            event.text.add_sentence(message!("party-guests", guests));
        }
        if let Some(line) = turn.pick_message("party-line-") {
            event.text.add_sentence(line);
        }

        turn.note_a_first(First::Birthday, &years.to_string());
        let present = Effect::of_coins(self.coins.saturating_mul(visitors.len() as u32));
        let id = OnceId::named(format_args!("party:{}:{years}", turn.pet.id));
        let gifts = Message::and(turn.once(id, |turn| present.give(turn, event)));
        if !gifts.is_empty() {
            event.text.add_sentence(message!("visitor-gift", gifts));
        }
    }
}
