//! `[discipline]`: the owner's strictness, and a pet that sometimes will not.

use super::{Mechanic, stats::cause};
use crate::{
    Done, Points, Scene, Turn, invalid, points::Amounts, rules::Checker, timers::Timer,
    turn::event, world::Period,
};
use pocketkin_protocol::*;
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Discipline {
    every: Period,
    /// For each point of the setting.
    changes: Amounts,
    /// Below this behaviour it may refuse: never at the line, half the time at 0.
    #[serde(default)]
    refuses_below: Points,
    #[serde(default)]
    refuses: Vec<Care>,
}

impl Mechanic for Discipline {
    fn check(&self, check: &mut Checker) {
        check.period("discipline.every", self.every);
        check.stats("discipline", self.changes.keys().chain(&[Stat::Behaviour]));
    }

    fn settle(&self, turn: &mut Turn) {
        turn.keep_timer(Timer::Discipline, self.every.length(turn.world));
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        let level = turn.game.pet.discipline.into();
        if timer == Timer::Discipline && level > 0 && !turn.scene().is_asleep() {
            let amounts = self.changes.iter().map(|(stat, by)| (*stat, by.times(level))).collect();
            let changes = turn.apply(&amounts, &cause(CauseKind::Time, "discipline"));
            turn.drifted(changes);
        }
    }

    fn show(&self, _: &Scene, status: &mut Status, _: &mut Pet) {
        status.discipline = true;
    }
}

impl Turn<'_> {
    pub fn set_discipline(&mut self, level: u8) -> Done {
        self.rules.discipline.as_ref().ok_or_else(|| self.rules.lacks("discipline"))?;
        if level > 10 {
            return Err(invalid("discipline is from 0 to 10"));
        }
        self.scene().within_reach()?;
        self.game.pet.discipline = level;
        let mut done = event(EventKind::Action, format!("Discipline is now {level} of 10."));
        done.speech = self.speak("discipline");
        Ok(done)
    }

    /// The event of its refusing, if it does.
    pub(crate) fn disobey(&mut self, care: Care) -> Option<Event> {
        let rules = self.rules.discipline.as_ref().filter(|rules| rules.refuses.contains(&care))?;
        let shortfall =
            u64::try_from((rules.refuses_below - self.game.pet.stat(Stat::Behaviour)).millionths())
                .ok()?;
        let refuses =
            self.game.dice.chance(shortfall, 2 * rules.refuses_below.millionths().unsigned_abs());
        refuses.then(|| self.narrate(EventKind::Refused, "refuse", Cue::Refuse))
    }
}
