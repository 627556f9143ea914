//! The pet on the desktop. It has a thread of its own, so that a display that fails or hangs takes
//! neither the icon nor the pop-ups with it.

mod actor;
mod bubble;
mod hand;
pub mod lettering;
mod memory;
mod menu;
mod outlook;
pub mod pixels;
mod placard;
mod scene;
pub mod screen;
mod stage;
mod thread;

pub use outlook::Outlook;

use crate::message::{Post, spawn};
use pocketkin_home::Home;
use pocketkin_protocol::{Event, EventKind};
use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering::Relaxed},
    mpsc,
};

/// What the pet's thread is told.
enum News {
    /// How things now stand, and what has just happened. With no outlook, the pet is put away.
    Update(Option<Box<Outlook>>, Option<Box<Event>>),
    Say(String),
    Lettered(lettering::Lettered),
    /// The tray is ending, and waits until this is dropped.
    Farewell(mpsc::Sender<()>),
}

/// The way to the pet's thread.
#[derive(Clone)]
struct Line {
    sender: mpsc::Sender<News>,
    /// Ends the thread's wait, while it has a screen to wait on.
    waker: Arc<Mutex<Option<screen::Waker>>>,
    can_speak: Arc<AtomicBool>,
    /// The latest, from which the thread begins again when its display has failed.
    outlook: Arc<Mutex<Option<Outlook>>>,
}

impl Line {
    fn outlook(&self) -> Option<Outlook> {
        self.outlook.lock().ok()?.clone()
    }

    fn send(&self, news: News) {
        let _ = self.sender.send(news);
        if let Ok(Some(wake)) = self.waker.lock().as_deref() {
            wake();
        }
    }
}

pub struct DesktopPet {
    line: Line,
}

impl DesktopPet {
    pub fn new(home: Home, post: Post) -> Self {
        let (sender, news) = mpsc::channel();
        let line = Line {
            sender,
            waker: Arc::default(),
            can_speak: Arc::default(),
            outlook: Arc::default(),
        };
        let own = line.clone();
        spawn("desktop", move || thread::run(&home, &post, &own, &news));
        Self { line }
    }

    /// The thread is woken only if there is something to see.
    pub fn update(&mut self, outlook: Option<Outlook>, event: Option<&Event>) {
        let is_seen = |event: &&Event| {
            outlook.is_some()
                && (event.cue.is_some()
                    || event.speech.is_some()
                    || event.kind == EventKind::Evolved)
        };
        let event = event.filter(is_seen).cloned().map(Box::new);
        let Ok(mut latest) = self.line.outlook.lock() else { return };
        if outlook != *latest || event.is_some() {
            latest.clone_from(&outlook);
            self.line.send(News::Update(outlook.map(Box::new), event));
        }
    }

    /// Whether it is on the screen, and so can answer in a bubble.
    pub fn can_speak(&self) -> bool {
        self.line.can_speak.load(Relaxed) && self.line.outlook().is_some()
    }

    pub fn say(&self, words: String) {
        self.line.send(News::Say(words));
    }

    /// Gives it a moment to note its place.
    pub fn say_farewell(&self) {
        let (done, dropped) = mpsc::channel();
        self.line.send(News::Farewell(done));
        let _ = dropped.recv_timeout(std::time::Duration::from_millis(500));
    }
}
