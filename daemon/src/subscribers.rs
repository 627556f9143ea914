//! The subscribers, each behind a bounded queue.

use pocketkin_engine::Actor;
use pocketkin_language::{Message, ToMessage};
use pocketkin_protocol::{Guest, Permission, build, calls::Subscribe};
use std::{cell::OnceCell, rc::Rc};
use tokio::sync::{Notify, mpsc};

/// A subscriber that falls this many events behind is dropped.
const LONGEST_QUEUE: usize = 256;
/// The guest that every client of the jobs' socket is.
pub const REMOTE: &str = "remote";

/// The daemon's end of one connection.
#[derive(Clone)]
pub struct Peer {
    outbox: mpsc::Sender<Rc<str>>,
    /// Ends the connection, even in the middle of a write.
    pub hang_up: Rc<Notify>,
    /// The plugin at the other end, if this is not the socket.
    pub plugin: Option<Rc<crate::plugins::Plugin>>,
    /// What a client of the socket has asked to be, for as long as it stays connected.
    pub guest: Rc<OnceCell<Guest>>,
    /// It has come by the jobs' socket, and so may be on another machine or in a container.
    pub is_remote: bool,
}

impl Peer {
    pub fn new(plugin: Option<&Rc<crate::plugins::Plugin>>) -> (Self, mpsc::Receiver<Rc<str>>) {
        let (outbox, inbox) = mpsc::channel(LONGEST_QUEUE);
        let peer = Self {
            outbox,
            hang_up: Rc::default(),
            plugin: plugin.cloned(),
            guest: Rc::default(),
            is_remote: false,
        };
        (peer, inbox)
    }

    /// A client of the jobs' socket, which is a guest from the start.
    pub fn remote() -> (Self, mpsc::Receiver<Rc<str>>) {
        let guest = build!(Guest { name: REMOTE.into(), permissions: vec![Permission::Work] });
        let (peer, inbox) = Self::new(None);
        (Self { guest: Rc::new(guest.into()), is_remote: true, ..peer }, inbox)
    }

    pub fn actor(&self) -> Actor {
        match (&self.plugin, self.guest.get()) {
            (Some(plugin), _) => Actor::Plugin(plugin.name.clone()),
            (None, Some(guest)) => Actor::Guest(guest.name.clone()),
            (None, None) => Actor::Owner,
        }
    }

    /// What it has sent for the pet to say or show.
    pub fn message(&self, words: &str) -> Message {
        self.plugin.as_ref().map_or_else(|| words.to_message(), |plugin| plugin.message(words))
    }

    pub fn has(&self, permission: Permission) -> bool {
        match (&self.plugin, self.guest.get()) {
            (Some(plugin), _) => plugin.permissions.borrow().contains(&permission),
            (None, Some(guest)) => guest.permissions.contains(&permission),
            (None, None) => true,
        }
    }

    /// Queues a line, and says whether the peer is still there.
    pub fn send(&self, line: &Rc<str>) -> bool {
        let queued = self.outbox.try_send(Rc::clone(line));
        if let Err(mpsc::error::TrySendError::Full(_)) = queued {
            log::warn!("dropped a subscriber that had stopped reading");
            self.hang_up.notify_one();
        }
        queued.is_ok()
    }
}

struct Subscriber {
    peer: Peer,
    how: Subscribe,
}

#[derive(Default)]
pub struct Subscribers(Vec<Subscriber>);

impl Subscribers {
    pub fn add(&mut self, peer: &Peer, how: &Subscribe) {
        self.remove(peer);
        self.0.push(Subscriber { peer: peer.clone(), how: how.clone() });
    }

    pub fn remove(&mut self, peer: &Peer) {
        self.0.retain(|old| {
            !old.peer.outbox.is_closed() && !old.peer.outbox.same_channel(&peer.outbox)
        });
    }

    fn live(&self) -> impl Iterator<Item = &Subscribe> {
        self.0.iter().filter(|one| !one.peer.outbox.is_closed()).map(|one| &one.how)
    }

    pub fn desktops(&self) -> usize {
        self.live().filter(|how| how.desktop).count()
    }

    pub fn has_status_view(&self) -> bool {
        self.live().any(|how| how.status_view)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a notice sent now would reach a person.
    pub fn is_listening(&self) -> bool {
        self.live().any(|how| how.notices != Some(false))
    }

    pub fn send(&mut self, line: &Rc<str>) {
        self.0.retain(|subscriber| subscriber.peer.send(line));
    }
}
