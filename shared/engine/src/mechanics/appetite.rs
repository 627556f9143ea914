//! `[appetite]`: a species' own hunger, its favourite food, and what meals do for the bond.

use crate::{
    Done, Event, GameTurn, Points, Rules, Scene,
    event::{Cause, Change},
    mechanics::rules::Checker,
    mechanics::{Mechanic, growth::tally, sleep},
    refusals::not_now,
    state::timers::Timer,
    turn::Turn,
};
use pocketkin_language::{message, render};
use pocketkin_notation::Span;
use pocketkin_protocol::{CauseKind, Cue, EventKind, Pet, Stat};
use serde::Deserialize;

/// At this fullness or less, a pet that may feed itself does.
const FEEDS_ITSELF_AT: i64 = 25;
const BOND_WORDS: [(i64, &str); 5] =
    [(900, "loyal"), (750, "cordial"), (250, "neutral"), (100, "shy"), (1, "awkward")];
/// In their place, under rules with `plain_words`.
const FONDER_WORDS: [(i64, &str); 5] =
    [(900, "devoted"), (700, "close"), (450, "fond"), (280, "friendly"), (1, "new")];

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Appetite {
    /// The species' delays are this many times as long.
    stretch: u32,
    /// The share of the species' losses of bond that count.
    pub loss_percent: u8,
    /// Whether it eats nothing but its own food.
    #[serde(default)]
    picky: bool,
    /// How much of that food comes with a new pet.
    #[serde(default)]
    provisions: u32,
}

impl Appetite {
    fn delay(&self, seconds: u32) -> Span {
        Span::seconds(seconds.into()) * self.stretch.into()
    }
}

impl Mechanic for Appetite {
    fn check(&self, check: &mut Checker) {
        check.stats("appetite", &[Stat::Fullness, Stat::Bond]);
        check.require(
            self.stretch > 0,
            "appetite.stretch",
            message!("rules-at-least-1", key = "stretch"),
        );
    }

    fn settle(&self, turn: &mut Turn) {
        if turn.species.hunger_delay > 0 && turn.species.hunger_decrement > 0 {
            let starving =
                turn.pet.stat(Stat::Fullness) <= Points::ZERO && turn.pet.timers.has(Timer::Hunger);
            let longest = turn.species.hunger_delay.max(if starving {
                turn.species.intimacy.starving_delay
            } else {
                0
            });
            turn.keep_timer(Timer::Hunger, self.delay(longest));
        }
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        let species = turn.species;
        if timer != Timer::Hunger || turn.scene().is_asleep() {
            return;
        }
        let hunger = turn.change(
            Stat::Fullness,
            -Points::whole(species.hunger_decrement),
            &Cause::new(CauseKind::Time, message!("cause-appetite")),
        );

        turn.drifted(hunger);
        let peckish = turn.pet.stat(Stat::Fullness) <= Points::whole(FEEDS_ITSELF_AT);
        if peckish
            && species.auto_feed
            && turn.pet.autofeed
            && turn.game.bag.count(&species.food_item) > 0
        {
            let mut meal = turn.once_now("meal", |turn| eat_favourite(turn, "helped-itself"));
            meal.kind = EventKind::AutoFed;
            meal.audible = false;
            turn.emit(meal);
        }

        if turn.pet.stat(Stat::Fullness) <= Points::ZERO && species.intimacy.starving_delay > 0 {
            let loss = lose_bond(
                turn,
                species.intimacy.starving_decrement,
                &Cause::new(CauseKind::Time, message!("cause-starving")),
            );
            turn.drifted(loss);
            turn.set_timer(Timer::Hunger, self.delay(species.intimacy.starving_delay));
        }
    }

    fn show_pet(&self, scene: &Scene, pet: &mut Pet) {
        pet.autofeed = scene.species.auto_feed.then_some(scene.pet.autofeed);
        if let Some(gauge) = pet.gauges.get_mut(&Stat::Bond) {
            let words = if scene.rules.plain_words { FONDER_WORDS } else { BOND_WORDS };
            gauge.note = words
                .iter()
                .find(|(from, _)| scene.bond() >= *from)
                .map(|(_, word)| render!("gauge-bond-{word}"));
        }
        scene.show_wardrobe(pet);
    }
}

impl Scene<'_> {
    pub(crate) fn bond(&self) -> i64 {
        self.pet.stat(Stat::Bond).floor()
    }
}

impl Rules {
    /// Whether a pet eats nothing but its species' own food.
    pub(crate) fn is_picky(&self) -> bool {
        self.appetite.as_ref().is_some_and(|appetite| appetite.picky)
    }
}

/// Gives a pet that has just hatched its stats, its species' bond and its provisions.
pub(crate) fn welcome_hatchling(turn: &mut Turn) {
    if let Some(appetite) = &turn.rules.appetite {
        turn.pet.stats.insert(Stat::Bond, Points::whole(turn.species.intimacy.initial.max(1)));
        turn.game.bag.put(turn.rules, &turn.species.food_item, appetite.provisions);
    }
    turn.game.household.kept.insert(turn.species.id.clone());
    turn.conform_stats();
    sleep::keep_awake(turn);
}

pub(crate) fn lose_bond(turn: &mut Turn, amount: u32, cause: &Cause) -> Option<Change> {
    let share = turn.rules.appetite.as_ref().map_or(100, |appetite| appetite.loss_percent);
    turn.change(Stat::Bond, -Points::whole(amount).percent(share.into()), cause)
}

fn eat_favourite(turn: &mut Turn, occasion: &str) -> Event {
    let species = turn.species;
    let food = turn.world.library.item_name(&turn.species.food_item);
    let too_full = turn.pet.stat(Stat::Fullness).floor() > 75;
    let (told, said) = if too_full { ("overfed", "overfed") } else { (occasion, "treat") };
    let text = message!("narrator-item-{told}", name = turn.pet.name, item = food);
    let mut meal = turn.narrate_as(EventKind::Action, said, Cue::Eat, text);
    let cause = Cause::new(CauseKind::Item, &food);
    let gain = species.intimacy.feed_increment;
    let loss = species.intimacy.over_feed_decrement;
    let fullness = turn.pet.stat(Stat::Fullness).floor();
    turn.game.bag.take(&species.food_item, 1);
    meal.changes.extend(match fullness {
        ..=10 => turn.change(Stat::Bond, Points::whole(gain / 2), &cause),
        11..=25 => turn.change(Stat::Bond, Points::whole(gain), &cause),
        26..=75 => turn.change(Stat::Bond, Points::whole(u64::from(gain) * 75 / 100), &cause),
        76..=90 => lose_bond(turn, loss / 20, &cause),
        91..=99 => lose_bond(turn, loss / 2, &cause),
        _ => lose_bond(turn, loss, &cause),
    });

    meal.changes.extend(turn.change(
        Stat::Fullness,
        Points::whole(species.food_effectiveness),
        &cause,
    ));
    meal
}

pub(crate) fn feed_favourite(turn: &mut Turn) -> Event {
    let meal = eat_favourite(turn, "favourite");
    turn.visit(None);
    tally(&mut turn.pet.raising.comforts);
    meal
}

pub fn set_autofeed(turn: &mut GameTurn, on: bool) -> Done {
    turn.rules.appetite.as_ref().ok_or_else(|| turn.rules.lacks("autofeed"))?;
    turn.scene().in_play()?;
    let turn = turn.with_pet()?;
    let name = &turn.pet.name;
    let species = turn.species;
    let text = match (on, species.auto_feed) {
        (true, false) => return Err(not_now(message!("refusal-cannot-feed-itself", species))),
        (true, true) => message!(
            "care-autofeed-on",
            name,
            food = turn.world.library.item_name(&species.food_item)
        ),
        (false, _) => message!("care-autofeed-off", name),
    };
    turn.pet.autofeed = on;
    Ok(Event::new(EventKind::Action, text))
}
