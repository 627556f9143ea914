//! Gifts from plugins, within daily caps that they all share.

use super::coins::{Coins, Source};
use crate::{Done, Turn, invalid, not_found, turn::event};
use pocketkin_notation::text;
use pocketkin_protocol::{Cue, ErrorCode, EventKind, Refusal, calls::Reward};

const ITEMS_A_DAY: u32 = 3;
const EXPERIENCE_A_DAY: u32 = 30;
const LONGEST_REASON: usize = 80;

impl Turn<'_> {
    /// Rewards exist only where the rules cap them, so that no plugin can win a classic game.
    pub fn reward(&mut self, gift: &Reward) -> Done {
        let capped =
            self.rules.coins.as_ref().filter(|purse| purse.daily.contains_key(&Source::Plugins));
        capped.ok_or_else(|| self.rules.lacks("rewards"))?;
        self.scene().in_play()?;
        let item = gift
            .item
            .as_ref()
            .map(|item| self.world.library.find_item(item))
            .transpose()
            .map_err(not_found)?;
        let (coins, experience) = (gift.coins.unwrap_or(0), gift.experience.unwrap_or(0));
        if item.map_or(coins == 0 && experience == 0, |item| !item.is_consumed()) {
            return Err(invalid("give coins, experience, or one food, treat, toy or medicine"));
        }
        let mut done = event(EventKind::Reward, "");
        self.earn(coins.into(), Source::Plugins, &mut done);
        let mut parts =
            Vec::from_iter(done.coins.map(|paid| Coins::new(paid.unsigned_abs()).to_string()));
        if let Some(item) = item.filter(|_| self.game.today.gifted_items < ITEMS_A_DAY) {
            self.game.today.gifted_items += 1;
            self.put_in_bag(&item.id, 1);
            parts.push(format!("1 × {}", item.name));
        }
        let experience =
            experience.min(EXPERIENCE_A_DAY.saturating_sub(self.game.today.gifted_experience));
        self.game.today.gifted_experience += experience;
        self.gain_experience(experience.into());
        parts.extend((experience > 0).then(|| format!("{experience} experience")));
        if parts.is_empty() {
            return Err(Refusal::new(ErrorCode::LIMIT, "today's rewards of that kind are used up"));
        }
        let reason = gift
            .reason
            .iter()
            .flat_map(|reason| " for ".chars().chain(reason.chars().take(LONGEST_REASON)));
        done.text = text::plain(&format!(
            "{} earned {}{}.",
            self.game.pet.name,
            text::list(parts, "and"),
            reason.collect::<String>()
        ));
        (done.speech, done.cue) = (self.speak("reward"), Some(Cue::Coin));
        Ok(done)
    }
}
