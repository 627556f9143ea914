//! Pop-ups on Windows and macOS. At most one interruption and one answer are up, so that stale ones
//! do not pile up, and neither takes the other away.

use super::toasts;
use crate::{
    errand::Errand,
    message::{Message, Outbox},
    popup::{Button, Fate, Popup, PopupOrder},
};
use pocketkin_client::link::spawn;
use pocketkin_home::Home;
use pocketkin_programs::windows::Wish;
use std::{
    collections::BTreeMap,
    sync::{
        Arc, Mutex,
        mpsc::{SyncSender, sync_channel},
    },
};

/// What the system knows each of the two by.
const TAGS: [&str; 2] = ["interruption", "answer"];

struct Open {
    notice: Option<u64>,
    buttons: Vec<Button>,
}

/// The pop-ups that are up. The system tells it of a click, from any thread.
#[derive(Clone)]
pub struct OpenPopups {
    by_tag: Arc<Mutex<BTreeMap<&'static str, Open>>>,
    outbox: Outbox,
}

impl OpenPopups {
    /// `key` is a button's, or anything else for a click on the pop-up itself. Windows may tell of
    /// one click in two ways, so only the first counts.
    pub fn click(&self, tag: &str, key: &str) {
        let Some(open) = self.by_tag.lock().ok().and_then(|mut all| all.remove(tag)) else {
            return;
        };
        let button = |key: &str| open.buttons.iter().find(|it| it.key == key);
        let errand = match button(key).or(button("open")) {
            Some(button) => button.errand.clone(),
            None => Errand::OpenWindow(Wish::Raise),
        };
        self.outbox.send(Message::Run(errand));
    }

    fn show(&self, popup: &Popup) {
        let tag = TAGS[usize::from(popup.notice.is_none())];
        if let Ok(mut all) = self.by_tag.lock() {
            all.insert(tag, Open { notice: popup.notice, buttons: popup.buttons.clone() });
        }
        popup.report(toasts::show(popup, tag, self), &self.outbox);
    }

    fn close(&self, notice: Option<u64>) {
        let Ok(mut all) = self.by_tag.lock() else { return };
        let closed = all.extract_if(.., |_, open| notice.is_none() || open.notice == notice);
        let tags: Vec<_> = closed.map(|(tag, _)| tag).collect();
        drop(all);
        for tag in tags {
            toasts::close(tag);
        }
    }
}

pub struct Popups(SyncSender<PopupOrder>);

impl Popups {
    pub fn new(home: &Home, outbox: Outbox) -> Self {
        let (sender, jobs) = sync_channel(16);
        let home = home.clone();
        spawn("pop-ups", move || {
            let open = OpenPopups { by_tag: Arc::default(), outbox: outbox.clone() };
            toasts::introduce_ourselves(&home, &open);
            // What the last tray has left would answer no click.
            for tag in TAGS {
                toasts::close(tag);
            }

            for job in jobs {
                match job {
                    PopupOrder::Show(popup) if popup.notice.is_some() && toasts::is_quiet() => {
                        popup.report(Fate::HeldBack, &outbox)
                    }
                    PopupOrder::Show(popup) => open.show(&popup),
                    PopupOrder::Close(notice) => open.close(notice),
                    PopupOrder::Chatter(cue) if !toasts::is_quiet() => {
                        outbox.send(Message::Sound(cue.as_str()))
                    }
                    PopupOrder::Chatter(_) => {}
                }
            }
        });
        Self(sender)
    }

    pub fn send(&self, job: PopupOrder) {
        let _ = self.0.try_send(job);
    }
}
