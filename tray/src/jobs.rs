//! Takes the owner to a job's terminal.

use crate::message::{Message, Outbox};
use pocketkin_client::work;
use pocketkin_home::Home;
use pocketkin_programs::going::{self, Arrival, WindowOf};
use pocketkin_protocol::Reaction;
use std::{process::ExitCode, time::Instant};

fn raise(window: &WindowOf) -> bool {
    pocketkin_raising::raise_the_window_of(window.process, &window.hint)
}

/// If it cannot raise the terminal, the pet says what it could do. A sign that leads nowhere is taken
/// down, since the owner has seen it.
pub fn go_to(home: &Home, id: &str, outbox: &Outbox) {
    let arrival = going::go(home, Some(id.to_owned()), raise).ok();
    if !arrival.as_ref().is_some_and(Arrival::has_moved) {
        let _ = work::dismiss(id).send(home, Instant::now());
    }

    // A click on the sign of a job that has ended may well have been meant only to take it down.
    if let Some(arrival) = arrival
        && !arrival.raised
        && arrival.job.state == Reaction::Waiting
    {
        outbox.send(Message::Say(arrival.in_words()));
    }
}

/// The window is described on stdin.
pub fn raise_as_asked() -> ExitCode {
    match serde_json::from_reader(std::io::stdin()) {
        Ok(window) if raise(&window) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}
