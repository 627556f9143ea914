//! The pop-up for a job that has been left waiting, or for the end of a long one. Like a timer's, it
//! is outside the budget.

use super::{Work, job::TrackedJob};
use jiff::{SignedDuration, Timestamp};
use pocketkin_engine::Event;
use pocketkin_home::settings::Work as Settings;
use pocketkin_language::{Message, message};
use pocketkin_protocol::{Cue, EventKind, Notice, Reaction, build};

/// After do-not-disturb has held one back.
const TRY_AGAIN_AFTER: SignedDuration = SignedDuration::from_mins(2);
/// Above any id that a game gives its notices, and still exact in JavaScript.
const FIRST_ID: u64 = 1 << 52;

#[derive(Default)]
pub struct Alert {
    raised: u64,
    /// The jobs that the pop-up is about, while it is up. The most urgent comes first.
    about: Vec<String>,
    missed_at: Option<Timestamp>,
}

impl Alert {
    fn notice(&self) -> Option<Notice> {
        Some(build!(Notice {
            id: FIRST_ID + self.raised,
            about: Some(EventKind::Reaction),
            job: self.about.first().cloned(),
        }))
    }
}

/// The clock may have been put back since that moment.
fn after(moment: Timestamp, wait: SignedDuration, now: Timestamp) -> Option<Timestamp> {
    if moment > now { Some(now) } else { moment.checked_add(wait).ok() }
}

/// From when a job is worth a pop-up, if it is going to be.
fn worth_telling(job: &TrackedJob, settings: &Settings, now: Timestamp) -> Option<Timestamp> {
    if job.name.is_nameless() || job.seen_at.is_some() {
        return None;
    }

    let patience = SignedDuration::from_secs_f64(settings.alert_after.as_seconds());
    let was_long = job.since.duration_since(job.began) >= patience;
    match job.state {
        Reaction::Waiting if settings.alert && !job.lookout.seems_answered => {
            after(job.since, patience, now)
        }
        Reaction::Done | Reaction::Failed if settings.alert_done && was_long => Some(now),
        _ => None,
    }
}

impl Work {
    pub fn next_alert(&self, settings: &Settings, now: Timestamp) -> Option<Timestamp> {
        let untold = self.jobs.values().filter(|job| !job.has_alerted);
        let due = untold.filter_map(|job| worth_telling(job, settings, now)).min()?;
        Some(due).max(self.alert.missed_at.and_then(|at| after(at, TRY_AGAIN_AFTER, now)))
    }

    /// Closes the pop-up once all of its jobs have moved on, or have been seen.
    pub fn close_the_alert(&mut self) -> Option<Event> {
        let is_as_told = |job: &TrackedJob| {
            job.has_alerted && job.seen_at.is_none() && job.state != Reaction::Idle
        };
        let mut jobs = self.alert.about.iter().filter_map(|id| self.jobs.get(id));
        if self.alert.about.is_empty() || jobs.any(is_as_told) {
            return None;
        }
        self.alert.about.clear();
        Some(Event { notice: self.alert.notice(), ..Event::bare(EventKind::NoticeClosed) })
    }

    /// It takes the place of the last, and so tells again of each job that still waits.
    pub fn raise_an_alert(&mut self, settings: &Settings, now: Timestamp) -> Option<Event> {
        if self.next_alert(settings, now)? > now {
            return None;
        }

        let mut jobs = self.shown();
        jobs.retain(|job| worth_telling(job, settings, now).is_some_and(|due| due <= now));
        jobs.retain(|job| job.state == Reaction::Waiting || !job.has_alerted);
        let (title, text) = self.words_for(&jobs)?;

        let about: Vec<String> = jobs.iter().map(|job| job.name.in_full()).collect();
        for id in &about {
            self.jobs.entry(id.clone()).and_modify(|job| job.has_alerted = true);
        }
        self.alert = Alert { raised: self.alert.raised + 1, about, missed_at: None };
        Some(Event {
            title: Some(title),
            cue: Some(Cue::Notice),
            audible: true,
            notice: self.alert.notice(),
            ..Event::new(EventKind::Notice, text)
        })
    }

    /// A title about the most urgent, and a text about them all.
    fn words_for(&self, jobs: &[&TrackedJob]) -> Option<(Message, Message)> {
        let (waiting, ended): (Vec<&TrackedJob>, Vec<&TrackedJob>) =
            jobs.iter().partition(|job| job.state == Reaction::Waiting);
        let how_it_ended = |job: &TrackedJob| {
            let state = job.state.as_str();
            message!("work-one-{state}", label = self.name_in_full(job))
        };

        let (title, first, others) = if waiting.is_empty() {
            let (first, others) = ended.split_first()?;
            let seconds = first.since.duration_since(first.began).as_secs().unsigned_abs();
            let time = pocketkin_notation::Span::seconds(seconds).in_words();
            (how_it_ended(first), message!("work-alert-took", time), others)
        } else {
            let count = waiting.len();
            let labels = Message::and(waiting.iter().map(|job| self.name_in_full(job)));
            let title = message!("work-alert-title", count, labels = labels.clone());
            (title, message!("work-alert", count, labels), &ended[..])
        };

        let others = others.iter().map(|job| message!("word-sentence", words = how_it_ended(job)));
        Some((title, Message::sentences(std::iter::once(first).chain(others))))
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
