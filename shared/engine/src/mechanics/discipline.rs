//! `[discipline]`: the owner's strictness, and a pet that sometimes will not.

use crate::{
    Done, Event, GameScene, GameTurn, Points,
    event::Cause,
    mechanics::Mechanic,
    mechanics::rules::Checker,
    refusals::invalid,
    state::{points::Amounts, timers::Timer},
    turn::Turn,
    world::Period,
};
use pocketkin_language::message;
use pocketkin_protocol::{Care, CauseKind, Cue, EventKind, Stat, Status};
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
        let level = turn.pet.discipline.into();
        if timer == Timer::Discipline && level > 0 && !turn.scene().is_asleep() {
            let amounts = self.changes.iter().map(|(stat, by)| (*stat, by.times(level))).collect();
            let changes =
                turn.apply(&amounts, &Cause::new(CauseKind::Time, message!("cause-discipline")));
            turn.drifted(changes);
        }
    }

    fn show(&self, _: &GameScene, status: &mut Status) {
        status.discipline = true;
    }
}

pub fn set_discipline(turn: &mut GameTurn, level: u8) -> Done {
    turn.rules.discipline.as_ref().ok_or_else(|| turn.rules.lacks("discipline"))?;
    if level > 10 {
        return Err(invalid(message!("refusal-discipline-range")));
    }
    let turn = &mut turn.within_reach()?;
    turn.pet.discipline = level;
    let mut done = Event::new(EventKind::Action, message!("care-discipline", level));
    done.speech = turn.speak("discipline");
    Ok(done)
}

/// The event of its refusing, if it does.
pub(crate) fn disobey(turn: &mut Turn, care: Care) -> Option<Event> {
    let rules = turn.rules.discipline.as_ref().filter(|rules| rules.refuses.contains(&care))?;
    let shortfall =
        u64::try_from((rules.refuses_below - turn.pet.stat(Stat::Behaviour)).millionths()).ok()?;
    let refuses =
        turn.game.dice.chance(shortfall, 2 * rules.refuses_below.millionths().unsigned_abs());
    refuses.then(|| turn.narrate(EventKind::Refused, "refuse", Cue::Refuse))
}
