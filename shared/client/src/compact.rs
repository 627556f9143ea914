//! The compact status view, during which the owner may want silence.

use pocketkin_home::{Home, instance};
use pocketkin_protocol::{build, calls};
use std::sync::mpsc;

/// Tells the daemon that the compact view is open, until this is dropped.
pub struct CompactView {
    _open: mpsc::Sender<()>,
}

impl CompactView {
    pub fn open(home: Home) -> Self {
        let (_open, closed) = mpsc::channel();
        std::thread::spawn(move || {
            let Ok(mut client) = instance::connect_now(&home) else { return };
            if client
                .call(&build!(calls::Subscribe { notices: Some(false), status_view: true }))
                .is_ok()
            {
                let _ = closed.recv();
            }
        });
        Self { _open }
    }
}
