//! Talks to the daemon off the main thread, so that a frozen daemon freezes no menu.

use crate::{
    error::TrayError,
    message::{Message, Post, spawn},
};
use pocketkin_client::{
    Request, autostart,
    follow::{News, follow},
    launch::{self, NotStarted},
    terminal,
    windows::{self, Page, Wish},
};
use pocketkin_home::Home;
use pocketkin_protocol::{
    Care, build,
    calls::{self, Call},
};
use std::{ops::ControlFlow, sync::mpsc, time::Instant};

#[derive(Debug, Clone, PartialEq)]
pub enum Errand {
    Call(Request, Feedback),
    Autostart(bool),
    OpenView,
    /// In a build without the window, the live view stands in.
    OpenWindow(Wish),
    /// Holds its id.
    GoToJob(String),
    StartDaemon,
    Quit,
    /// Takes the pet off the desktop, and says how to let it out again.
    PutAway,
    ThrowBall,
}

/// Which answers get a pop-up. The icon and the sound answer the rest.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Feedback {
    None,
    Refusal,
    Always,
}

impl Errand {
    pub fn call(request: impl Into<Request>, feedback: Feedback) -> Self {
        Self::Call(request.into(), feedback)
    }

    pub fn show(page: Page) -> Self {
        Self::OpenWindow(Wish::Show(page))
    }

    pub fn care(action: Care) -> Self {
        Self::call(build!(calls::Act { action }), Feedback::Refusal)
    }
}

/// Runs errands one after another.
pub struct Runner(mpsc::Sender<(Errand, Instant)>);

impl Runner {
    pub fn new(home: Home, post: Post) -> Self {
        let (sender, errands) = mpsc::channel();
        spawn("errands", move || {
            for (errand, asked_at) in errands {
                if let Err(why) = run(&home, errand, asked_at, &post) {
                    post(Message::Failed(why.to_string()));
                }
            }
        });
        Self(sender)
    }

    pub fn send(&self, errand: Errand) {
        let _ = self.0.send((errand, Instant::now()));
    }
}

fn run(home: &Home, errand: Errand, asked_at: Instant, post: &Post) -> Result<(), TrayError> {
    match errand {
        Errand::Autostart(on) => autostart::set(home, on)?,
        Errand::StartDaemon => drop(launch::daemon(home)?),
        Errand::OpenView => terminal::open_view(home)?,
        Errand::OpenWindow(_) if !windows::is_installed() => terminal::open_view(home)?,
        Errand::OpenWindow(wish) => {
            // It may be slow to open, and care must not wait for it.
            let (home, post) = (home.clone(), post.clone());
            spawn("window", move || match windows::open(&home, wish) {
                Err(NotStarted::NoWindow(why)) => post(Message::NoWindow(why)),
                Err(why) => post(Message::Failed(why.to_string())),
                Ok(()) => {}
            });
        }
        Errand::GoToJob(id) => {
            // A desktop or a tmux that does not answer must not hold up care either.
            let (home, post) = (home.clone(), post.clone());
            spawn("going", move || crate::jobs::go_to(&home, &id, &post));
        }
        Errand::Quit | Errand::PutAway | Errand::ThrowBall => {}
        Errand::Call(request, feedback) => match request.send(home, asked_at) {
            Ok(answer) if request.method == calls::GetChoices::METHOD => {
                post(Message::Choices(serde_json::from_value(answer).unwrap_or_default()));
            }
            Ok(answer) if request.method == calls::GetShop::METHOD => {
                post(Message::Items(serde_json::from_value(answer).unwrap_or_default()));
            }
            // Whatever else came of it, such as a new level, is worth showing.
            Ok(answer) if feedback == Feedback::Always || !answer["also"][0].is_null() => {
                post(Message::Answered(
                    request.method,
                    serde_json::from_value(answer).unwrap_or_default(),
                ));
            }
            Err(why) if feedback != Feedback::None => return Err(why.into()),
            _ => {}
        },
    }
    Ok(())
}

pub fn follow_daemon(home: Home, post: Post) {
    spawn("follow", move || {
        follow::<()>(&home, &build!(calls::Subscribe { desktop: true }), |news| {
            match news {
                News::Lost(why) => post(Message::Lost(why)),
                News::Update(update) => match serde_json::from_value(update) {
                    Ok(update) => post(Message::Update(update)),
                    Err(why) => log::warn!("skipped an event: {why}"),
                },
            }
            ControlFlow::Continue(())
        });
    });
}
