//! Cheats, the mark that they leave, and the name that brings one.

use super::{coins::Coins, stats::cause};
use crate::{Done, Game, Pet, Points, Turn, invalid, not_found, timers::Timer, turn::event};
use pocketkin_protocol::{CauseKind, ErrorCode, Event, EventKind, Refusal, Stat};

const PHRASE: &str = "AXE SOFTWARE, HOW NICE IT IS";

impl Turn<'_> {
    fn mark(&mut self, what: String) -> Done {
        if self.game.ending.is_some() {
            self.scene().in_play()?;
        }
        (self.game.cheated, self.visiting) = (true, true);
        Ok(event(EventKind::Action, format!("{what} The save is marked as cheated.")))
    }

    /// A paused game does not settle, so a death must not wait for it to.
    fn marked(&mut self, done: Event) -> Done {
        self.face_death();
        Ok(done)
    }

    pub fn cheat_set(&mut self, stat: Stat, value: f64) -> Done {
        let bounds = self.rules.bounds(stat).ok_or_else(|| self.rules.lacks(stat))?;
        let value = Points::try_from(value).ok().filter(|value| bounds.contains(value));
        let value = value.ok_or_else(|| {
            invalid(format!("{stat} is from {} to {}", bounds.start(), bounds.end()))
        })?;
        let mut done = self.mark(format!("Set {stat} to {value}."))?;
        done.changes.extend(self.set_stat(stat, value, &cause(CauseKind::Cheat, "cheat")));
        self.marked(done)
    }

    pub fn cheat_pet(&mut self, age: Option<f64>, strength: Option<u8>) -> Done {
        let mut set = vec![];
        if let Some(age) = age {
            self.rules.age.as_ref().ok_or_else(|| self.rules.lacks("age"))?;
            let age = Points::try_from(age).ok().filter(|age| *age >= Points::ZERO);
            self.game.pet.age = age.ok_or_else(|| invalid("an age is from 0 to 1,000,000,000"))?;
            set.push(format!("age to {}", self.game.pet.age));
        }
        match strength {
            Some(11..) => return Err(invalid("strength is from 0 to 10")),
            Some(strength) => {
                self.game.pet.strength = strength;
                set.push(format!("strength to {strength}"));
            }
            None if set.is_empty() => return Err(invalid("give an age or a strength")),
            None => {}
        }
        self.mark(format!("Set {}.", set.join(" and ")))
    }

    pub fn cheat_all(&mut self, good: bool) -> Done {
        let mut done =
            self.mark(format!("Everything is at its {}.", if good { "best" } else { "worst" }))?;
        for (stat, scale) in self.rules.stats.iter() {
            let best =
                self.scene().ideal_weight().filter(|_| stat == Stat::Weight).unwrap_or(scale.max);
            done.changes.extend(self.set_stat(
                stat,
                if good { best } else { scale.min },
                &cause(CauseKind::Cheat, "cheat"),
            ));
        }
        if good {
            self.game.pet.timers.clear(Timer::Recover);
        }
        self.marked(done)
    }

    pub fn cheat_coins(&mut self, coins: u64) -> Done {
        self.rules.coins.as_ref().ok_or_else(|| self.rules.lacks("coins"))?;
        self.game.coins = Coins::new(coins);
        self.mark(format!("You have {}.", self.game.coins))
    }

    pub fn cheat_give(&mut self, item: &str, count: u32) -> Done {
        self.rules.shop.as_ref().ok_or_else(|| self.rules.lacks("items"))?;
        let item = {
            // Of several items with one name, the one that the pet has a use for.
            let own = self.species.supplies().filter_map(|id| self.world.library.item(id));
            let own = pocketkin_notation::names::find(
                "item",
                item,
                own.map(|it| (it.id.as_str(), it.name.as_str())),
            );
            self.world
                .library
                .find_item(item)
                .or_else(|why| self.world.library.find_item(own.map_err(|_| why)?))
                .map_err(not_found)?
        };
        self.check_room(&item.id, count)?;
        self.put_in_bag(&item.id, count);
        self.mark(format!("{count} × {} appeared in the bag.", item.name))
    }

    pub fn rename(&mut self, name: &str, answer: Option<bool>) -> Done {
        if name == PHRASE {
            let question = "Isn't it just? Yes for the good cheat, no for the bad one.";
            return self
                .cheat_all(answer.ok_or_else(|| Refusal::new(ErrorCode::QUESTION, question))?);
        }
        Pet::check_name(name).map_err(invalid)?;
        let old = std::mem::replace(&mut self.game.pet.name, name.trim().to_owned());
        Ok(event(EventKind::Action, format!("{old} is now called {}.", self.game.pet.name)))
    }
}

impl Game {
    /// Removes the mark, and changes nothing else. Says whether there was one.
    pub fn remove_mark(&mut self) -> bool {
        std::mem::take(&mut self.cheated)
    }
}
