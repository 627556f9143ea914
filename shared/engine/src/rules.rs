//! A rule set: a name, and a section for each mechanic that it uses.

use crate::{Budget, mechanics::*, world::Period};
use pocketkin_notation::{Fault, Span, TomlFile};
use pocketkin_protocol::{ErrorCode, Refusal, Stat};
use serde::Deserialize;

const RULES_FORMAT: u32 = 1;
/// Anything that repeats faster would keep the daemon busy.
pub const SHORTEST_PERIOD: Span = Span::millis(100);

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
            $(pub(crate) $section: Option<$mechanic>,)+
        }

        impl Rules {
            /// The mechanics in use, in the order in which they act.
            pub(crate) fn mechanics(&self) -> impl Iterator<Item = &dyn Mechanic> {
                let all = [
                    Some(&today::NewDay as &dyn Mechanic),
                    $(self.$section.as_ref().map(|section| section as &dyn Mechanic),)+
                    Some(&self.stats),
                    Some(&news::Bulletin),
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
    drift: drift::Drifts,
    actions: care::Actions,
    sleep: sleep::Sleep,
    absence: absence::AbsenceRules,
}

impl Rules {
    pub fn parse(file: &TomlFile) -> Result<Self, Fault> {
        let rules: Self = file.parse_format(RULES_FORMAT)?;
        let mut check = Checker { rules: &rules, file, first: None };
        rules.mechanics().for_each(|mechanic| mechanic.check(&mut check));
        check.first.map_or(Ok(()), Err)?;
        Ok(rules)
    }

    /// The values that a stat can take, if the rule set has it.
    pub fn bounds(&self, stat: Stat) -> Option<std::ops::RangeInclusive<crate::Points>> {
        let scale = self.stats.get(stat)?;
        Some(scale.min..=scale.clamp(crate::Points::MOST))
    }

    pub(crate) fn lacks(&self, what: impl std::fmt::Display) -> Refusal {
        Refusal::new(ErrorCode::NOT_OFFERED, format!("the {} rules have no {what}", self.name))
    }
}

/// Collects the first thing that is wrong with a rules file. A path is dotted: `drift.2.every`.
pub struct Checker<'a> {
    pub rules: &'a Rules,
    file: &'a TomlFile,
    first: Option<Fault>,
}

impl Checker<'_> {
    pub fn require(&mut self, holds: bool, path: &str, cause: &str) {
        if !holds && self.first.is_none() {
            self.first = Some(self.file.fault(path, cause));
        }
    }

    pub fn stats<'s>(&mut self, path: &str, stats: impl IntoIterator<Item = &'s Stat>) {
        for stat in stats {
            let cause = format!("`{stat}` is not one of this rule set's stats; add [stats.{stat}]");
            self.require(self.rules.stats.get(*stat).is_some(), path, &cause);
        }
    }

    pub fn period(&mut self, path: &str, period: impl Into<Period>) {
        let Period::Fixed(period) = period.into() else { return };
        let cause = format!("repeating every {period} would spin; the least is {SHORTEST_PERIOD}");
        self.require(period >= SHORTEST_PERIOD, path, &cause);
    }
}
