//! Pop-ups on Windows and macOS, where one that is up cannot be closed or replaced.

use crate::{
    errand::Errand,
    message::{Message, Post, spawn},
    popup::{BUTTON, Job, Popup},
};
use std::sync::{
    atomic::{AtomicUsize, Ordering::Relaxed},
    mpsc::{SyncSender, sync_channel},
};

const MOST_WAITING: usize = 4;

pub struct Popups(SyncSender<Job>);

impl Popups {
    pub fn new(post: Post) -> Self {
        let (sender, jobs) = sync_channel(16);
        spawn("pop-ups", move || {
            for job in jobs {
                match job {
                    Job::Show(popup) if popup.notice.is_some() && is_quiet() => {
                        popup.report(false, &post)
                    }
                    Job::Show(popup) => show(popup, &post),
                    Job::Chatter(cue) if !is_quiet() => post(Message::Sound(cue)),
                    Job::Chatter(_) | Job::Close(_) => {}
                }
            }
        });
        Self(sender)
    }

    pub fn send(&self, job: Job) {
        let _ = self.0.try_send(job);
    }
}

/// Each pop-up with a button needs a thread, which waits until it is answered or dismissed.
fn show(mut popup: Popup, post: &Post) {
    static WAITING: AtomicUsize = AtomicUsize::new(0);
    popup.button = popup.button.filter(|_| WAITING.load(Relaxed) < MOST_WAITING);
    let shown =
        popup.notification(&popup.body).show().inspect_err(|why| log::warn!("no pop-up: {why}"));
    popup.report(shown.is_ok(), post);
    if let (Ok(handle), Some(care)) = (shown, popup.button) {
        let post = post.clone();
        WAITING.fetch_add(1, Relaxed);
        spawn("button", move || {
            // macOS answers with the label, and Windows with the key.
            handle.wait_for_action(|answer| {
                if answer == BUTTON || answer.eq_ignore_ascii_case(care.as_str()) {
                    post(Message::Run(Errand::care(care)));
                }
            });
            WAITING.fetch_sub(1, Relaxed);
        });
    }
}

/// Whether a presentation, a full-screen program or quiet time is on.
#[cfg(windows)]
#[allow(unsafe_code)]
fn is_quiet() -> bool {
    use windows_sys::Win32::UI::Shell::{QUNS_ACCEPTS_NOTIFICATIONS, SHQueryUserNotificationState};
    let mut state = QUNS_ACCEPTS_NOTIFICATIONS;
    // SAFETY: the pointer is to a live value of the type that the call writes.
    let result = unsafe { SHQueryUserNotificationState(&mut state) };
    result >= 0 && state != QUNS_ACCEPTS_NOTIFICATIONS
}

/// macOS holds notifications back by itself, and does not tell a program about Focus.
#[cfg(not(windows))]
fn is_quiet() -> bool {
    false
}
