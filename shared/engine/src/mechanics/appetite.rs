//! `[appetite]`: a species' own hunger, its favourite food, and what meals do for the bond.

use super::{Mechanic, growth::tally, stats::cause};
use crate::{Done, Points, Scene, Turn, not_now, rules::Checker, timers::Timer, turn::event};
use pocketkin_notation::Span;
use pocketkin_protocol::*;
use serde::Deserialize;

/// At this fullness or less, a pet that may feed itself does.
const FEEDS_ITSELF_AT: i64 = 25;
const BOND_WORDS: [(i64, &str); 5] =
    [(900, "loyal"), (750, "cordial"), (250, "neutral"), (100, "shy"), (1, "awkward")];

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
        check.require(self.stretch > 0, "appetite.stretch", "`stretch` must be at least 1");
    }

    fn settle(&self, turn: &mut Turn) {
        if turn.species.hunger_delay > 0 && turn.species.hunger_decrement > 0 {
            let starving = turn.game.pet.stat(Stat::Fullness) <= Points::ZERO
                && turn.game.pet.timers.has(Timer::Hunger);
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
            &cause(CauseKind::Time, "its appetite"),
        );
        turn.drifted(Vec::from_iter(hunger));
        let peckish = turn.game.pet.stat(Stat::Fullness) <= Points::whole(FEEDS_ITSELF_AT);
        if peckish
            && species.auto_feed
            && turn.game.pet.autofeed
            && turn.scene().owned(&species.food_item) > 0
        {
            let mut meal = turn.eat_favourite("helped-itself");
            (meal.kind, meal.audible) = (EventKind::AutoFed, false);
            turn.emit(meal);
        }
        if turn.game.pet.stat(Stat::Fullness) <= Points::ZERO && species.intimacy.starving_delay > 0
        {
            let loss = turn.lose_bond(
                species.intimacy.starving_decrement,
                &cause(CauseKind::Time, "starving"),
            );
            turn.drifted(Vec::from_iter(loss));
            turn.set_timer(Timer::Hunger, self.delay(species.intimacy.starving_delay));
        }
    }

    fn show(&self, scene: &Scene, _: &mut Status, pet: &mut Pet) {
        pet.autofeed = scene.species.auto_feed.then_some(scene.pet.autofeed);
        if let Some(gauge) = pet.gauges.get_mut(&Stat::Bond) {
            gauge.note = BOND_WORDS
                .iter()
                .find(|(from, _)| scene.bond() >= *from)
                .map(|(_, word)| (*word).to_owned());
        }
        scene.show_wardrobe(pet);
    }
}

impl Scene<'_> {
    pub(crate) fn bond(&self) -> i64 {
        self.pet.stat(Stat::Bond).floor()
    }

    pub(crate) fn eats_only_its_own_food(&self) -> bool {
        self.rules.appetite.as_ref().is_some_and(|appetite| appetite.picky)
    }
}

impl Turn<'_> {
    /// Gives a pet that has just hatched its stats, its species' bond and its provisions.
    pub(crate) fn welcome_hatchling(&mut self) {
        if let Some(appetite) = &self.rules.appetite {
            self.game
                .pet
                .stats
                .insert(Stat::Bond, Points::whole(self.species.intimacy.initial.max(1)));
            self.put_in_bag(&self.species.food_item, appetite.provisions);
        }
        self.game.household.kept.insert(self.species.id.clone());
        self.conform_stats();
        self.keep_awake();
    }

    pub(crate) fn lose_bond(&mut self, amount: u32, cause: &Cause) -> Option<Change> {
        let share = self.rules.appetite.as_ref().map_or(100, |appetite| appetite.loss_percent);
        self.change(Stat::Bond, -Points::whole(amount).percent(share.into()), cause)
    }

    fn eat_favourite(&mut self, occasion: &str) -> Event {
        let (species, food) = (self.species, self.world.library.item_name(&self.species.food_item));
        let too_full = self.game.pet.stat(Stat::Fullness).floor() > 75;
        let mut meal =
            self.narrate(EventKind::Action, if too_full { "overfed" } else { "treat" }, Cue::Eat);
        let cause = cause(CauseKind::Item, &food);
        let (gain, loss) = (species.intimacy.feed_increment, species.intimacy.over_feed_decrement);
        let fullness = self.game.pet.stat(Stat::Fullness).floor();
        meal.text = self.scene().tell_with(
            "item",
            if too_full { "overfed" } else { occasion },
            &[("item", &food)],
        );
        self.take_from_bag(&species.food_item, 1);
        meal.changes.extend(match fullness {
            ..=10 => self.change(Stat::Bond, Points::whole(gain / 2), &cause),
            11..=25 => self.change(Stat::Bond, Points::whole(gain), &cause),
            26..=75 => self.change(Stat::Bond, Points::whole(u64::from(gain) * 75 / 100), &cause),
            76..=90 => self.lose_bond(loss / 20, &cause),
            91..=99 => self.lose_bond(loss / 2, &cause),
            _ => self.lose_bond(loss, &cause),
        });
        meal.changes.extend(self.change(
            Stat::Fullness,
            Points::whole(species.food_effectiveness),
            &cause,
        ));
        meal
    }

    pub(crate) fn feed_favourite(&mut self) -> Done {
        let meal = self.eat_favourite("favourite");
        self.visit(None);
        tally(&mut self.game.pet.raising.comforts);
        Ok(meal)
    }

    pub fn set_autofeed(&mut self, on: bool) -> Done {
        self.rules.appetite.as_ref().ok_or_else(|| self.rules.lacks("auto-feed"))?;
        self.scene().in_play()?;
        let (name, food) =
            (&self.game.pet.name, self.world.library.item_name(&self.species.food_item));
        let text = match (on, self.species.auto_feed) {
            (true, false) => {
                return Err(not_now(format!(
                    "the species {} cannot feed itself",
                    self.species.name
                )));
            }
            (true, true) => format!("{name} will take {food} from the bag when hungry."),
            (false, _) => format!("{name} will wait to be fed."),
        };
        self.game.pet.autofeed = on;
        Ok(event(EventKind::Action, text))
    }
}
