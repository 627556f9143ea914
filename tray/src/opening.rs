//! Starts other programs for the owner. Each has a thread, since care must not wait for a slow one.

use crate::message::{Message, Outbox};
use pocketkin_client::link;
use pocketkin_home::Home;
use pocketkin_programs::{
    launch::{self, NotStarted},
    terminal,
    windows::{self, Wish},
};

fn start(
    home: &Home,
    outbox: &Outbox,
    program: impl FnOnce(&Home) -> Result<(), NotStarted> + Send + 'static,
) {
    let home = home.clone();
    let outbox = outbox.clone();
    link::spawn("opening", move || match program(&home) {
        Ok(()) => {}
        Err(NotStarted::NoWindow(why)) => outbox.send(Message::NoWindow(why)),
        Err(why) => outbox.send(Message::Failed(why.to_string())),
    });
}

pub fn daemon(home: &Home, outbox: &Outbox) {
    start(home, outbox, |home| launch::daemon(home).map(drop));
}

pub fn live_view(home: &Home, outbox: &Outbox) {
    start(home, outbox, terminal::open_view);
}

/// In a build without the window, the live view stands in.
pub fn window(home: &Home, outbox: &Outbox, wish: Wish) {
    if !windows::is_installed() {
        return live_view(home, outbox);
    }
    start(home, outbox, move |home| windows::open(home, wish));
}

pub fn terminal_of_a_job(home: &Home, outbox: &Outbox, id: String) {
    let home = home.clone();
    let outbox = outbox.clone();
    link::spawn("going", move || crate::jobs::go_to(&home, &id, &outbox));
}
