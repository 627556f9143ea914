//! Tells a click on the icon from a double click, which must not cuddle a sleeping pet awake.

use crate::{
    errand::Errand,
    message::{Message, Post},
};
use pocketkin_programs::windows::Wish;
use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};
use tray_icon::{MouseButton, MouseButtonState, TrayIconEvent};

/// How long a click waits for its twin.
const WAIT: Duration = Duration::from_millis(500);

pub fn handler(post: Post) -> impl Fn(TrayIconEvent) + Send + Sync {
    let doubled_at = Arc::new(Mutex::new(None));
    move |event| match event {
        TrayIconEvent::Click {
            button: MouseButton::Left,
            button_state: MouseButtonState::Up,
            ..
        } => {
            let (post, doubled_at, now) = (post.clone(), doubled_at.clone(), Instant::now());
            std::thread::spawn(move || {
                std::thread::sleep(WAIT);
                // A double click comes between its two releases.
                let is_a_half = |at: Instant| at + WAIT > now;
                if doubled_at.lock().is_ok_and(|at| !at.is_some_and(is_a_half)) {
                    post(Message::LeftClick);
                }
            });
        }
        TrayIconEvent::DoubleClick { button: MouseButton::Left, .. } => {
            doubled_at.lock().map(|mut at| *at = Some(Instant::now())).ok();
            post(Message::Run(Errand::OpenWindow(Wish::Raise)));
        }
        _ => {}
    }
}
