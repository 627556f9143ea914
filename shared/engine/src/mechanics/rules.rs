//! Reads and checks a rule set. Its sections are listed in `sections!`.

use crate::{Points, Rules, refusals::not_offered, world::Period};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_notation::{Fault, Span, TomlFile};
use pocketkin_protocol::{Refusal, Stat};

const RULES_FORMAT: u32 = 1;
/// Anything that repeats faster would keep the daemon busy.
pub const SHORTEST_PERIOD: Span = Span::millis(100);

impl Rules {
    pub fn parse(file: &TomlFile) -> Result<Self, Fault> {
        let rules: Self = file.parse_format(RULES_FORMAT)?;
        let mut check = Checker { rules: &rules, file, first: None };
        for mechanic in rules.mechanics() {
            mechanic.check(&mut check);
        }
        check.first.map_or(Ok(()), Err)?;
        Ok(rules)
    }

    /// The values that a stat can take, if the rule set has it.
    pub fn bounds(&self, stat: Stat) -> Option<std::ops::RangeInclusive<Points>> {
        let scale = self.stats.get(stat)?;
        Some(scale.min..=scale.clamp(Points::MOST))
    }

    /// The refusal of something that has no section here. `what` ends the id of a message `lacks-…`.
    pub(crate) fn lacks(&self, what: &str) -> Refusal {
        not_offered(message!("lacks-{what}", rules = self))
    }
}

impl ToMessage for Rules {
    fn to_message(&self) -> Message {
        Message::line(&self.name)
    }
}

/// Collects the first thing that is wrong with a rules file. A path is dotted: `drift.2.every`.
pub struct Checker<'a> {
    pub rules: &'a Rules,
    file: &'a TomlFile,
    first: Option<Fault>,
}

impl Checker<'_> {
    pub fn require(&mut self, holds: bool, path: &str, cause: Message) {
        if !holds && self.first.is_none() {
            self.first = Some(self.file.fault(path, cause));
        }
    }

    pub fn stats<'s>(&mut self, path: &str, stats: impl IntoIterator<Item = &'s Stat>) {
        for stat in stats {
            let cause = message!("rules-unknown-stat", stat = stat.as_str());
            self.require(self.rules.stats.get(*stat).is_some(), path, cause);
        }
    }

    pub fn period(&mut self, path: &str, period: impl Into<Period>) {
        let Period::Fixed(period) = period.into() else { return };
        let cause = message!("rules-period-too-short", period, least = SHORTEST_PERIOD);
        self.require(period >= SHORTEST_PERIOD, path, cause);
    }
}
