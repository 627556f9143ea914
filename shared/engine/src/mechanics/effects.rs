//! Gives the owner what a chapter, a fork, a visitor or a festival brings, and tells what they have got.

use crate::{
    Event, Item, Library,
    content::effect::Effect,
    event::Cause,
    mechanics::{
        coins::{self, Coins, Source},
        levels,
    },
    state::firsts::First,
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_protocol::{CauseKind, Cue, EventKind};
use std::collections::BTreeMap;

impl Effect {
    /// Notes in the event what came of it, and names the coins and the items.
    pub(crate) fn give(&self, turn: &mut Turn, event: &mut Event) -> Vec<Message> {
        let before = event.coins.unwrap_or(0);
        coins::earn(turn, self.coins.into(), Source::Gifts, event);
        let paid = event.coins.unwrap_or(0).abs_diff(before);
        let mut given = Vec::from_iter((paid > 0).then(|| Coins::new(paid).to_message()));
        let library = turn.world.library;
        for same in self.items.chunk_by(|one, other| one == other) {
            let count = same.len() as u32;
            if let Some(item) = library.item(&same[0])
                && turn.game.receive(turn.rules, item, count)
            {
                given.push(counted(item, count));
                event.gifts.extend(item.is_unique().then(|| item.memento()));
            }
        }
        for dish in self.recipes.iter().filter_map(|id| library.dish(id)) {
            if turn.rules.making.is_some() && !turn.scene().whole().knows(dish) {
                turn.note_a_first(First::Recipe, &dish.id);
                given.push(message!("kitchen-recipe-for", dish = library.item_name(&dish.id)));
                event.gifts.extend(library.item(&dish.id).map(Item::memento));
            }
        }

        turn.game.progress.flags.extend(self.flags.iter().cloned());
        levels::gain_experience(turn, self.experience.into());
        let cause = Cause::new(CauseKind::Chance, message!("cause-little-things"));
        event.changes.extend(turn.apply(&self.changes, &cause));
        given
    }
}

/// An entry in a list of things.
pub(crate) fn counted(item: impl ToMessage, count: u32) -> Message {
    if count == 1 { item.to_message() } else { message!("count-in-a-list", item, count) }
}

/// A sentence of its own, to follow a story.
pub(crate) fn receipt(library: &Library, finds: &BTreeMap<String, u32>) -> Option<Message> {
    let things = finds.iter().map(|(item, count)| counted(library.item_name(item), *count));
    receipt_for(things.collect())
}

pub(crate) fn receipt_for(things: Vec<Message>) -> Option<Message> {
    (!things.is_empty()).then(|| message!("bag-receipt", things = Message::commas(things)))
}

impl Turn<'_> {
    /// Shows something that the owner has never had before.
    pub fn announce_a_find(&mut self, title: Message, text: Message, item: &Item) {
        let event = Event {
            picture: Some(item.memento().picture),
            cue: Some(Cue::Grow),
            lead: Some(message!("word-sentence", words = title)),
            ..Event::new(EventKind::Discovery, text)
        };
        self.announce_once(format_args!("found:{}", item.id), event);
    }
}
