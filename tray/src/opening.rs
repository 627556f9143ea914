//! Starts other programs for the owner. Each has a thread, since care must not wait for a slow one.

use crate::message::{Message, Post};
use pocketkin_client::link;
use pocketkin_home::Home;
use pocketkin_programs::{
    launch::{self, NotStarted},
    terminal,
    windows::{self, Wish},
};

fn start(
    home: &Home,
    post: &Post,
    program: impl FnOnce(&Home) -> Result<(), NotStarted> + Send + 'static,
) {
    let home = home.clone();
    let post = post.clone();
    link::spawn("opening", move || match program(&home) {
        Ok(()) => {}
        Err(NotStarted::NoWindow(why)) => post(Message::NoWindow(why)),
        Err(why) => post(Message::Failed(why.to_string())),
    });
}

pub fn daemon(home: &Home, post: &Post) {
    start(home, post, |home| launch::daemon(home).map(drop));
}

pub fn live_view(home: &Home, post: &Post) {
    start(home, post, terminal::open_view);
}

/// In a build without the window, the live view stands in.
pub fn window(home: &Home, post: &Post, wish: Wish) {
    if !windows::is_installed() {
        return live_view(home, post);
    }
    start(home, post, move |home| windows::open(home, wish));
}

pub fn terminal_of_a_job(home: &Home, post: &Post, id: String) {
    let home = home.clone();
    let post = post.clone();
    link::spawn("going", move || crate::jobs::go_to(&home, &id, &post));
}
