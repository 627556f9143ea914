//! Talks to the daemon on other threads, so that a frozen daemon freezes no client.
//!
//! Those threads hand each [`Delivery`] to the client, which passes it to its main thread in its own
//! way. There [`Link::receive`] brings the cache up to date, and says what the news is.

use crate::{
    NoResult, Request,
    cache::{Cache, Loaded},
    follow::{Heard, follow},
};
use pocketkin_home::{Home, instance};
use pocketkin_protocol::{
    Update,
    calls::{Call, Subscribe},
};
use serde_json::Value;
use std::{
    any::Any,
    cell::{Cell, RefCell},
    ops::ControlFlow,
    rc::Rc,
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

const TIME_TO_ANSWER: Duration = Duration::from_secs(15);

/// `Tag` is whatever the client needs to remember about a call until its answer comes.
pub enum News<Tag> {
    Update(Box<Update>),
    /// The daemon has gone, or will not serve this client, for this reason.
    Lost(Option<String>),
    Answered {
        request: Request,
        tag: Tag,
        answer: Result<Value, NoResult>,
    },
    /// Something that was fetched has come. If it is the first, there was nothing to show before.
    Fetched {
        is_the_first: bool,
    },
}

/// It means nothing until it has been received.
pub struct Delivery<Tag>(Contents<Tag>);

enum Contents<Tag> {
    News(News<Tag>),
    Loaded(Loaded),
}

impl<Tag> Delivery<Tag> {
    /// Whether the link has asked for it. Otherwise it comes of following the daemon.
    pub fn is_an_answer(&self) -> bool {
        !matches!(self.0, Contents::News(News::Update(_) | News::Lost(_)))
    }
}

pub struct Link<Tag> {
    home: Home,
    /// It gives false once the client has gone.
    deliver: Arc<dyn Fn(Delivery<Tag>) -> bool + Send + Sync>,
    /// Calls are made one at a time, in the order in which the owner asked for them.
    calls: mpsc::Sender<(Request, Tag, Instant)>,
    unanswered_calls: Cell<usize>,
    cache: RefCell<Cache>,
    /// When the daemon last owed nothing.
    busy_since: Cell<Instant>,
    /// Counts the changes to the game.
    changes: u64,
    /// That count, as of the owner's last deed through this client, or the last refresh.
    last_deed: u64,
}

/// A client goes on without a thread that cannot be had.
pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    if let Err(why) = std::thread::Builder::new().name(name.into()).spawn(work) {
        log::error!("could not start the {name} thread: {why}");
    }
}

fn ask<C: Call>(home: &Home, call: &C) -> Option<C::Answer> {
    let mut client = instance::connect_now(home).ok()?;
    let _ = client.set_timeout(Some(TIME_TO_ANSWER));
    client.call(call).ok()
}

impl<Tag: Send + 'static> Link<Tag> {
    pub fn new(
        home: &Home,
        deliver: impl Fn(Delivery<Tag>) -> bool + Send + Sync + 'static,
    ) -> Self {
        let (calls, waiting) = mpsc::channel::<(Request, Tag, Instant)>();
        let link = Self {
            home: home.clone(),
            deliver: Arc::new(deliver),
            calls,
            unanswered_calls: Cell::new(0),
            cache: RefCell::default(),
            busy_since: Cell::new(Instant::now()),
            changes: 0,
            last_deed: 0,
        };

        let home = home.clone();
        let deliver = Arc::clone(&link.deliver);
        spawn("calls", move || {
            for (request, tag, asked_at) in waiting {
                let answer = request.send(&home, asked_at);
                deliver(Delivery(Contents::News(News::Answered { request, tag, answer })));
            }
        });
        link
    }

    /// Follows the daemon from now on, through its restarts.
    pub fn follow(&self, how: Subscribe) {
        let home = self.home.clone();
        let deliver = Arc::clone(&self.deliver);
        let pass_on = move |heard| {
            let news = match heard {
                Heard::Lost(why) => News::Lost(why),
                Heard::Update(update) => match serde_json::from_value(update) {
                    Ok(update) => News::Update(update),
                    Err(why) => {
                        log::warn!("skipped an event: {why}");
                        return ControlFlow::Continue(());
                    }
                },
            };
            if deliver(Delivery(Contents::News(news))) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        spawn("follow", move || follow(&home, &how, pass_on));
    }

    /// Makes a call, whose answer comes as news with the same tag.
    pub fn call(&self, request: impl Into<Request>, tag: Tag) {
        self.note_a_question();
        if self.calls.send((request.into(), tag, Instant::now())).is_ok() {
            self.unanswered_calls.set(self.unanswered_calls.get() + 1);
        }
    }

    pub fn receive(&mut self, Delivery(contents): Delivery<Tag>) -> News<Tag> {
        let news = match contents {
            Contents::Loaded(loaded) => {
                News::Fetched { is_the_first: self.cache.get_mut().store(loaded) }
            }
            Contents::News(news) => news,
        };
        match news {
            News::Update(_) => self.changes += 1,
            News::Answered { .. } => {
                *self.unanswered_calls.get_mut() -= 1;
                self.refresh();
            }
            News::Lost(_) | News::Fetched { .. } => {}
        }
        news
    }

    /// The daemon's last answer. It is asked again if the game has changed since.
    pub fn fetch<C>(&self, call: C) -> Option<Rc<C::Answer>>
    where
        C: Call<Answer: Send> + Send + 'static,
    {
        self.cached(key_of(&call), self.changes, move |home| ask(home, &call))
    }

    /// Likewise, but after a refresh the answer to other params is shown until this one has come.
    pub fn fetch_in_place<C>(&self, call: C) -> Option<Rc<C::Answer>>
    where
        C: Call<Answer: Send> + Send + 'static,
    {
        self.cached(C::METHOD.into(), self.changes, move |home| ask(home, &call))
    }

    /// Like `fetch`, for an answer that only the owner's deeds change.
    pub fn look_up<C>(&self, call: C) -> Option<Rc<C::Answer>>
    where
        C: Call<Answer: Send> + Send + 'static,
    {
        self.cached(key_of(&call), self.last_deed, move |home| ask(home, &call))
    }

    /// Something that is read from disk, and again after each of the owner's deeds.
    pub fn read<T: Send + 'static>(
        &self,
        key: &str,
        read: impl FnOnce(&Home) -> T + Send + 'static,
    ) -> Option<Rc<T>> {
        self.cached(key.into(), self.last_deed, |home| Some(read(home)))
    }

    fn cached<T: Send + 'static>(
        &self,
        key: String,
        oldest_good: u64,
        load: impl FnOnce(&Home) -> Option<T> + Send + 'static,
    ) -> Option<Rc<T>> {
        let value = self.cache.borrow().get(&key);
        if self.cache.borrow().needs_loading(&key, oldest_good) {
            self.note_a_question();
            self.cache.borrow_mut().expect(&key, self.changes);

            let home = self.home.clone();
            let deliver = Arc::clone(&self.deliver);
            spawn("fetch", move || {
                let value = load(&home).map(|it| Box::new(it) as Box<dyn Any + Send>);
                deliver(Delivery(Contents::Loaded(Loaded { key, value })));
            });
        }
        value
    }

    /// Has everything read again, when it is next wanted.
    pub fn refresh(&mut self) {
        self.changes += 1;
        self.last_deed = self.changes;
    }

    /// Likewise, and shows none of the old answers meanwhile.
    pub fn forget(&mut self) {
        self.cache.get_mut().clear();
        self.refresh();
    }

    fn note_a_question(&self) {
        if self.is_settled() {
            self.busy_since.set(Instant::now());
        }
    }

    pub fn awaits_an_answer(&self) -> bool {
        self.unanswered_calls.get() > 0
    }

    /// Whether all that has been called for or fetched has come.
    pub fn is_settled(&self) -> bool {
        !self.awaits_an_answer() && !self.cache.borrow().is_loading()
    }

    /// Since when something has been owed, if anything is.
    pub fn busy_since(&self) -> Option<Instant> {
        if self.is_settled() { None } else { Some(self.busy_since.get()) }
    }
}

impl Link<()> {
    pub fn send(&self, request: impl Into<Request>) {
        self.call(request, ());
    }
}

fn key_of<C: Call>(call: &C) -> String {
    format!("{} {}", C::METHOD, serde_json::json!(call))
}
