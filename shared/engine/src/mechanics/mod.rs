//! The mechanics. Each file holds one: its section of a rules file, its state and its logic. The
//! table at the end gives each its section, and its place in the order of play.

pub mod absence;
pub mod age;
pub mod appetite;
pub mod care;
pub mod chance;
pub mod coins;
mod conditions;
pub mod death;
pub mod discipline;
pub mod drift;
pub mod effects;
pub mod evolution;
pub mod focus;
pub mod forks;
pub mod friends;
pub mod games;
pub mod growth;
pub mod home;
pub mod household;
pub mod illness;
pub mod individuals;
pub mod levels;
pub mod losses;
pub mod making;
pub mod market;
pub mod news;
pub mod outings;
pub mod party;
pub mod places;
pub mod postcards;
pub mod reckoning;
pub mod rules;
pub mod seasons;
pub mod shop;
pub mod sitter;
pub mod sleep;
pub mod stats;
pub mod strength;
pub mod suggestions;
pub mod today;
pub mod visitors;
pub mod wardrobe;
pub mod weight;

use crate::{
    Budget, GameScene, Scene, event::Warning, mechanics::rules::Checker, state::timers::Timer,
    turn::Turn,
};
use pocketkin_notation::Span;
use pocketkin_protocol::{Care, Pet, Status};
use serde::Deserialize;

/// The moments at which a mechanic may act.
pub trait Mechanic {
    /// Says what is wrong with its section.
    fn check(&self, _: &mut Checker) {}

    /// A new game has begun.
    fn begin(&self, _: &mut Turn) {}

    /// Adds its part of the status, which has perhaps no pet.
    fn show(&self, _: &GameScene, _: &mut Status) {}

    /// Adds its part of the pet's status.
    fn show_pet(&self, _: &Scene, _: &mut Pet) {}

    /// Answers the state as it is: arms its timers, notices a threshold. It is called after every
    /// change, so it must do nothing the second time.
    fn settle(&self, _: &mut Turn) {}

    /// How much work one `settle` is, where that depends on the rules file.
    fn effort(&self) -> usize {
        1
    }

    /// A timer, perhaps another mechanic's, is due and has been cleared.
    fn ring(&self, _: &mut Turn, _: Timer) {}

    /// The owner is about to give care, or with `None` to do something else with the pet.
    fn visited(&self, _: &mut Turn, _: Option<Care>) {}

    /// The owner has come by for the first time today, under rules that have growth.
    fn new_day(&self, _: &mut Turn) {}

    /// The owner may have come far enough for something to open.
    fn open_up(&self, _: &mut Turn) {}

    /// An absence has just grown by `gap`, having lasted `before` already.
    fn absent(&self, _: &mut Turn, _before: Span, _gap: Span) {}

    /// Adds what is wrong with the pet.
    fn warn(&self, _: &Scene, _: &mut Vec<Warning>) {}
}

macro_rules! sections {
    ($($section:ident: $mechanic:ty,)+) => {
        #[derive(Debug, Clone, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Rules {
            #[serde(rename = "format")]
            _format: u32,
            pub name: String,
            #[serde(default)]
            pub description: String,
            /// How to play, for a new game to show.
            pub(crate) instructions: Option<String>,
            /// The first pet's species, unless the owner chooses.
            pub species: String,
            pub(crate) stats: stats::Scales,
            pub(crate) attention: Option<Budget>,
            /// Whether the pet makes idle sounds, unless the owner says otherwise.
            #[serde(default)]
            pub chatter: bool,
            /// Whether the bond and the perks are put in a child's words.
            #[serde(default)]
            pub(crate) plain_words: bool,
            $(pub(crate) $section: Option<$mechanic>,)+
        }

        impl Rules {
            /// The mechanics in use, in the order in which they act.
            pub(crate) fn mechanics(&self) -> impl Iterator<Item = &dyn Mechanic> {
                let all = [
                    Some(&today::NewDay as &dyn Mechanic),
                    $(self.$section.as_ref().map(|section| section as &dyn Mechanic),)+
                    Some(&self.stats),
                    Some(&news::SaveNews),
                ];
                all.into_iter().flatten()
            }
        }
    };
}

sections! {
    death: death::Death,
    age: age::Ageing,
    growth: growth::Growth,
    individuals: individuals::Individuals,
    household: household::HouseholdRules,
    strength: strength::Strength,
    weight: weight::Weight,
    discipline: discipline::Discipline,
    illness: illness::Illness,
    losses: losses::Losses,
    reckoning: reckoning::Reckoning,
    levels: levels::Levels,
    chance: chance::Chance,
    coins: coins::Purse,
    shop: shop::Shop,
    games: games::Games,
    sitter: sitter::Sitter,
    appetite: appetite::Appetite,
    outings: outings::Outings,
    evolution: evolution::Evolving,
    home: home::HomeRules,
    places: places::Places,
    postcards: postcards::Postcards,
    visitors: visitors::Visitors,
    seasons: seasons::Seasons,
    wardrobe: wardrobe::Wardrobe,
    market: market::Market,
    focus: focus::Focus,
    making: making::Making,
    forks: forks::Forks,
    party: party::PartyRules,
    suggestions: suggestions::Suggestions,
    drift: drift::Drifts,
    actions: care::Actions,
    sleep: sleep::Sleep,
    absence: absence::AbsenceRules,
}
