//! The pop-up for a job that has been left waiting. Like a timer's, it is outside the budget.

use super::Work;
use jiff::{SignedDuration, Timestamp};
use pocketkin_engine::Event;
use pocketkin_language::{Message, message};
use pocketkin_protocol::{Cue, EventKind, Notice, build};

const PATIENCE: SignedDuration = SignedDuration::from_secs(30);
/// After do-not-disturb has held one back.
const TRY_AGAIN_AFTER: SignedDuration = SignedDuration::from_mins(2);
/// Above any id that a game gives its notices, and still exact in JavaScript.
const FIRST_ID: u64 = 1 << 52;

#[derive(Default)]
pub struct Alert {
    raised: u64,
    /// The jobs that the pop-up is about, while it is up.
    about: Vec<String>,
    missed_at: Option<Timestamp>,
}

impl Alert {
    fn notice(&self) -> Option<Notice> {
        Some(build!(Notice { id: FIRST_ID + self.raised, about: Some(EventKind::Reaction) }))
    }
}

impl Work {
    pub fn next_alert(&self, now: Timestamp) -> Option<Timestamp> {
        // The clock may have been put back since.
        let after = |moment: Timestamp, wait| {
            if moment > now { Some(now) } else { moment.checked_add(wait).ok() }
        };
        let unheard = self.jobs.values().filter(|job| job.may_alert() && !job.has_alerted);
        let due = unheard.filter_map(|job| after(job.since, PATIENCE)).min()?;
        Some(due).max(self.alert.missed_at.and_then(|at| after(at, TRY_AGAIN_AFTER)))
    }

    /// Closes the pop-up once none of its jobs waits any more.
    pub fn close_the_alert(&mut self) -> Option<Event> {
        let waits =
            |id: &String| self.jobs.get(id).is_some_and(|job| job.may_alert() && job.has_alerted);
        if self.alert.about.is_empty() || self.alert.about.iter().any(waits) {
            return None;
        }
        self.alert.about.clear();
        Some(Event { notice: self.alert.notice(), ..Event::bare(EventKind::NoticeClosed) })
    }

    /// It takes the place of the last, and so tells of every job that has waited long enough.
    pub fn raise_an_alert(&mut self, now: Timestamp) -> Option<Event> {
        self.next_alert(now).filter(|due| *due <= now)?;
        let (mut about, mut labels) = (vec![], vec![]);
        for (id, job) in &mut self.jobs {
            if job.may_alert() && (job.since > now || now.duration_since(job.since) >= PATIENCE) {
                job.has_alerted = true;
                about.push(id.clone());
                labels.push(job.label.clone());
            }
        }
        self.alert = Alert { raised: self.alert.raised + 1, about, missed_at: None };
        let (count, labels) = (labels.len(), Message::and(labels));
        Some(Event {
            title: Some(message!("work-alert-title", count, labels = labels.clone())),
            cue: Some(Cue::Notice),
            audible: true,
            notice: self.alert.notice(),
            ..Event::new(EventKind::Notice, message!("work-alert", count, labels))
        })
    }

    /// Says whether the notice was an alert. If so, it comes again.
    pub fn alert_missed(&mut self, notice: u64, now: Timestamp) -> bool {
        if notice == FIRST_ID + self.alert.raised {
            for id in std::mem::take(&mut self.alert.about) {
                self.jobs.entry(id).and_modify(|job| job.has_alerted = false);
            }
            self.alert.missed_at = Some(now);
        }
        notice >= FIRST_ID
    }
}
