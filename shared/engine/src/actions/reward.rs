//! Gifts from plugins, within daily caps that they all share.

use crate::{
    Done, Event, GameTurn,
    mechanics::{
        coins::{self, Coins, Source},
        levels,
    },
    refusals::{invalid, not_found},
};
use pocketkin_language::{Message, ToMessage, message, text};
use pocketkin_protocol::{Cue, ErrorCode, EventKind, Refusal, calls::Reward};

const ITEMS_A_DAY: u32 = 3;
const EXPERIENCE_A_DAY: u32 = 30;
const LONGEST_REASON: usize = 80;

/// Rewards exist only where the rules cap them, so that no plugin can win a classic game.
pub fn reward(turn: &mut GameTurn, gift: &Reward, to_message: impl Fn(&str) -> Message) -> Done {
    let capped =
        turn.rules.coins.as_ref().filter(|purse| purse.daily.contains_key(&Source::Plugins));
    capped.ok_or_else(|| turn.rules.lacks("rewards"))?;
    turn.scene().in_play()?;
    let turn = &mut turn.with_pet()?;
    let item = gift
        .item
        .as_ref()
        .map(|item| turn.world.library.find_item(turn.rules, item))
        .transpose()
        .map_err(not_found)?;
    let coins = gift.coins.unwrap_or(0);
    let experience = gift.experience.unwrap_or(0);
    if item.map_or(coins == 0 && experience == 0, |item| !item.is_consumed()) {
        return Err(invalid(message!("reward-what-to-give")));
    }

    let mut done = Event::bare(EventKind::Reward);
    coins::earn(turn, coins.into(), Source::Plugins, &mut done);
    let mut parts =
        Vec::from_iter(done.coins.map(|paid| Coins::new(paid.unsigned_abs()).to_message()));
    if let Some(item) = item.filter(|_| turn.game.today.gifted_items < ITEMS_A_DAY) {
        turn.game.today.gifted_items += 1;
        turn.game.bag.put(turn.rules, &item.id, 1);
        parts.push(message!("count-of-item", count = 1, item));
    }

    let experience =
        experience.min(EXPERIENCE_A_DAY.saturating_sub(turn.game.today.gifted_experience));
    turn.game.today.gifted_experience += experience;
    levels::gain_experience(turn, experience.into());
    parts.extend((experience > 0).then(|| message!("reward-experience", experience)));
    if parts.is_empty() {
        return Err(Refusal::new(ErrorCode::LIMIT, message!("reward-used-up")));
    }

    let name = &turn.pet.name;
    let gifts = Message::and(parts);
    done.text = match gift
        .reason
        .as_ref()
        .map(|reason| reason.chars().take(LONGEST_REASON).collect::<String>())
    {
        Some(reason) => {
            message!("reward-earned-for", name, gifts, reason = to_message(&text::plain(&reason)))
        }
        None => message!("reward-earned", name, gifts),
    };

    done.speech = turn.speak("reward");
    done.cue = Some(Cue::Coin);
    Ok(done)
}
