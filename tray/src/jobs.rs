//! Takes the owner to a job's terminal.

use pocketkin_client::{
    going::{self, WindowOf},
    work,
};
use pocketkin_home::Home;
use std::{process::ExitCode, time::Instant};

fn raise(window: &WindowOf) -> bool {
    pocketkin_raising::raise_the_window_of(window.process, &window.hint)
}

/// A sign that leads nowhere is taken down, since the owner has seen it.
pub fn go_to(home: &Home, id: &str) {
    if !going::go(home, Some(id.to_owned()), raise).is_ok_and(|it| it.has_arrived()) {
        let _ = work::dismiss(id).send(home, Instant::now());
    }
}

/// The window is described on stdin.
pub fn raise_as_asked() -> ExitCode {
    match serde_json::from_reader(std::io::stdin()) {
        Ok(window) if raise(&window) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}
