//! Pop-ups on one thread. Every wait can be given up, so a frozen or dead server costs nothing.

use super::{promptly, quiet};
use crate::{
    errand::Errand,
    message::{Message, Post, spawn},
    popup::{BUTTON, Job, Popup},
};
use async_channel::{Receiver, Sender};
use futures_lite::future;
use notify_rust::{Hint, NotificationHandle, NotificationResponse};
use pocketkin_notation::text::escape_markup;

pub struct Popups(Sender<Job>);

impl Popups {
    pub fn new(post: Post) -> Self {
        let (sender, jobs) = async_channel::bounded(16);
        spawn("pop-ups", move || future::block_on(serve(jobs, post)));
        Self(sender)
    }

    pub fn send(&self, job: Job) {
        let _ = self.0.force_send(job);
    }
}

type Showing = Option<(NotificationHandle, Popup)>;

async fn serve(jobs: Receiver<Job>, post: Post) {
    let mut showing: Showing = None;
    loop {
        let answered = async {
            wait_for_answer(&showing, &post).await;
            None
        };
        match future::or(async { Some(jobs.recv().await) }, answered).await {
            // Not every server closes a pop-up whose button has been pressed.
            None => {
                if let Some((handle, _)) = showing.take() {
                    promptly(handle.close_async()).await;
                }
            }
            Some(Err(_)) => return,
            Some(Ok(Job::Chatter(cue))) => {
                if !quiet::is_on().await {
                    post(Message::Sound(cue));
                }
            }
            Some(Ok(Job::Close(id))) => {
                if let Some((handle, _)) =
                    showing.take_if(|(_, popup)| id.is_none() || popup.notice == id)
                {
                    promptly(handle.close_async()).await;
                }
            }
            Some(Ok(Job::Show(popup))) => {
                let held_back = popup.notice.is_some() && quiet::is_on().await;
                let handle = if held_back { None } else { show(&popup, &showing).await };
                popup.report(handle.is_some(), &post);
                showing = handle.map(|handle| (handle, popup)).or(showing);
            }
        }
    }
}

async fn show(popup: &Popup, showing: &Showing) -> Option<NotificationHandle> {
    let mut notification = popup.notification(&escape_markup(&popup.body));
    notification.hint(Hint::SuppressSound(true)).hint(Hint::Transient(popup.notice.is_none()));
    if let Some((last, _)) = showing {
        notification.id(last.id());
    }
    promptly(notification.show_async())
        .await?
        .inspect_err(|why| log::warn!("no pop-up: {why}"))
        .ok()
}

async fn wait_for_answer(showing: &Showing, post: &Post) {
    let Some((handle, popup)) = showing else { return future::pending().await };
    let on_answer = |answer: &NotificationResponse| {
        if let (NotificationResponse::Action(key), Some(care)) = (answer, popup.button)
            && key == BUTTON
        {
            post(Message::Run(Errand::care(care)));
        }
    };
    handle.wait_for_action_async(on_answer).await;
}
