//! Cheats, and the mark that they leave.

use crate::{
    Done, Event, Game, GameTurn, Points, Species,
    event::Cause,
    mechanics::{coins::Coins, death},
    refusals::{invalid, no_pet, not_found, not_offered},
    state::timers::Timer,
};
use pocketkin_language::{Message, message};
use pocketkin_notation::names;
use pocketkin_protocol::{CauseKind, EventKind, Stat};

fn mark(turn: &mut GameTurn, what: Message) -> Done {
    if turn.game.ending.is_some() {
        turn.scene().in_play()?;
    }
    turn.game.cheated = true;
    turn.log.visiting = true;
    Ok(Event::new(EventKind::Action, message!("cheat-marked", what)))
}

fn set_stats(turn: &mut GameTurn, what: Message, values: Vec<(Stat, Points)>) -> Done {
    let mut done = mark(turn, what)?;
    let turn = &mut turn.with_pet()?;
    let cause = Cause::new(CauseKind::Cheat, message!("cause-cheat"));
    done.changes =
        values.into_iter().filter_map(|(stat, value)| turn.set_stat(stat, value, &cause)).collect();
    // A paused game does not settle, so a death must not wait for it to.
    death::face_death(turn);
    Ok(done)
}

pub fn cheat_set(turn: &mut GameTurn, stat: Stat, value: f64) -> Done {
    let lacking = || not_offered(message!("lacks-stat", rules = turn.rules, stat));
    let bounds = turn.rules.bounds(stat).ok_or_else(lacking)?;
    let Some(value) = Points::try_from(value).ok().filter(|value| bounds.contains(value)) else {
        return Err(invalid(message!(
            "cheat-stat-range",
            stat,
            least = bounds.start(),
            most = bounds.end()
        )));
    };
    set_stats(turn, message!("cheat-set-stat", stat, value), vec![(stat, value)])
}

pub fn cheat_pet(turn: &mut GameTurn, age: Option<f64>, strength: Option<u8>) -> Done {
    let pet = turn.pet.as_mut().ok_or_else(no_pet)?;
    let mut set = vec![];
    if let Some(age) = age {
        turn.rules.age.as_ref().ok_or_else(|| turn.rules.lacks("age"))?;
        let age = Points::try_from(age).ok().filter(|age| *age >= Points::ZERO);
        pet.age = age.ok_or_else(|| invalid(message!("cheat-age-range")))?;
        set.push(message!("cheat-age", age = pet.age));
    }
    match strength {
        Some(11..) => return Err(invalid(message!("cheat-strength-range"))),
        Some(strength) => {
            pet.strength = strength;
            set.push(message!("cheat-strength", strength));
        }
        None if set.is_empty() => return Err(invalid(message!("cheat-nothing-given"))),
        None => {}
    }
    mark(turn, message!("cheat-set", what = Message::and(set)))
}

pub fn cheat_all(turn: &mut GameTurn, good: bool) -> Done {
    let ideal_weight = turn.scene().with_pet().and_then(|scene| scene.ideal_weight());
    let values = turn.rules.stats.iter().map(|(stat, scale)| {
        let best = ideal_weight.filter(|_| stat == Stat::Weight).unwrap_or(scale.max);
        (stat, if good { best } else { scale.min })
    });
    if !good {
        return set_stats(turn, message!("cheat-worst"), values.collect());
    }
    turn.with_pet()?.pet.timers.clear(Timer::Recover);
    set_stats(turn, message!("cheat-best"), values.collect())
}

pub fn cheat_coins(turn: &mut GameTurn, coins: u64) -> Done {
    turn.rules.coins.as_ref().ok_or_else(|| turn.rules.lacks("coins"))?;
    turn.game.coins = Coins::new(coins);
    mark(turn, message!("cheat-coins", coins = turn.game.coins))
}

pub fn cheat_give(turn: &mut GameTurn, wanted: &str, count: u32) -> Done {
    turn.rules.shop.as_ref().ok_or_else(|| turn.rules.lacks("items"))?;
    let library = turn.world.library;
    // Of several items with one name, the one that the pet has a use for.
    let species = turn.pet.as_ref().and_then(|pet| library.species(&pet.species));
    let own = species.into_iter().flat_map(Species::supplies).filter_map(|id| library.item(id));
    let own = names::find("item", wanted, own.map(|it| (it.id.as_str(), it)));
    let item = library
        .find_item(turn.rules, wanted)
        .or_else(|why| library.find_item(turn.rules, own.map_err(|_| why)?))
        .map_err(not_found)?;
    turn.game.bag.check_room(&item.id, count)?;
    turn.game.receive(turn.rules, item, count);
    mark(turn, message!("cheat-give", count, item))
}

impl Game {
    /// Removes the mark, and changes nothing else. Says whether there was one.
    pub fn remove_mark(&mut self) -> bool {
        std::mem::take(&mut self.state.cheated)
    }
}
