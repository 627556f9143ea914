//! Changes a game: moves it from deadline to deadline, and collects what happens.

use crate::{
    Game, Rules, Scene, Species, World,
    calendar::{self, Calendar},
    game::to_millisecond,
    timers::Timer,
};
use jiff::Timestamp;
use pocketkin_notation::Span;
use pocketkin_protocol::{CauseKind, Change, Event, EventKind, Refusal, Stat, build};

/// Mechanics answer each other's changes, but a rules file cannot make them do so for ever.
const MOST_PASSES: usize = 8;

#[derive(Debug, Clone, PartialEq)]
pub struct Happening {
    pub at: Timestamp,
    pub event: Event,
}

pub struct Turn<'a> {
    pub(crate) game: &'a mut Game,
    pub(crate) rules: &'a Rules,
    pub(crate) species: &'a Species,
    pub(crate) world: &'a World<'a>,
    pub(crate) calendar: Calendar,
    happenings: Vec<Happening>,
    /// Changes that no event reports, summed by cause.
    drifted: Vec<Change>,
    pub(crate) unsettled: bool,
    /// The stat that has just crossed a line that ends the pet's life, and what moved it.
    pub(crate) struck_down: Option<(Stat, CauseKind)>,
    /// The work done so far, in rough units, for a caller that must not take long.
    pub(crate) effort: usize,
    /// Whether the owner is acting, and so will see what comes of it without a pop-up.
    pub(crate) visiting: bool,
    pub(crate) actor: crate::Actor,
}

impl Game {
    /// Fails if the game's rules or species are not installed.
    pub fn turn<'a>(&'a mut self, world: &'a World) -> Result<Turn<'a>, Refusal> {
        let (rules, species) = self.requirements(world)?;
        let calendar = Calendar::at(self.seen, &world.zone, world.options.bedtime);
        let (happenings, drifted) = Default::default();
        let mut turn = Turn {
            game: self,
            rules,
            species,
            world,
            calendar,
            happenings,
            drifted,
            unsettled: false,
            struck_down: None,
            effort: 0,
            visiting: false,
            actor: crate::Actor::Owner,
        };
        turn.conform_stats();
        Ok(turn)
    }
}

impl Turn<'_> {
    pub fn scene(&self) -> Scene<'_> {
        let Self { rules, species, world, calendar, .. } = *self;
        Scene { game: self.game, rules, pet: &self.game.pet, species, world, calendar }
    }

    /// Lives through the time up to `now`, deadlines at that very moment included.
    pub fn advance_to(&mut self, now: Timestamp) {
        let now = to_millisecond(now);
        if now < self.game.seen {
            self.set_clock_back(now);
        }
        self.settle();
        while self.scene().is_running() {
            self.ring_due();
            if self.game.seen >= now || !self.scene().is_running() {
                break;
            }
            self.move_to(self.scene().next_deadline().min(now));
            if !self.is_a_timer_due() {
                self.settle();
            }
        }
        // Word of an ending in the night comes in the morning.
        while self.calendar.night && self.calendar.until <= now && self.game.seen < now {
            self.set_wall_clock(self.calendar.until);
            self.attend();
        }
        self.set_wall_clock(now);
    }

    fn is_a_timer_due(&self) -> bool {
        self.game.pet.timers.next().is_some_and(|(at, _)| at <= self.game.now)
    }

    pub(crate) fn ring_due(&mut self) {
        while let Some((at, timer)) = self.game.pet.timers.next()
            && at <= self.game.now
            && self.scene().is_running()
        {
            self.game.pet.timers.clear(timer);
            let rules = self.rules;
            rules.mechanics().for_each(|mechanic| mechanic.ring(self, timer));
            self.settle();
        }
    }

    pub(crate) fn move_to(&mut self, moment: Timestamp) {
        self.game.now = self.game.now + calendar::between(self.game.seen, moment);
        self.set_wall_clock(moment);
    }

    pub(crate) fn set_wall_clock(&mut self, moment: Timestamp) {
        if moment < self.game.seen || moment >= self.calendar.until {
            self.calendar = Calendar::at(moment, &self.world.zone, self.world.options.bedtime);
        }
        self.game.seen = moment;
    }

    /// Lets every mechanic answer the state as it is. Doing so twice is the same as once, which
    /// is why a span can be split anywhere.
    pub(crate) fn settle(&mut self) {
        let rules = self.rules;
        for _ in 0..MOST_PASSES {
            self.unsettled = false;
            for mechanic in rules.mechanics() {
                if self.scene().is_running() {
                    mechanic.settle(self);
                    self.effort = self.effort.saturating_add(mechanic.effort());
                }
            }
            if !self.unsettled {
                break;
            }
        }
        self.attend();
    }

    pub(crate) fn set_timer(&mut self, timer: Timer, wait: Span) {
        self.game.pet.timers.set(timer, self.game.now + wait);
    }

    /// Keeps a repeating timer going, and brings it in if its period has been shortened.
    pub(crate) fn keep_timer(&mut self, timer: Timer, period: Span) {
        if self.scene().left_on(timer).is_none_or(|left| left > period) {
            self.set_timer(timer, period);
        }
    }

    pub(crate) fn emit(&mut self, event: Event) {
        self.unsettled = true;
        self.happenings.push(Happening { at: self.game.seen, event });
    }

    pub(crate) fn drifted(&mut self, changes: Vec<Change>) {
        for change in changes {
            match self.drifted.iter_mut().find(|c| c.stat == change.stat && c.cause == change.cause)
            {
                Some(sum) => sum.by = ((sum.by + change.by) * 1e6).round() / 1e6,
                None => self.drifted.push(change),
            }
        }
    }

    /// What has happened since this was last asked.
    pub(crate) fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }

    /// Ends the turn, with what happened in it.
    pub fn finish(mut self) -> Vec<Happening> {
        self.settle();
        if !self.drifted.is_empty() {
            let changes = std::mem::take(&mut self.drifted);
            self.emit(build!(Event { kind: EventKind::Changed, changes }));
        }
        self.happenings
    }
}

/// An event that is only a sentence.
pub(crate) fn event(kind: EventKind, text: impl Into<String>) -> Event {
    build!(Event { kind, text: text.into() })
}
