//! Lets the pet's thread sleep on its display's socket, and be woken by another thread.

use crate::desktop::screen::Waker;
use rustix::event::{EventfdFlags, PollFd, PollFlags, eventfd, poll};
use std::{
    io,
    os::fd::{AsFd, OwnedFd},
    sync::Arc,
    time::Duration,
};

pub struct Doorbell(Arc<OwnedFd>);

impl Doorbell {
    pub fn new() -> io::Result<Self> {
        Ok(Self(Arc::new(eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK)?)))
    }

    pub fn waker(&self) -> Waker {
        let bell = self.0.clone();
        Box::new(move || {
            let _ = rustix::io::write(&bell, &1u64.to_ne_bytes());
        })
    }

    /// Says whether the socket has something to read.
    pub fn sleep(&self, socket: impl AsFd, longest: Option<Duration>) -> io::Result<bool> {
        let mut watched =
            [PollFd::new(&socket, PollFlags::IN), PollFd::new(&self.0, PollFlags::IN)];
        match poll(&mut watched, longest.and_then(|it| it.try_into().ok()).as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => {}
            Err(why) => return Err(why.into()),
        }
        if !watched[1].revents().is_empty() {
            let _ = rustix::io::read(&self.0, &mut [0; 8]);
        }
        Ok(!watched[0].revents().is_empty())
    }
}
