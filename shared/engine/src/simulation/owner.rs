//! Imaginary owners: when their machine is on, and what they do on a visit.

use crate::{Done, GameScene, GameTurn, actions};
use pocketkin_notation::Span;
use pocketkin_protocol::{Care, ItemKind, Minigame, Standing, Stat};

const DAY: u64 = 24 * 60;
/// Time is counted from 09:00 on a Monday.
const START: u64 = 9 * 60;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Owner {
    /// The machine is on, and nobody comes.
    None,
    /// On from Monday to Friday, 9 to 18, with three visits.
    Workday,
    /// On from 23:00 to midnight, with one visit.
    Evenings,
    /// Always on, with a visit every two hours by day and whenever there is a warning.
    Devoted,
    /// On from 08:00 to 22:30, with three visits and two outings. It spends what it earns.
    Keen,
}

pub struct Routine {
    pub machine_on: bool,
    /// When the machine is next switched, or the next visit falls.
    pub until: Span,
}

impl Owner {
    /// The minutes of a day between which the machine is on, and those of the visits.
    fn day(self, day: u64) -> ([u64; 2], &'static [u64]) {
        match self {
            Self::None => ([0, DAY], &[]),
            Self::Workday if day % 7 >= 5 => ([0, 0], &[]),
            Self::Workday => ([9 * 60, 18 * 60], &[9 * 60 + 10, 13 * 60, 17 * 60 + 30]),
            Self::Keen => ([8 * 60, 22 * 60 + 30], &[9 * 60 + 10, 13 * 60, 19 * 60 + 30]),
            Self::Evenings => ([23 * 60, DAY], &[23 * 60 + 10]),
            Self::Devoted => ([0, DAY], &[480, 600, 720, 840, 960, 1080, 1200, 1320]),
        }
    }

    pub fn at(self, elapsed: Span) -> Routine {
        let minutes = elapsed.periods(Span::minutes(1)) + START;
        let day = minutes / DAY;
        let minute = minutes % DAY;
        let ([on, off], visits) = self.day(day);
        let next = [on, off]
            .iter()
            .chain(visits)
            .copied()
            .filter(|edge| *edge > minute)
            .min()
            .unwrap_or(DAY);
        Routine {
            machine_on: (on..off).contains(&minute),
            until: Span::minutes(day * DAY + next - START),
        }
    }

    /// What it does at a visit besides care. A working owner keeps to care where there are no places.
    pub fn enjoy(self, elapsed: Span, turn: &mut GameTurn) {
        let minutes = elapsed.periods(Span::minutes(1)) + START;
        let outing = match (self, minutes % DAY / 60) {
            (Self::Workday, _) if turn.rules.places.is_none() => return,
            (Self::Workday, 13) if minutes / DAY % 7 == 4 => Some(50),
            (Self::Workday, 13) | (Self::Keen, 9) => Some(25),
            (Self::Keen, 13) => Some(50),
            (Self::Workday | Self::Keen, _) => None,
            _ => return,
        };
        super::homesteading::potter(turn, minutes % DAY / 60 == 9);
        super::pastimes::enjoy(turn, outing.map(Span::minutes));
    }

    pub fn visits(self, elapsed: Span, scene: &GameScene) -> bool {
        let whole = elapsed.periods(Span::minutes(1));
        let planned = Span::minutes(whole) == elapsed
            && self.day((whole + START) / DAY).1.contains(&((whole + START) % DAY));
        let called =
            || self == Self::Devoted && !scene.calendar.night && !scene.pet_warnings().is_empty();
        scene.is_running() && (planned || called())
    }
}

/// Does a thing if it can be done, and says whether it was.
pub fn attempt(turn: &mut GameTurn, deed: impl FnOnce(&mut GameTurn) -> Done) -> bool {
    let done = deed(turn).map(|done| turn.emit(done)).is_ok();
    turn.settle();
    done
}

fn give(turn: &mut GameTurn, care: Care) {
    if !attempt(turn, |turn| actions::care(turn, care, None))
        && care == Care::Feed
        && let Some(scene) = turn.scene().with_pet()
        && scene.meal_from_bag().is_err()
    {
        let items = turn.scene().items().unwrap_or_default();
        let own = |item: &&pocketkin_protocol::Item| {
            !turn.rules.is_picky() || item.id == scene.species.food_item
        };
        let mut foods = items
            .iter()
            .filter(|item| item.kind == ItemKind::Food)
            .filter(own)
            .collect::<Vec<_>>()
            .into_iter();
        if foods.any(|food| attempt(turn, |turn| actions::buy(turn, &food.id, 1))) {
            attempt(turn, |turn| actions::care(turn, care, None));
        }
    }
}

/// A couple of minutes of sensible care.
pub fn visit(turn: &mut GameTurn) {
    let rules = turn.rules;
    for (stat, scale) in rules.stats.iter() {
        let enough = |turn: &GameTurn| {
            turn.pet.as_ref().is_none_or(|pet| match stat {
                Stat::Energy | Stat::Health => scale.standing(pet.stat(stat)) == Standing::Fine,
                _ => pet.stat(stat) >= scale.max.percent(65),
            })
        };
        for care in std::iter::repeat_n(scale.remedy, 3).flatten() {
            if !enough(turn) {
                give(turn, care);
            }
        }
    }

    for care in turn.scene().pet_warnings().iter().filter_map(|warning| warning.action) {
        give(turn, care);
    }
    attempt(turn, actions::greet);
    give(turn, Care::Cuddle);
    if !attempt(turn, |turn| actions::play(turn, &actions::a_move(Minigame::Rps, Some("rock")))) {
        give(turn, Care::Play);
    }
}
