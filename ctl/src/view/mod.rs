//! The live view: a client like any other, which draws only when something changes.

mod app;
mod draw;
mod input;
mod keys;
mod page;
mod screens;

use crate::{failure::Outcome, platform, session::Session, show};
use app::{App, Then, Wait};
use pocketkin_client::link::{Delivery, Link};
use pocketkin_language::render;
use pocketkin_protocol::{build, calls};
use ratatui::crossterm::{event, execute};
use std::{collections::VecDeque, io, sync::mpsc, time::Instant};

enum Arrival {
    FromTheDaemon(Delivery<Then>),
    /// Why the daemon could not be started.
    NotStarted(String),
    Input(event::Event),
    End,
}

/// Puts the terminal back when it is dropped, as it also is in a panic.
struct Restorer;

impl Drop for Restorer {
    fn drop(&mut self) {
        let _ =
            execute!(io::stdout(), event::DisableMouseCapture, ratatui::crossterm::cursor::Show);
        let _ = ratatui::try_restore();
    }
}

fn listen(app: &App) {
    app.link.follow(build!(calls::Subscribe { notices: Some(false) }));

    let signals = app.outbox.clone();
    platform::on_termination(move || drop(signals.send(Arrival::End)));

    let keys = app.outbox.clone();
    std::thread::spawn(move || {
        while keys.send(event::read().map_or(Arrival::End, Arrival::Input)).is_ok() {}
    });
}

pub fn run(session: &Session) -> Outcome {
    let (sender, arrivals) = mpsc::channel();
    let deliveries = sender.clone();
    let link =
        Link::new(&session.home, move |it| deliveries.send(Arrival::FromTheDaemon(it)).is_ok());
    let mut app = App::new(session, link, sender)?;
    take_the_terminal(&mut app, arrivals)?;

    let reminder = show::status::goes_on(&app.status)
        .filter(|_| app.online && app.status.boss_until.is_none());
    reminder.map_or(Ok(()), show::say)
}

fn take_the_terminal(app: &mut App, arrivals: mpsc::Receiver<Arrival>) -> Outcome {
    let broken = |error: io::Error| render!("view-terminal-failed", why = error);
    let _restorer = Restorer;
    let mut terminal = ratatui::try_init().map_err(broken)?;
    execute!(io::stdout(), event::EnableMouseCapture).map_err(broken)?;
    listen(app);

    // What comes while an answer is awaited is taken after it, in order.
    let mut held = VecDeque::new();
    let mut changed = true;
    while !app.done {
        changed |= app.tick();
        if app.wait() != Wait::Brief && std::mem::take(&mut changed) {
            terminal.draw(|frame| app.targets = draw::all(frame, app)).map_err(broken)?;
        }

        let wait = app.wait();
        let must_wait = |arrival: &Arrival| match arrival {
            Arrival::FromTheDaemon(delivery) => wait != Wait::None && !delivery.is_an_answer(),
            Arrival::Input(_) => matches!(wait, Wait::Brief | Wait::Long),
            Arrival::NotStarted(_) | Arrival::End => false,
        };
        let next = held.iter().position(|it| !must_wait(it));
        let arrival = match app.deadline() {
            _ if next.is_some() => next.and_then(|next| held.remove(next)),
            Some(deadline) => {
                arrivals.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None if changed => continue,
            None => arrivals.recv().ok(),
        };

        match arrival {
            Some(later) if must_wait(&later) => held.push_back(later),
            Some(Arrival::End) => break,
            Some(Arrival::FromTheDaemon(delivery)) => changed |= app.receive(delivery),
            Some(Arrival::NotStarted(why)) => {
                app.complain(why);
                changed = true;
            }
            Some(Arrival::Input(event)) => changed |= input::handle(app, event),
            None => changed |= app.wait() == Wait::Overdue,
        }
    }
    Ok(())
}
