//! Gives the owner what a chapter, a visitor or a festival brings.

use crate::{
    Event,
    content::effect::Effect,
    event::Cause,
    mechanics::{
        coins::{self, Coins, Source},
        levels,
    },
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_protocol::CauseKind;

impl Effect {
    /// Notes in the event what came of it, and names the coins and the items.
    pub(crate) fn give(&self, turn: &mut Turn, event: &mut Event) -> Vec<Message> {
        let before = event.coins.unwrap_or(0);
        coins::earn(turn, self.coins.into(), Source::Gifts, event);
        let paid = event.coins.unwrap_or(0).abs_diff(before);
        let mut given = Vec::from_iter((paid > 0).then(|| Coins::new(paid).to_message()));
        for item in self.items.iter().filter_map(|id| turn.world.library.item(id)) {
            if turn.game.receive(turn.rules, item, 1) {
                given.push(item.to_message());
                event.gifts.extend(item.is_unique().then(|| item.memento()));
            }
        }
        turn.game.progress.flags.extend(self.flags.iter().cloned());
        levels::gain_experience(turn, self.experience.into());
        let cause = Cause::new(CauseKind::Chance, message!("cause-little-things"));
        event.changes.extend(turn.apply(&self.changes, &cause));
        given
    }
}
