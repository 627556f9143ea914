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
#[cfg(windows)]
const APP_ID: &str = "Pocketkin";

pub struct Popups(SyncSender<Job>);

impl Popups {
    pub fn new(post: Post) -> Self {
        introduce_ourselves();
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

/// Otherwise a toast is shown as PowerShell's.
#[cfg(windows)]
fn introduce_ourselves() {
    let key =
        windows_registry::CURRENT_USER.create(format!(r"Software\Classes\AppUserModelId\{APP_ID}"));
    if let Err(why) = key.and_then(|key| key.set_string("DisplayName", APP_ID)) {
        log::warn!("could not register for pop-ups: {why}");
    }
}

/// Only an app bundle may post a notification, and with none named, a dialog asks for one.
#[cfg(not(windows))]
fn introduce_ourselves() {
    if let Err(why) = notify_rust::set_application("com.apple.Terminal") {
        log::warn!("could not register for pop-ups: {why}");
    }
}

/// Each pop-up with a button needs a thread, which waits until it is answered or dismissed.
/// On macOS that thread would poll twice a second, for hours, so there a pop-up has no button.
fn show(mut popup: Popup, post: &Post) {
    static WAITING: AtomicUsize = AtomicUsize::new(0);
    popup.button = popup.button.filter(|_| cfg!(windows) && WAITING.load(Relaxed) < MOST_WAITING);
    #[cfg_attr(not(windows), expect(unused_mut))]
    let mut notification = popup.notification(&popup.body);
    #[cfg(windows)]
    notification.app_id(APP_ID);
    let shown = notification.show().inspect_err(|why| log::warn!("no pop-up: {why}"));
    popup.report(shown.is_ok(), post);
    if let (Ok(handle), Some(care)) = (shown, popup.button) {
        let post = post.clone();
        WAITING.fetch_add(1, Relaxed);
        spawn("button", move || {
            handle.wait_for_action(|answer| {
                if answer == BUTTON {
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
