//! `[sitter]`: a pet that is neglected for long goes to stay with somebody kind.

use crate::{
    Scene,
    content::condition::Condition,
    event::{Cause, Warning},
    mechanics::Mechanic,
    mechanics::rules::Checker,
    state::{points::Amounts, timers::Timer},
    turn::Turn,
};
use pocketkin_language::message;
use pocketkin_notation::Span;
use pocketkin_protocol::{Care, CauseKind, Cue, EventKind, WarningKind, *};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sitter {
    when: Condition,
    /// How long that must hold.
    after: Span,
    /// The sitter brings these stats up to at least this.
    restores: Amounts,
}

impl Mechanic for Sitter {
    fn check(&self, check: &mut Checker) {
        self.when.check(check, "sitter.when");
        check.period("sitter.after", self.after);
        check.stats("sitter.restores", self.restores.keys());
    }

    fn settle(&self, turn: &mut Turn) {
        if turn.pet.whereabouts == Whereabouts::Home && self.when.holds(&turn.scene()) {
            turn.keep_timer(Timer::Sitter, self.after);
        } else {
            turn.pet.timers.clear(Timer::Sitter);
        }
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        if timer != Timer::Sitter {
            return;
        }
        turn.pet.whereabouts = Whereabouts::Sitter;
        turn.pet.timers.clear(Timer::Recover);
        let mut gone = turn.narrate(EventKind::Sitter, "sitter", Cue::Greet);
        for (stat, least) in &self.restores {
            let to = turn.pet.stat(*stat).max(*least);
            gone.changes.extend(turn.set_stat(
                *stat,
                to,
                &Cause::new(CauseKind::Rule, message!("cause-sitter")),
            ));
        }
        turn.emit(gone);
    }

    fn visited(&self, turn: &mut Turn, _: Option<Care>) {
        if turn.pet.whereabouts == Whereabouts::Sitter {
            turn.pet.whereabouts = Whereabouts::Home;
            let home = turn.narrate(EventKind::Home, "home", Cue::Greet);
            turn.emit(home);
        }
    }

    fn warn(&self, scene: &Scene, warnings: &mut Vec<Warning>) {
        if scene.pet.whereabouts == Whereabouts::Sitter {
            let action = scene.rules.action(Care::Cuddle).map(|_| Care::Cuddle);
            warnings.push(Warning {
                kind: WarningKind::Sitter,
                stat: None,
                text: message!("narrator-need-visit", name = scene.pet.name),
                action,
            });
        }
    }
}
