//! The pet on the desktop. It has a thread of its own, so that a display that fails or hangs takes
//! neither the icon nor the pop-ups with it.

mod display;
mod fading;
mod host;
mod layers;
pub mod lettering;
mod memory;
mod menu;
pub mod screen;
mod thread;

pub use display::PetDisplay;

use crate::message::Outbox;
use pocketkin_acting::Scene;
use pocketkin_client::link::spawn;
use pocketkin_home::Home;
use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering::Relaxed},
    mpsc,
};

/// What the pet's thread is told.
enum Mail {
    /// How things now stand, and what has just happened. With nothing to display, the pet is put away.
    Update(Option<Box<PetDisplay>>, Box<Scene>),
    Say(String),
    Lettered(lettering::Lettered),
    /// The tray is ending, and waits until this is dropped.
    Farewell(mpsc::Sender<()>),
}

/// The way to the pet's thread.
#[derive(Clone)]
struct Mailbox {
    sender: mpsc::Sender<Mail>,
    /// Ends the thread's wait, while it has a screen to wait on.
    waker: Arc<Mutex<Option<screen::Waker>>>,
    can_speak: Arc<AtomicBool>,
    /// The latest, from which the thread begins again when its screen has failed.
    display: Arc<Mutex<Option<PetDisplay>>>,
}

impl Mailbox {
    fn display(&self) -> Option<PetDisplay> {
        self.display.lock().ok()?.clone()
    }

    fn send(&self, mail: Mail) {
        let _ = self.sender.send(mail);
        if let Ok(Some(wake)) = self.waker.lock().as_deref() {
            wake();
        }
    }
}

pub struct DesktopPet {
    mailbox: Mailbox,
}

impl DesktopPet {
    pub fn new(home: Home, outbox: Outbox) -> Self {
        let (sender, mail) = mpsc::channel();
        let mailbox = Mailbox {
            sender,
            waker: Arc::default(),
            can_speak: Arc::default(),
            display: Arc::default(),
        };
        let own = mailbox.clone();
        spawn("desktop", move || thread::run(&home, &outbox, &own, &mail));
        Self { mailbox }
    }

    /// The thread is woken only if there is something to see.
    pub fn update(&mut self, display: Option<PetDisplay>, scene: Scene) {
        let Ok(mut latest) = self.mailbox.display.lock() else { return };
        if display != *latest || (display.is_some() && !scene.is_empty()) {
            latest.clone_from(&display);
            self.mailbox.send(Mail::Update(display.map(Box::new), Box::new(scene)));
        }
    }

    /// Whether it is on the screen, and so can answer in a bubble.
    pub fn can_speak(&self) -> bool {
        self.mailbox.can_speak.load(Relaxed)
            && self.mailbox.display.lock().is_ok_and(|latest| latest.is_some())
    }

    pub fn say(&self, words: String) {
        self.mailbox.send(Mail::Say(words));
    }

    /// Gives it a moment to note its place.
    pub fn say_farewell(&self) {
        let (done, dropped) = mpsc::channel();
        self.mailbox.send(Mail::Farewell(done));
        let _ = dropped.recv_timeout(std::time::Duration::from_millis(500));
    }
}
