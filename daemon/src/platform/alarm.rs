//! Wakes the daemon after a while.

use std::{io, time::Duration};

pub struct Alarm;

impl Alarm {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub async fn after(&mut self, wait: Duration) {
        tokio::time::sleep(wait).await;
    }
}
