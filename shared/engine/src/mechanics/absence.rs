//! `[absence]`: time that nobody saw pass. Its cost does not grow with its length.

use super::{Mechanic, stats::cause};
use crate::{
    Points, Turn, calendar,
    game::to_millisecond,
    points::Amounts,
    rules::Checker,
    timers::{GameTime, Timer},
};
use jiff::Timestamp;
use pocketkin_notation::{Span, text};
use pocketkin_protocol::{CauseKind, Cue, EventKind, Standing};
use serde::{Deserialize, Serialize};

/// Absences this close together, like a sleeping laptop's brief wakes, are one.
const JOINS_WITHIN: Span = Span::minutes(5);
/// From this length, an absence gets a summary.
const LONG: Span = Span::hours(2);

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AbsenceRules {
    /// Only this much of an absence counts.
    at_most: Span,
    /// It takes no stat below this. By default, the stat's `want`.
    #[serde(default)]
    floor: Amounts,
    drift: Vec<Decay>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Decay {
    every: Span,
    changes: Amounts,
}

/// The latest absence, kept in case the next one joins it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Absence {
    length: Span,
    ended: GameTime,
    summarised: bool,
}

impl Mechanic for AbsenceRules {
    fn check(&self, check: &mut Checker) {
        check.stats("absence.floor", self.floor.keys());
        for (index, decay) in self.drift.iter().enumerate() {
            check.period(&format!("absence.drift.{index}.every"), decay.every);
            check.stats(&format!("absence.drift.{index}.changes"), decay.changes.keys());
        }
    }

    fn absent(&self, turn: &mut Turn, before: Span, gap: Span) {
        let cause = cause(CauseKind::Absence, "time away");
        for decay in &self.drift {
            let steps_in = |span: Span| span.min(self.at_most).periods(decay.every);
            let steps = steps_in(before + gap) - steps_in(before);
            for (stat, by) in &decay.changes {
                let Some(scale) = turn.rules.stats.get(*stat) else { continue };
                let floor = self.floor.get(stat).copied().or(scale.want).unwrap_or(scale.min);
                let floor = floor.max(turn.rules.least_survivable(*stat).unwrap_or(floor));
                let by = turn.scene().soften(*stat, by.times(steps));
                let most_lost = (floor - turn.game.pet.stat(*stat)).min(Points::ZERO);
                let change = turn.change(*stat, by.max(most_lost), &cause);
                turn.drifted(Vec::from_iter(change));
            }
        }
    }
}

impl Turn<'_> {
    /// Spends the time up to `now` as an absence.
    pub fn be_away_until(&mut self, now: Timestamp) {
        let now = to_millisecond(now);
        self.undo_setback(now);
        let gap = calendar::between(self.game.seen, now);
        if gap.is_zero() || !self.scene().is_running() {
            self.set_wall_clock(now.max(self.game.seen));
            return self.advance_to(now);
        }
        let joins = |last: &Absence| self.game.now - last.ended <= JOINS_WITHIN;
        let last = self.game.absence.clone().filter(joins).unwrap_or_default();
        self.game.pet.timers.postpone(gap, Timer::waits_out_an_absence);
        self.move_to(now);
        self.game.absence =
            Some(Absence { length: last.length + gap, ended: self.game.now, ..last });
        let rules = self.rules;
        rules.mechanics().for_each(|mechanic| mechanic.absent(self, last.length, gap));
        self.ring_due();
    }

    /// The owner is back. After a long absence they get one summary, however many parts it had.
    pub fn welcome_back(&mut self) {
        let now = self.game.now;
        let Some(absence) = self.game.absence.as_mut().filter(|a| {
            a.length >= LONG && (a.ended == now || (!a.summarised && now - a.ended <= JOINS_WITHIN))
        }) else {
            return;
        };
        let (length, again) = (absence.length, std::mem::replace(&mut absence.summarised, true));
        let scene = self.scene();
        let needs = scene
            .stats_standing(Standing::Needy)
            .map(|(stat, _)| scene.tell("need", stat.as_str()));
        let state = needs.chain(scene.wish().map(|wish| wish.text)).next();
        let state = state.unwrap_or_else(|| scene.tell("event", "all-well"));
        let summary = format!(
            "While you were away for {}, life went gently on. {}.",
            length.in_words(),
            text::capitalise(&state)
        );
        self.game.summary = Some(summary.clone());
        if !again {
            self.keep_awake();
            let mut welcome = self.narrate(EventKind::Absence, "welcome", Cue::Greet);
            welcome.text = summary;
            self.game.attention.summary_is_due();
            self.emit(welcome);
        }
    }

    pub(crate) fn forget_absence(&mut self) {
        (self.game.absence, self.game.summary) = (None, None);
    }
}
