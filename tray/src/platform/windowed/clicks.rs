//! Tells a click on the icon from a double click, which must not cuddle a sleeping pet awake.

use crate::{
    errand::Errand,
    message::{Message, Outbox},
};
use pocketkin_programs::windows::Wish;
use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};
use tray_icon::{MouseButton, MouseButtonState, TrayIconEvent};

/// How long a click waits for its twin.
const WAIT: Duration = Duration::from_millis(500);

pub fn handler(outbox: Outbox) -> impl Fn(TrayIconEvent) + Send + Sync {
    let doubled_at = Arc::new(Mutex::new(None));
    move |event| match event {
        TrayIconEvent::Click {
            button: MouseButton::Left,
            button_state: MouseButtonState::Up,
            ..
        } => {
            let outbox = outbox.clone();
            let doubled_at = doubled_at.clone();
            let now = Instant::now();
            std::thread::spawn(move || {
                std::thread::sleep(WAIT);
                // A double click comes between its two releases.
                let is_a_half = |at: Instant| at + WAIT > now;
                if doubled_at.lock().is_ok_and(|at| !at.is_some_and(is_a_half)) {
                    outbox.send(Message::LeftClick);
                }
            });
        }
        TrayIconEvent::DoubleClick { button: MouseButton::Left, .. } => {
            doubled_at.lock().map(|mut at| *at = Some(Instant::now())).ok();
            outbox.send(Message::Run(Errand::OpenWindow(Wish::Raise)));
        }
        _ => {}
    }
}
