//! The view's calls, made on a thread of their own so that drawing never waits for the daemon.

use pocketkin_client::{
    NoResult, Request,
    launch::{self, NotStarted},
};
use pocketkin_home::Home;
use pocketkin_protocol::calls::Call;
use serde::Deserialize;
use serde_json::Value;
use std::{
    cell::{Cell, RefCell},
    sync::mpsc,
    time::{Duration, Instant},
};

/// An answer is nearly always quicker than this, so a page that lacks it is not drawn before.
const A_MOMENT: Duration = Duration::from_millis(100);
/// Keys wait for an answer, to act on the page that it brings, but no longer than this.
const PATIENCE: Duration = Duration::from_secs(2);

/// What follows a call.
#[derive(Clone, Copy, PartialEq)]
pub enum Then {
    Stay,
    GoHome,
    GoHomeAndStartAtLogin,
    QuitOnFailure,
}

enum Job {
    Fetch(Request),
    Call(Request, Then, Instant),
    StartDaemon,
}

pub enum Answer {
    Fetched(Request, Option<Value>),
    Called(Request, Then, Result<Value, NoResult>),
    Started(Result<(), NotStarted>),
}

struct Fetched {
    request: Request,
    answer: Option<Value>,
    is_stale: bool,
}

pub struct Link {
    jobs: mpsc::Sender<Job>,
    fetched: RefCell<Vec<Fetched>>,
    unanswered: Cell<usize>,
    /// When the daemon was last owing nothing.
    asked_at: Cell<Instant>,
}

impl Link {
    pub fn new(home: Home, post: impl Fn(Answer) + Send + 'static) -> Self {
        let (jobs, waiting) = mpsc::channel();
        std::thread::spawn(move || {
            for job in waiting {
                post(match job {
                    Job::Fetch(request) => {
                        Answer::Fetched(request.clone(), request.send(&home, Instant::now()).ok())
                    }
                    Job::Call(request, then, asked_at) => {
                        Answer::Called(request.clone(), then, request.send(&home, asked_at))
                    }
                    Job::StartDaemon => Answer::Started(launch::daemon(&home).map(drop)),
                });
            }
        });
        Self {
            jobs,
            fetched: RefCell::default(),
            unanswered: Cell::new(0),
            asked_at: Instant::now().into(),
        }
    }

    fn send(&self, job: Job) {
        if self.unanswered.replace(self.unanswered.get() + 1) == 0 {
            self.asked_at.set(Instant::now());
        }
        let _ = self.jobs.send(job);
    }

    pub fn call(&self, request: impl Into<Request>, then: Then) {
        self.send(Job::Call(request.into(), then, Instant::now()));
    }

    pub fn start_daemon(&self) {
        self.send(Job::StartDaemon);
    }

    /// The last answer to a call, or an empty one. If that may be out of date, another is asked for.
    pub fn fetch<C: Call<Answer: Default>>(&self, call: C) -> C::Answer {
        let (request, mut fetched) = (Request::from(call), self.fetched.borrow_mut());
        let at = fetched.iter().position(|it| it.request == request).unwrap_or_else(|| {
            fetched.push(Fetched { request: request.clone(), answer: None, is_stale: true });
            fetched.len() - 1
        });
        if std::mem::take(&mut fetched[at].is_stale) {
            self.send(Job::Fetch(request));
        }
        fetched[at]
            .answer
            .as_ref()
            .and_then(|answer| C::Answer::deserialize(answer).ok())
            .unwrap_or_default()
    }

    /// Keeps what was fetched, and says whether it is the first answer to that call.
    pub fn keep(&mut self, request: &Request, answer: Value) -> bool {
        let entry = self.fetched.get_mut().iter_mut().find(|it| it.request == *request);
        entry.is_some_and(|entry| entry.answer.replace(answer).is_none())
    }

    pub fn note_an_answer(&mut self) {
        *self.unanswered.get_mut() -= 1;
    }

    pub fn mark_all_stale(&mut self) {
        self.fetched.get_mut().iter_mut().for_each(|it| it.is_stale = true);
    }

    pub fn forget_all(&mut self) {
        self.fetched.get_mut().clear();
    }

    fn wait(&self) -> Option<Duration> {
        (self.unanswered.get() > 0).then(|| self.asked_at.get().elapsed())
    }

    pub fn has_just_asked(&self) -> bool {
        self.wait().is_some_and(|wait| wait < A_MOMENT)
    }

    pub fn is_waiting(&self) -> bool {
        self.wait().is_some_and(|wait| wait < PATIENCE)
    }

    pub fn is_overdue(&self) -> bool {
        self.wait().is_some_and(|wait| wait >= PATIENCE)
    }

    /// When one of the three above next changes by itself.
    pub fn deadline(&self) -> Option<Instant> {
        let wait = self.wait()?;
        [A_MOMENT, PATIENCE]
            .into_iter()
            .find(|limit| wait < *limit)
            .map(|limit| self.asked_at.get() + limit)
    }
}
