//! How the window's other threads reach its main one.

use crate::chores::{Question, Report};
use eframe::egui::Context;
use pocketkin_client::link::Delivery;
use pocketkin_programs::windows::Wish;
use std::sync::mpsc;

pub enum Mail {
    FromTheDaemon(Delivery<()>),
    /// A chore has a question for the owner.
    Asked(Question),
    /// How far a chore has got.
    Progress(String),
    Done(Report),
    Wish(Wish),
}

/// Sends mail to the main thread, and wakes it.
#[derive(Clone)]
pub struct Outbox {
    sender: mpsc::Sender<Mail>,
    context: Context,
}

impl Outbox {
    /// With the inbox to which it sends.
    pub fn new(context: &Context) -> (Self, mpsc::Receiver<Mail>) {
        let (sender, inbox) = mpsc::channel();
        (Self { sender, context: context.clone() }, inbox)
    }

    /// False once the window has gone.
    pub fn send(&self, mail: Mail) -> bool {
        let is_heard = self.sender.send(mail).is_ok();
        self.context.request_repaint();
        is_heard
    }
}
