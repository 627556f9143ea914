//! Plays a new pet in virtual time, for people who write rules.

mod homesteading;
mod owner;
mod pastimes;

use crate::{Game, Happening, World, actions, calendar, refusals::invalid};
use jiff::Timestamp;
use pocketkin_language::message;
use pocketkin_notation::Span;
use pocketkin_protocol::{
    self as protocol, EventKind, Outcome, Refusal, Stage, Stat, Status, calls::NewGame,
};
use serde::Serialize;
use std::collections::BTreeMap;

pub use owner::Owner;

/// Monday 7 January 2030, at 09:00 UTC.
const START: Timestamp = Timestamp::constant(1_894_006_800, 0);
const LONGEST_PRESENT: Span = Span::days(3660);
const LONGEST_AWAY: Span = Span::days(366_000);
/// Past this, a fast rule set's story would only fill the memory.
const MOST_EVENTS: usize = 200_000;
pub const SAMPLES: u64 = 60;

pub struct Plan {
    pub game: NewGame,
    pub set: Vec<(Stat, f64)>,
    pub owner: Owner,
    pub away: bool,
    pub span: Span,
}

#[derive(Serialize)]
pub struct Report {
    pub status: Status,
    pub events: Vec<Timed>,
    pub summary: Summary,
    /// The stats at the end of each sixtieth of the span.
    pub samples: Vec<BTreeMap<Stat, f64>>,
    /// After each visit, with its time: the least that the purse lacked for something that was for sale.
    #[serde(skip)]
    pub shortfalls: Vec<(f64, Option<u64>)>,
    /// As it is at the end.
    #[serde(skip)]
    pub game: Option<Game>,
}

#[derive(Serialize)]
pub struct Timed {
    /// Seconds since the start.
    pub at: f64,
    #[serde(flatten)]
    pub event: protocol::Event,
}

#[derive(Serialize, Default)]
pub struct Summary {
    pub seconds: f64,
    pub machine_on_seconds: f64,
    /// Of the time that the machine was on and the game running.
    pub warning_free_share: f64,
    pub notices: usize,
    pub notices_a_day: f64,
    pub visits: u32,
    pub visits_leaving_warnings: u32,
    pub grown_up_at: Option<f64>,
    /// When the purse could first pay for any one thing that was left to buy.
    pub nothing_to_save_for_at: Option<f64>,
    pub outcome: Option<Outcome>,
    pub ended_at: Option<f64>,
}

/// The world's time zone should be UTC. `show_progress` is given the percentage that is done.
pub fn simulate(
    world: &World,
    plan: &Plan,
    show_progress: &dyn Fn(u64),
) -> Result<Report, Refusal> {
    let longest = if plan.away { LONGEST_AWAY } else { LONGEST_PRESENT };
    if plan.span > longest {
        return Err(invalid(message!("simulate-too-long", longest)));
    }
    let (mut game, hatched) = Game::new(world, &plan.game, plan.game.seed.unwrap_or(0), START)?;
    let mut turn = game.turn(world)?;
    for (stat, value) in &plan.set {
        actions::cheat_set(&mut turn, *stat, *value)?;
    }

    turn.game.cheated = false;
    let mut report = Report {
        status: Status::default(),
        events: vec![],
        summary: Summary::default(),
        samples: vec![],
        shortfalls: vec![],
        game: None,
    };

    report.note(hatched);
    let mut elapsed = Span::ZERO;
    let mut on = Span::ZERO;
    let mut warned = Span::ZERO;
    turn.advance_to(START);
    for sample in 1..=SAMPLES {
        let sample_at = Span::millis(plan.span.as_millis() * sample / SAMPLES);
        show_progress(100 * (sample - 1) / SAMPLES);
        while elapsed < sample_at {
            turn.log.visiting = false;
            let scene = turn.scene();
            let routine = plan.owner.at(elapsed);
            let mut until = if plan.away { sample_at } else { routine.until.min(sample_at) };
            if !scene.is_running() {
                until = sample_at;
                turn.advance_to(calendar::after(START, until));
            } else if plan.away || !routine.machine_on {
                turn.be_away_until(calendar::after(START, until));
                if until == plan.span || (!plan.away && plan.owner.at(until).machine_on) {
                    turn.welcome_back();
                }
            } else {
                until = until.min(calendar::between(START, scene.next_deadline()));
                on += until - elapsed;
                if !scene.pet_warnings().is_empty() {
                    warned += until - elapsed;
                }
                turn.advance_to(calendar::after(START, until));
                if plan.owner.visits(until, &turn.scene()) {
                    owner::visit(&mut turn);
                    report.summary.visits += 1;
                    report.summary.visits_leaving_warnings +=
                        u32::from(!turn.scene().pet_warnings().is_empty());
                    plan.owner.enjoy(until, &mut turn);
                    if turn.rules.home.is_some() {
                        let shortfall = pastimes::shortfall(&turn.scene());
                        report.shortfalls.push((until.as_seconds(), shortfall));
                        if shortfall.is_none() {
                            report.summary.nothing_to_save_for_at.get_or_insert(until.as_seconds());
                        }
                    }
                }
            }
            elapsed = until;
            if turn.pet.as_ref().is_some_and(|pet| pet.stage == Stage::Adult) {
                report.summary.grown_up_at.get_or_insert(elapsed.as_seconds());
            }
            report.note(turn.take_happenings());
        }
        report.samples.push(
            turn.pet
                .iter()
                .flat_map(|pet| &pet.stats)
                .map(|(stat, value)| (*stat, value.as_f64()))
                .collect(),
        );
    }

    report.note(turn.finish());
    report.status = game.status(world);
    report.game = Some(game);
    let summary = &mut report.summary;
    summary.seconds = plan.span.as_seconds();
    summary.machine_on_seconds = on.as_seconds();
    summary.warning_free_share =
        if on.is_zero() { 1.0 } else { 1.0 - warned.as_seconds() / on.as_seconds() };
    summary.notices_a_day = summary.notices as f64 / (summary.seconds / 86_400.0).max(1.0);
    summary.outcome = report.status.outcome;
    Ok(report)
}

impl Report {
    fn note(&mut self, happenings: Vec<Happening>) {
        for Happening { at, event } in happenings {
            let at = calendar::between(START, at).as_seconds();
            match event.kind {
                EventKind::Changed | EventKind::NoticeClosed => continue,
                EventKind::Notice => self.summary.notices += 1,
                EventKind::Won | EventKind::Died | EventKind::Left => {
                    self.summary.ended_at = Some(at)
                }
                _ => {}
            }
            if self.events.len() < MOST_EVENTS {
                self.events.push(Timed { at, event: event.render() });
            }
        }
    }
}
