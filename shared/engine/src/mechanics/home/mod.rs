//! `[home]`: a room that the owner furnishes, and further areas to save for.

mod arranging;
mod outside;
mod spacing;

pub use arranging::{place_piece, remove_piece};
pub use outside::put_piece_out;

use crate::{
    Event, GameScene, OnceId,
    mechanics::Mechanic,
    mechanics::rules::Checker,
    merging::{merges, rules::*},
    state::is_default,
    turn::Turn,
};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{Cue, EventKind, Status};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The id of the area that every home has.
pub const ROOM: &str = "room";

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HomeRules {
    /// What stands in the room at first.
    #[serde(default)]
    pub start_with: Vec<FirstPiece>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FirstPiece {
    pub item: String,
    #[serde(default)]
    at: [i16; 2],
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Furnishings {
    /// Those that have been bought, by the ids of their items.
    pub areas: Vec<String>,
    /// By the id of the item, which is then not in the bag.
    pub placed: BTreeMap<String, Spot>,
    /// The pieces that are out on the desktop too.
    #[serde(skip_serializing_if = "is_default")]
    pub out: BTreeSet<String>,
}

merges!(Furnishings { areas: Union, placed: Each<Latest>, out: Union });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spot {
    pub area: String,
    pub x: i16,
    pub y: i16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flipped: bool,
}

impl Furnishings {
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.areas.iter().chain(self.placed.keys())
    }

    pub fn pieces(&self) -> impl Iterator<Item = &String> {
        self.placed.keys()
    }

    pub fn has(&self, item: &str) -> bool {
        self.placed.contains_key(item) || self.areas.iter().any(|it| it == item)
    }
}

impl GameScene<'_> {
    pub(crate) fn is_placed(&self, item: &str) -> bool {
        self.game.home.as_ref().is_some_and(|home| home.placed.contains_key(item))
    }
}

/// Tells of each set that has come into the shop.
fn announce_sets(turn: &mut Turn) {
    let mut fresh = BTreeMap::new();
    let scene = turn.scene().whole();
    for item in turn.world.library.furniture().filter(|it| it.price.is_some()) {
        let (Some(furnishing), Some(opens)) = (&item.furnishing, &item.opens) else { continue };
        if !scene.game.progress.sets.contains(&furnishing.set) && opens.holds_in(&scene) {
            let dearest = fresh.entry(furnishing.set.clone()).or_insert(item);
            *dearest = std::cmp::max_by_key(*dearest, item, |it| it.price);
        }
    }
    let Some(showpiece) = fresh.values().next().copied() else { return };
    let sets = Message::and(fresh.keys().map(|it| Message::line(it)));
    let what = format!("sets:{}", Vec::from_iter(fresh.keys().map(String::as_str)).join(","));
    turn.game.progress.sets.extend(fresh.into_keys());
    let event = Event {
        title: Some(message!("home-new-in-the-shop")),
        picture: showpiece.picture.clone(),
        cue: Some(Cue::Joy),
        ..Event::new(EventKind::Opened, message!("home-set-opened", sets))
    };
    turn.announce_once(what, event);
}

impl Mechanic for HomeRules {
    fn check(&self, check: &mut Checker) {
        check.require(
            check.rules.shop.is_some(),
            "home",
            message!("rules-needs-section", section = "shop"),
        );
    }

    /// Not only as a game begins, since an older one moves in too.
    fn settle(&self, turn: &mut Turn) {
        if turn.game.home.is_none() {
            let place = |FirstPiece { item, at: [x, y] }: &FirstPiece| {
                (item.clone(), Spot { area: ROOM.into(), x: *x, y: *y, flipped: false })
            };
            let placed = self.start_with.iter().map(place).collect();
            turn.once(OnceId::named("home"), |turn| {
                turn.game.home = Some(Furnishings { placed, ..Furnishings::default() });
            });
        }
    }

    fn open_up(&self, turn: &mut Turn) {
        announce_sets(turn);
    }

    fn show(&self, _: &GameScene, status: &mut Status) {
        status.home = true;
    }
}

/// What went on at home while the owner was away, under rules that have a home.
pub(crate) fn meanwhile(turn: &mut Turn) -> Option<Message> {
    turn.rules.home.as_ref()?;
    if let Some(visitor) = turn.scene().whole().caller() {
        return Some(message!("visitor-waits", visitor = visitor.name));
    }
    let told = turn.game.absence.as_ref()?.meanwhile.clone();
    let news = told.or_else(|| {
        // By the date and not by the dice, so that an absence changes no luck.
        let day = turn.calendar.date.day_of_year() as usize;
        let others = &turn.game.household.resting;
        match day
            .checked_rem(2 * others.len())
            .and_then(|index| others.get(index / 2).filter(|_| index % 2 == 0))
        {
            Some(other) => {
                let other = other.name.clone();
                Some(turn.pick_message("together-")?.with("other", &other))
            }
            None => turn.pick_message("meanwhile-"),
        }
    });
    turn.game.absence.as_mut()?.meanwhile.clone_from(&news);
    news
}
