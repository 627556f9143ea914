//! Wakes the daemon after a while, with one context switch.
//!
//! Tokio's timer wheel takes three for a long wait, and stops counting while the machine sleeps.

use rustix::time::*;
use std::{io, os::fd::OwnedFd, time::Duration};
use tokio::io::unix::AsyncFd;

pub struct Alarm(AsyncFd<OwnedFd>);

impl Alarm {
    #[allow(unsafe_code)]
    pub fn new() -> io::Result<Self> {
        let timer = timerfd_create(
            TimerfdClockId::Boottime,
            TimerfdFlags::CLOEXEC | TimerfdFlags::NONBLOCK,
        )?;
        // SAFETY: the descriptor is owned, and is neither closed nor swapped while it is registered.
        Ok(Self(unsafe { AsyncFd::register(timer) }?))
    }

    pub async fn after(&mut self, wait: Duration) {
        if self.try_after(wait).await.is_err() {
            tokio::time::sleep(wait).await;
        }
    }

    async fn try_after(&self, wait: Duration) -> io::Result<()> {
        // Zero would switch the timer off.
        let it_value = wait.max(Duration::from_nanos(1)).try_into().map_err(io::Error::other)?;
        let once = Itimerspec { it_interval: Timespec::default(), it_value };
        timerfd_settime(&self.0, TimerfdTimerFlags::empty(), &once)?;
        let read = |timer: &OwnedFd| Ok(rustix::io::read(timer, &mut [0u8; 8])?);
        self.0.async_io(tokio::io::Interest::READABLE, read).await.map(drop)
    }
}
