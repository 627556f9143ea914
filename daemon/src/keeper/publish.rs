//! Tells clients how things stand.

use super::{Desk, Keeper};
use crate::rpc;
use pocketkin_engine::Happening;
use pocketkin_protocol::{Event, Preferences, Status, Update, Warning, WarningKind, build};

/// Work whose end is never reported, because its command was killed, is forgotten after this.
const LONGEST_ACTIVITY: jiff::SignedDuration = jiff::SignedDuration::from_mins(30);

impl Keeper {
    pub fn status(&self) -> Status {
        let (mut status, trouble) = match &self.desk {
            Desk::Empty => (Status::default(), None),
            Desk::Stuck { why, .. } => (Status::default(), Some((WarningKind::Save, why.clone()))),
            Desk::Open(save) => {
                let mut status = save.game.status(&self.world());
                status.save = Some(save.name.clone());
                let unsaved =
                    |why| (WarningKind::Unsaved, format!("The game cannot be saved: {why}"));
                (status, save.trouble.as_ref().map(unsaved))
            }
        };
        status.warnings.splice(0..0, trouble.map(|(kind, text)| build!(Warning { kind, text })));
        status.warnings.extend(self.shelf.warnings());
        status.boss_until = self.memo.boss.map(|boss| boss.until.as_second());
        let settings = &self.shelf.settings;
        status.preferences = build!(Preferences {
            sound: settings.sound.enabled,
            volume: settings.sound.volume,
            fidget: settings.tray.fidget,
            bold_warnings: settings.warnings.bold,
            status_line_warnings: settings.warnings.status_line,
        });
        status.revision = self.shelf.revision;
        status.menu = self.plugins.menu();
        let fresh = |(_, since): &(_, jiff::Timestamp)| {
            self.now.duration_since(*since).abs() < LONGEST_ACTIVITY
        };
        status.activity = self.activity.filter(fresh).map(|(activity, _)| activity);
        status
    }

    /// Sends each event to the subscribers, or a bare `changed` if only the status is new.
    pub fn publish(&mut self, happenings: Vec<Happening>) {
        if let Some(save) = self.open_name() {
            crate::storage::diary::write(&self.home, save, &happenings);
        }
        if self.audience.is_empty() {
            return;
        }
        let mut update = build!(Update { status: self.status() });
        let mut events: Vec<Event> =
            happenings.into_iter().map(|happening| happening.event).collect();
        if events.is_empty() && update.status != self.shown {
            events.push(Event::default());
        }
        for event in events {
            update.event = event;
            let hushed =
                self.shelf.settings.sound.silent_in_status_view && self.audience.has_status_view();
            update.event.audible &= self.memo.boss.is_none() && !hushed;
            self.audience.send(&rpc::notification("event", &update).into());
        }
        self.shown = update.status;
    }

    /// The status for a new subscriber, who has then heard everything.
    pub fn status_to_follow(&mut self) -> Status {
        self.shown = self.status();
        self.shown.clone()
    }
}
