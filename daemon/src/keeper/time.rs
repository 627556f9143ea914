//! Brings the game up to the clock, and decides when to wake next.

use super::{Keeper, SaveSlot};
use jiff::{SignedDuration, Timestamp};
use pocketkin_engine::{Game, Happening, actions};
use pocketkin_home::settings::Chatter;
use pocketkin_protocol::{DesktopPet, EventKind, Liveliness};
use std::time::Duration;

const LONGEST_NAP: SignedDuration = SignedDuration::from_mins(1);
/// A wake later than this means that time passed unseen.
const LATE: SignedDuration = SignedDuration::from_secs(5);
const CHECKPOINT: SignedDuration = SignedDuration::from_mins(10);
/// Silent remarks come from this far apart to twice as far, which makes a few in a day.
const BETWEEN_REMARKS: SignedDuration = SignedDuration::from_hours(3);

pub struct Schedule {
    wake: Timestamp,
    packs_read: Timestamp,
    chatter: Option<Timestamp>,
    /// If not, it is one of the few silent remarks of a pet on the desktop.
    chatter_is_aloud: bool,
}

impl Schedule {
    pub fn new(now: Timestamp) -> Self {
        Self { wake: now, packs_read: now, chatter: None, chatter_is_aloud: false }
    }
}

fn later(moment: Timestamp, by: SignedDuration) -> Timestamp {
    moment.checked_add(by).unwrap_or(Timestamp::MAX)
}

/// Whether the owner must not hear of it before it is on disk. The rest would only happen again.
pub(super) fn must_be_saved(happening: &Happening) -> bool {
    !matches!(
        happening.event.kind,
        EventKind::Changed
            | EventKind::Warning
            | EventKind::Slept
            | EventKind::Woke
            | EventKind::Speech
            | EventKind::Loss
    )
}

impl Keeper {
    /// Reads the clock and everything that may have changed, and lets the time pass.
    pub fn catch_up(&mut self) {
        (self.now, self.zone) = self.clock.read();
        self.memo.boss = self.memo.boss.and_then(|boss| boss.at(self.now));
        self.installed.refresh_settings(&self.home);
        if self.now.duration_since(self.schedule.packs_read).abs() >= LONGEST_NAP - LATE {
            self.refresh_packs();
        }
        self.follow_the_files();
        let mut happenings = self.pass_time();
        self.look_at_the_jobs();
        if self.is_heard() {
            let alert = self.work.raise_an_alert(&self.installed.settings.work, self.now);
            happenings.extend(alert.map(|event| Happening { at: self.now, event }));
        }
        self.publish(happenings);
        self.plan_wake();
    }

    pub fn refresh_packs(&mut self) {
        self.schedule.packs_read = self.now;
        self.installed.refresh_packs(&self.home);
        self.plugins.stop_those_without_consent(&self.home);
    }

    fn pass_time(&mut self) -> Vec<Happening> {
        let SaveSlot::Open(save) = &self.slot else { return vec![] };
        let absent = !save.running
            || self.presence.is_away(self.now)
            || self.now > later(self.schedule.wake, LATE);
        let checkpoint = self.now.duration_since(save.saved_at).abs() >= CHECKPOINT;
        let mut game = save.game.clone();
        let mut happenings = self.run(&mut game, absent);
        let urgent = happenings.iter().any(must_be_saved);
        let saved = (urgent || checkpoint)
            && self.write(|save, now| save.checkpoint(game.clone(), now)).is_ok();
        if let SaveSlot::Open(save) = &mut self.slot {
            save.running = true;
            save.history.sample(&game, self.now);
            if urgent && !saved {
                // What cannot be saved has not happened: the pet waits for the disk.
                save.game.skip_to(self.now);
                happenings.clear();
            } else if !saved {
                save.game = game;
            }
        }
        happenings
    }

    /// Brings a game whose last deed has been undone up to the clock. The owner has had that
    /// time's warnings already.
    pub fn live_again(&mut self) {
        let Ok(mut game) = self.save().map(|save| save.game.clone()) else { return };
        let world = self.world();
        let Ok(mut turn) = game.turn(&world) else { return };
        turn.live_again_until(self.now);
        let mut happenings = turn.finish();
        happenings.retain(must_be_saved);

        if self.write(|save, now| save.checkpoint(game, now)).is_ok() {
            self.publish(happenings);
        }
    }

    fn run(&self, game: &mut Game, absent: bool) -> Vec<Happening> {
        let world = self.world();
        let Ok(mut turn) = game.turn(&world) else {
            game.skip_to(self.now);
            return vec![];
        };
        if absent {
            turn.be_away_until(self.now)
        } else {
            turn.advance_to(self.now)
        }
        if !self.presence.is_away(self.now) {
            turn.welcome_back();
        }
        let chatty = !absent && self.schedule.chatter.is_some_and(|due| due <= self.now);
        let is_aloud = self.schedule.chatter_is_aloud;
        let remark = chatty.then(|| actions::chatter(&mut turn)).flatten().map(|mut event| {
            event.audible = is_aloud;
            Happening { at: self.now, event }
        });
        turn.finish().into_iter().chain(remark).collect()
    }

    pub(super) fn plan_wake(&mut self) {
        let world = self.world();
        let save = self
            .save()
            .ok()
            .filter(|save| save.trouble.is_none() && !self.presence.is_away(self.now));
        let scene = save.and_then(|save| save.game.scene(&world).ok());
        let deadline = scene.map(|scene| scene.next_deadline());
        let gap = self.chatter_gap(scene.is_some_and(|scene| scene.rules.chatter));
        let is_heard = world.options.listening;
        self.plan_chatter(gap, is_heard);

        let alert = self.work.next_alert(&self.installed.settings.work, self.now);
        let wakes = [
            deadline,
            alert.filter(|_| self.is_heard()),
            self.work.next_look(),
            self.memo.boss.map(|boss| boss.until),
            self.schedule.chatter,
        ];

        self.schedule.wake =
            wakes.into_iter().flatten().fold(later(self.now, LONGEST_NAP), Timestamp::min);
        self.replanned.notify_one();
    }

    /// `gap` is the average time between remarks that are made aloud, if any are.
    fn plan_chatter(&mut self, gap: Option<SignedDuration>, is_heard: bool) {
        let settings = &self.installed.settings;
        let remarks_silently = settings.sound.chatter != Chatter::Off
            && settings.desktop.pet != DesktopPet::Off
            && settings.desktop.liveliness != Liveliness::Still;
        let (wait, longest) = match gap {
            Some(mean) if is_heard => (mean.mul_f64(-(1.0 - fastrand::f64()).ln()), mean * 20),
            None if is_heard && remarks_silently => {
                (BETWEEN_REMARKS.mul_f64(1.0 + fastrand::f64()), BETWEEN_REMARKS * 2)
            }
            _ => {
                self.schedule.chatter = None;
                return;
            }
        };

        let is_pending = |due: &Timestamp| *due > self.now && *due < later(self.now, longest);
        let pending = self.schedule.chatter.filter(is_pending);
        self.schedule.chatter = pending.or(Some(later(self.now, wait)));
        self.schedule.chatter_is_aloud = gap.is_some();
    }

    /// The average time between idle remarks that are made aloud, if the pet makes any.
    fn chatter_gap(&self, rules_chatter: bool) -> Option<SignedDuration> {
        let sound = &self.installed.settings.sound;
        let on = sound.chatter == Chatter::On || (sound.chatter == Chatter::Auto && rules_chatter);
        (on && sound.chatter_one_in > 0).then(|| {
            let mean = self.installed.settings.tick * sound.chatter_one_in.into();
            SignedDuration::from_secs_f64(mean.as_seconds())
        })
    }

    pub fn time_to_wake(&self) -> Duration {
        // Game time is in whole milliseconds, so waking any sooner would find nothing due.
        let wait = self.schedule.wake.duration_since(self.clock.read().0);
        wait.clamp(SignedDuration::from_millis(1), LONGEST_NAP).unsigned_abs()
    }
}
