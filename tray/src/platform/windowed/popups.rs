//! Pop-ups on Windows and macOS, where one that is up cannot be closed or replaced.

use super::toasts;
use crate::{
    message::{Message, Post, spawn},
    popup::{Fate, Job},
};
use std::sync::mpsc::{SyncSender, sync_channel};

pub struct Popups(SyncSender<Job>);

impl Popups {
    pub fn new(post: Post) -> Self {
        toasts::introduce_ourselves();
        let (sender, jobs) = sync_channel(16);
        spawn("pop-ups", move || {
            for job in jobs {
                match job {
                    Job::Show(popup) if popup.notice.is_some() && toasts::is_quiet() => {
                        popup.report(Fate::HeldBack, &post)
                    }
                    Job::Show(popup) => popup.report(toasts::show(&popup, &post), &post),
                    Job::Chatter(cue) if !toasts::is_quiet() => post(Message::Sound(cue)),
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
