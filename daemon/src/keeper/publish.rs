//! Tells clients how things stand.

use super::{Keeper, SaveSlot};
use crate::{remedies, rpc};
use pocketkin_engine::Happening;
use pocketkin_language::{ToMessage, render};
use pocketkin_protocol::{
    Event, EventKind, Outcome, Preferences, Refusal, Status, Update, Warning, WarningKind,
    Whereabouts, build,
};

impl Keeper {
    pub fn status(&self) -> Status {
        let mut status = Status::default();
        match &self.slot {
            SaveSlot::Empty => {}
            SaveSlot::Stuck { why, .. } => {
                let Refusal { message, remedy, .. } = why.refusal();
                status.warnings.push(build!(Warning {
                    kind: WarningKind::Save,
                    text: message,
                    remedy
                }));
            }
            SaveSlot::Open(save) => {
                status = save.game.status(&self.world());
                status.save = Some(save.name.clone());
                if let Some(why) = save.trouble.as_deref() {
                    let text = render!("save-unsaved", why);
                    status.warnings.insert(0, build!(Warning { kind: WarningKind::Unsaved, text }));
                }
            }
        }
        status.warnings.extend(self.installed.warnings());
        remedies::spell_out_in(&mut status.warnings);

        status.boss_until = self.memo.boss.map(|boss| boss.until.as_second());
        let settings = &self.installed.settings;
        status.preferences = build!(Preferences {
            sound: settings.sound.enabled,
            volume: settings.sound.volume,
            fidget: settings.tray.fidget,
            bold_warnings: settings.warnings.bold,
            status_line_warnings: settings.warnings.status_line,
            desktop_pet: settings.desktop.pet,
            desktop_size: settings.desktop.size,
            desktop_liveliness: settings.desktop.liveliness,
            desktop_click_through: settings.desktop.click_through,
            desktop_hide_from_capture: settings.desktop.hide_from_capture,
            language: self.installed.language.clone(),
        });
        status.revision = self.installed.revision;
        status.feeling = feeling(&status);
        status.menu = self.plugins.menu();
        status.lines = self.plugins.lines();
        (status.work, status.activity) = (self.work.list(), self.work.activity());
        status
    }

    /// Sends each event to the subscribers, or a bare `changed` if only the status is new.
    pub fn publish(&mut self, mut happenings: Vec<Happening>) {
        happenings
            .extend(self.work.close_the_alert().map(|event| Happening { at: self.now, event }));
        if let SaveSlot::Open(save) = &mut self.slot {
            save.write_in_the_diary(&happenings);
        }

        if self.subscribers.is_empty() {
            return;
        }
        let mut update = build!(Update { status: self.status() });
        let mut events: Vec<Event> =
            happenings.into_iter().map(|happening| happening.event.render()).collect();
        keep_the_surprise(&mut events);
        if events.is_empty() && update.status != self.shown {
            events.push(Event::default());
        }

        for event in events {
            update.event = event;
            let hushed = self.installed.settings.sound.silent_in_status_view
                && self.subscribers.has_status_view();
            update.event.audible &= self.memo.boss.is_none() && !hushed;
            self.subscribers.send(&rpc::notification("event", &update).into());
        }
        self.shown = update.status;
    }

    /// The status for a new subscriber, who has then heard everything.
    pub fn status_to_follow(&mut self) -> Status {
        self.shown = self.status();
        self.shown.clone()
    }
}

/// The status shows a new form at once. Until the event that tells of it, the pet keeps its old one.
fn keep_the_surprise(events: &mut [Event]) {
    let changes_form = |event: &Event| matches!(event.kind, EventKind::Grew | EventKind::Evolved);
    let mut former = None;
    for event in events.iter_mut().rev().filter(|event| event.housemate.is_none()) {
        if changes_form(event) {
            former.clone_from(&event.former);
        } else if event.former.is_none() {
            event.former.clone_from(&former);
        }
    }
}

/// `Status::state` in the owner's language. It is worded here, since a prompt has no time to.
fn feeling(status: &Status) -> String {
    let Some(pet) = &status.pet else { return render!("word-state-absent") };
    match pet.whereabouts {
        _ if status.paused => render!("word-state-paused"),
        _ if status.outcome == Some(Outcome::Won) => render!("word-state-winner"),
        Whereabouts::Outing => render!("word-state-out"),
        Whereabouts::Sitter => render!("word-state-sitter"),
        _ => pet.mood.to_message().to_string(),
    }
}
