//! Talks to the daemon off the main thread, so that a frozen daemon freezes no window.

use crate::chores::{Question, Report};
use eframe::egui::Context;
use pocketkin_client::{
    NoResult, Request,
    follow::{self, follow},
    windows::Wish,
};
use pocketkin_home::{Home, instance};
use pocketkin_protocol::{
    Reply, Update, build,
    calls::{self, Call},
};
use std::{
    any::Any,
    collections::HashMap,
    ops::ControlFlow,
    rc::Rc,
    sync::mpsc,
    time::{Duration, Instant},
};

const PATIENCE: Duration = Duration::from_secs(15);

pub enum News {
    Update(Box<Update>),
    /// The daemon has gone, or will not serve this window, for this reason.
    Lost(Option<String>),
    Answered(Request, Result<Box<Reply>, NoResult>),
    Loaded(String, Option<Box<dyn Any + Send>>),
    Asked(Question),
    Done(Report),
    Wish(Wish),
}

/// Sends news to the main thread, and wakes it.
#[derive(Clone)]
pub struct Post(mpsc::Sender<News>, Context);

impl Post {
    /// False once the window has gone.
    pub fn send(&self, news: News) -> bool {
        let is_heard = self.0.send(news).is_ok();
        self.1.request_repaint();
        is_heard
    }
}

pub fn spawn(work: impl FnOnce() + Send + 'static) {
    if let Err(why) = std::thread::Builder::new().spawn(work) {
        log::error!("no thread: {why}");
    }
}

/// The last answer to a question, which is shown until a fresher one has come.
#[derive(Default)]
struct Kept {
    value: Option<Rc<dyn Any>>,
    edition: Option<u64>,
    is_on_its_way: bool,
}

pub struct Link {
    home: Home,
    pub post: Post,
    news: mpsc::Receiver<News>,
    requests: mpsc::Sender<(Request, Instant)>,
    kept: HashMap<String, Kept>,
    /// Counts the changes to the game.
    changes: u64,
    /// Counts the changes that the owner has made here, and the turns of a page.
    deeds: u64,
    unanswered: usize,
}

impl Link {
    pub fn new(home: &Home, context: &Context) -> Self {
        let ((sender, news), (requests, queue)) =
            (mpsc::channel(), mpsc::channel::<(Request, Instant)>());
        let post = Post(sender, context.clone());
        let (its_home, its_post) = (home.clone(), post.clone());
        spawn(move || {
            for (request, asked_at) in queue {
                let answer = request.send(&its_home, asked_at);
                let reply = answer.map(|answer| serde_json::from_value(answer).unwrap_or_default());
                its_post.send(News::Answered(request, reply));
            }
        });
        Self {
            home: home.clone(),
            post,
            news,
            requests,
            kept: HashMap::new(),
            changes: 0,
            deeds: 0,
            unanswered: 0,
        }
    }

    /// Follows the daemon from now on, through its restarts.
    pub fn follow(&self) {
        let (home, post) = (self.home.clone(), self.post.clone());
        spawn(move || {
            follow(&home, &build!(calls::Subscribe { notices: Some(false) }), |news| {
                let is_heard = match news {
                    follow::News::Lost(why) => post.send(News::Lost(why)),
                    follow::News::Update(update) => serde_json::from_value(update)
                        .map_or(true, |it| post.send(News::Update(it))),
                };
                if is_heard { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })
        });
    }

    pub fn send(&mut self, request: impl Into<Request>) {
        self.unanswered +=
            usize::from(self.requests.send((request.into(), Instant::now())).is_ok());
    }

    pub fn awaits_an_answer(&self) -> bool {
        self.unanswered > 0
    }

    /// Has everything read again, when it is next shown.
    pub fn refresh(&mut self) {
        self.changes += 1;
        self.deeds += 1;
    }

    pub fn next(&mut self) -> Option<News> {
        loop {
            match self.news.try_recv().ok()? {
                News::Loaded(key, value) => {
                    let kept = self.kept.entry(key).or_default();
                    kept.is_on_its_way = false;
                    kept.value = value.map(|it| Rc::from(it as Box<dyn Any>)).or(kept.value.take());
                }
                news => {
                    match news {
                        News::Update(_) => self.changes += 1,
                        News::Done(_) => self.refresh(),
                        News::Answered(..) => {
                            self.unanswered -= 1;
                            self.refresh();
                        }
                        _ => {}
                    }
                    return Some(news);
                }
            }
        }
    }

    /// The daemon's answer, asked for anew whenever the game changes.
    pub fn fetch<C>(&mut self, call: C) -> Option<Rc<C::Answer>>
    where
        C: Call<Answer: Send> + Send + 'static,
    {
        self.keep(C::METHOD.into(), self.changes, move |home| ask(home, &call))
    }

    /// Likewise, for an answer that only the owner's deeds change, or that depends on its params.
    pub fn look_up<C>(&mut self, call: C) -> Option<Rc<C::Answer>>
    where
        C: Call<Answer: Send> + Send + 'static,
    {
        let key = format!("{} {}", C::METHOD, serde_json::json!(call));
        self.keep(key, self.deeds, move |home| ask(home, &call))
    }

    /// Something that is read from disk, anew after each of the owner's deeds.
    pub fn read<T: Send + 'static>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Home) -> T + Send + 'static,
    ) -> Option<Rc<T>> {
        self.keep(key.into(), self.deeds, |home| Some(read(home)))
    }

    fn keep<T: Send + 'static>(
        &mut self,
        key: String,
        edition: u64,
        load: impl FnOnce(&Home) -> Option<T> + Send + 'static,
    ) -> Option<Rc<T>> {
        let kept = self.kept.entry(key.clone()).or_default();
        if !kept.is_on_its_way && kept.edition != Some(edition) {
            (kept.is_on_its_way, kept.edition) = (true, Some(edition));
            let (home, post) = (self.home.clone(), self.post.clone());
            spawn(move || {
                post.send(News::Loaded(key, load(&home).map(|it| Box::new(it) as _)));
            });
        }
        kept.value.clone()?.downcast().ok()
    }

    /// Whether all that has been asked for has come.
    pub fn is_settled(&self) -> bool {
        self.kept.values().all(|kept| !kept.is_on_its_way) && !self.awaits_an_answer()
    }

    /// Drops the answers, which were about another save.
    pub fn forget(&mut self) {
        self.kept.values_mut().for_each(|kept| kept.value = None);
        self.refresh();
    }
}

fn ask<C: Call>(home: &Home, call: &C) -> Option<C::Answer> {
    let mut client = instance::connect_now(home).ok()?;
    let _ = client.set_timeout(Some(PATIENCE));
    client.call(call).ok()
}
