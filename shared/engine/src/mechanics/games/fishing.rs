//! Which fish are in the water, and the collection of those that have been caught.
//!
//! A *stranger* is a kind that has never been caught. One a day turns up, if there is one to.

use super::skill::Layout;
use crate::{
    Event, GameScene, Place,
    content::fish::Fish,
    refusals::not_now,
    state::{dice::Dice, firsts::First},
    turn::Turn,
};
use pocketkin_language::{Message, message, render};
use pocketkin_protocol::{Memento, Refusal, Water, build};
use pocketkin_skill::Fishing;

/// A stranger swims in the first shoal from each of these on that has room at its depth.
const STRANGERS_SHOALS: [u32; 3] = [2, 6, 9];
/// A rare fish that has been caught comes back this much less often than others.
const RARE_ONE_IN: u64 = 6;

impl<'a> GameScene<'a> {
    fn is_about(&self, fish: &Fish) -> bool {
        fish.when.as_ref().is_none_or(|when| when.holds_in(self))
    }

    fn fish_of(self, place: &str) -> impl Iterator<Item = &'a Fish> {
        self.world.library.all_fish().filter(move |fish| fish.waters.iter().any(|it| it == place))
    }

    pub(crate) fn stranger_at(self, place: &str) -> Option<&'a Fish> {
        if self.game.today.new_fish > 0 {
            return None;
        }
        let may_come = |fish: &&Fish| {
            (!fish.rare || self.is_due_a_rarity())
                && !self.has_had(First::Fish, &fish.id)
                && self.is_about(fish)
        };
        // One that is about only for a while comes before one that always is.
        self.fish_of(place).filter(may_come).min_by_key(|fish| (fish.rare, fish.when.is_none()))
    }

    pub(crate) fn open_waters(self) -> impl Iterator<Item = &'a Place> {
        let places = self.world.library.places().into_iter();
        places.filter(move |place| self.is_open(place) && self.fish_of(&place.id).next().is_some())
    }

    pub(crate) fn fish_page(&self, fish: &Fish) -> Memento {
        let known = self.has_had(First::Fish, &fish.id);
        let places = Message::or(fish.waters.iter().map(|id| self.destination(id).name));
        let when = fish.when.as_deref();
        let whereabouts = match (when.and_then(|it| it.season), when.and_then(|it| it.light)) {
            _ if fish.rare => render!("fish-rarely", places),
            (Some(time), _) => render!("fish-at-a-time", places, time),
            (_, Some(time)) => render!("fish-at-a-time", places, time),
            _ => render!("fish-always", places),
        };

        let mut page = build!(Memento {
            id: fish.id.clone(),
            name: fish.name.to_string(),
            picture: fish.picture(),
            known
        });
        if known {
            page.description = self.fill(&fish.description).to_string();
            page.notes = vec![
                whereabouts,
                render!("fish-longest", length = self.game.progress.catches.of(&fish.id)),
            ];
        } else {
            page.description = whereabouts;
        }
        page
    }

    pub fn waters(&self) -> Result<Vec<Water>, Refusal> {
        self.standings(pocketkin_protocol::Minigame::Fishing)?;
        let water = |place: &Place| {
            build!(Water {
                place: place.destination(),
                stranger: self.stranger_at(&place.id).is_some(),
                fish: self.fish_of(&place.id).map(|fish| self.fish_page(fish)).collect(),
            })
        };
        Ok(self.open_waters().map(water).collect())
    }
}

/// Chooses the water, if the owner has not, and the kind of each fish on the course.
pub(super) fn stock(turn: &mut Turn, layout: &mut Layout) -> Result<(), Refusal> {
    let scene = turn.scene().whole();
    let mut dice = Dice::new(layout.seed.into());
    let waters: Vec<_> = scene.open_waters().map(|place| &place.id).collect();
    let place = match &layout.place {
        Some(wanted) => waters.iter().find(|id| **id == wanted),
        None => waters.iter().find(|id| scene.stranger_at(id).is_some()).or(dice.pick(&waters)),
    };
    let place = *place.ok_or_else(|| not_now(message!("fish-none-there")))?;

    let mut locals: Vec<_> = scene.fish_of(place).filter(|fish| scene.is_about(fish)).collect();
    if locals.is_empty() {
        return Err(not_now(message!("fish-none-there")));
    }
    locals.sort_by_key(|fish| (fish.rare, fish.when.is_some()));

    let stranger = scene.stranger_at(place);
    let mut strangers_shoals = STRANGERS_SHOALS.into_iter().peekable();
    for swimmer in Fishing::new(&layout.bare_course()).fish.iter() {
        let is_at_its_depth = |fish: &&Fish| fish.depth as usize == swimmer.lane;
        let mut at_its_depth = locals.iter().copied().filter(is_at_its_depth);
        let known = at_its_depth.clone().filter(|fish| scene.has_had(First::Fish, &fish.id));
        let known: Vec<_> =
            known.map(|fish| (fish, if fish.rare { 1 } else { RARE_ONE_IN })).collect();

        let stranger = stranger
            .filter(is_at_its_depth)
            .filter(|_| strangers_shoals.next_if(|from| *from <= swimmer.shoal).is_some());
        // In a new water, the commonest are all strangers.
        let kind = stranger.or_else(|| dice.pick_by_weight(&known)).or_else(|| at_its_depth.next());
        layout.fish.push(kind.unwrap_or(locals[0]).id.clone());
    }
    layout.place = Some(place.clone());
    Ok(())
}

/// Each fish that was landed is measured, and put back.
pub(super) fn measure(turn: &mut Turn, layout: &Layout, landed: &[usize], done: &mut Event) {
    let library = turn.world.library;
    let mut record = None;
    for fish in landed.iter().filter_map(|index| library.fish(layout.fish.get(*index)?)) {
        // The least of three, so that a long one is worth the telling.
        let [least, most] = fish.length.map(u64::from);
        let length =
            (0..3).map(|_| turn.game.dice.between(least, most)).min().unwrap_or(least) as u32;
        let is_the_longest = turn.game.progress.catches.raise(&fish.id, length);

        if turn.note_a_first(First::Fish, &fish.id) {
            turn.game.today.new_fish = turn.game.today.new_fish.saturating_add(1);
            if fish.rare {
                turn.game.progress.last_rarity = turn.game.now;
            }
            done.text.add_sentence(message!("fish-new", fish = fish.name));
            done.gifts.push(turn.scene().whole().fish_page(fish));
        } else if is_the_longest && done.gifts.iter().all(|new| new.id != fish.id) {
            record = Some(message!("fish-record", fish = fish.name, length));
        }
    }
    if let Some(record) = record {
        done.text.add_sentence(record);
    }
}
