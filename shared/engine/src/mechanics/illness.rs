//! `[illness]`: falling ill, getting better, and vaccination.

use crate::{
    Scene, content::condition::Condition, event::Warning, mechanics::Mechanic,
    mechanics::rules::Checker, state::timers::Timer, turn::Turn,
};
use pocketkin_language::{message, render};
use pocketkin_notation::Span;
use pocketkin_protocol::{Care, Cue, EventKind, Pet, Stat, WarningKind, *};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Illness {
    /// It can fall ill while any of these holds.
    risks: Vec<Condition>,
    /// How long that takes, on average.
    after: Span,
    /// It gets better by itself after this.
    lasts: Span,
    /// How long a vaccination protects. It cures, too.
    protection: Span,
}

impl Mechanic for Illness {
    fn check(&self, check: &mut Checker) {
        check.period("illness.after", self.after);
        check.period("illness.lasts", self.lasts);
        for risk in &self.risks {
            risk.check(check, "illness.risks");
        }
    }

    fn settle(&self, turn: &mut Turn) {
        let scene = turn.scene();
        let safe = scene.is_ill()
            || scene.pet.timers.has(Timer::Immunity)
            || scene.pet.whereabouts == Whereabouts::Sitter;
        if safe || !self.risks.iter().any(|risk| risk.holds(&scene)) {
            turn.pet.timers.clear(Timer::FallIll);
        } else if !scene.pet.timers.has(Timer::FallIll) {
            let seconds = turn.game.dice.tries_until(self.after.periods(Span::seconds(1)));
            turn.set_timer(Timer::FallIll, Span::seconds(seconds));
        }
    }

    fn effort(&self) -> usize {
        1 + self.risks.len()
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        let event = match timer {
            Timer::FallIll => {
                turn.set_timer(Timer::Recover, self.lasts);
                turn.narrate(EventKind::Ill, "ill", Cue::Hurt)
            }
            Timer::Recover => turn.narrate(EventKind::Cured, "cured", Cue::Joy),
            _ => return,
        };
        turn.emit(event);
    }

    fn visited(&self, turn: &mut Turn, care: Option<Care>) {
        if care == Some(Care::Vaccinate) {
            turn.set_timer(Timer::Immunity, self.protection);
            cure(turn);
        }
    }

    fn warn(&self, scene: &Scene, warnings: &mut Vec<Warning>) {
        if scene.is_ill() {
            let action = scene.rules.action(Care::Vaccinate).map(|_| Care::Vaccinate);
            warnings.push(Warning {
                kind: WarningKind::Illness,
                stat: None,
                text: message!("narrator-need-cure", name = scene.pet.name),
                action,
            });
        }
    }

    fn show_pet(&self, scene: &Scene, pet: &mut Pet) {
        pet.ill = scene.is_ill();
        if let Some(health) =
            pet.gauges.get_mut(&Stat::Health).filter(|_| scene.pet.timers.has(Timer::Immunity))
        {
            health.note = Some(render!("gauge-vaccinated"));
        }
    }
}

impl Scene<'_> {
    pub(crate) fn is_ill(&self) -> bool {
        self.pet.timers.has(Timer::Recover)
    }
}

pub(crate) fn cure(turn: &mut Turn) {
    if turn.scene().is_ill() {
        turn.pet.timers.clear(Timer::Recover);
        let cured = turn.narrate(EventKind::Cured, "cured", Cue::Joy);
        turn.emit(cured);
    }
}
