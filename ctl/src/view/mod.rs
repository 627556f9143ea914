//! The live view: a client like any other, which draws only when something changes.

mod app;
mod draw;
mod input;
mod keys;
mod link;
mod page;
mod screens;

use crate::{failure::Outcome, platform, session::Session, show};
use app::App;
use pocketkin_client::follow::{News, follow};
use pocketkin_language::render;
use pocketkin_protocol::{build, calls};
use ratatui::crossterm::{event, execute};
use std::{collections::VecDeque, io, ops::ControlFlow, sync::mpsc, time::Instant};

enum Arrival {
    News(News),
    Input(event::Event),
    Answer(link::Answer),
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

fn listen(session: &Session, sender: mpsc::Sender<Arrival>) {
    let (news, keys, home) = (sender.clone(), sender.clone(), session.home.clone());
    platform::on_termination(move || drop(sender.send(Arrival::End)));
    std::thread::spawn(move || {
        let how = build!(calls::Subscribe { notices: Some(false) });
        follow(&home, &how, |it| {
            news.send(Arrival::News(it)).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
    });
    std::thread::spawn(move || {
        while keys.send(event::read().map_or(Arrival::End, Arrival::Input)).is_ok() {}
    });
}

pub fn run(session: &Session) -> Outcome {
    let (sender, arrivals) = mpsc::channel();
    let answers = sender.clone();
    let link =
        link::Link::new(session.home.clone(), move |it| drop(answers.send(Arrival::Answer(it))));
    let mut app = App::new(session, link)?;
    take_the_terminal(&mut app, sender, arrivals)?;
    let reminder = show::status::goes_on(&app.status)
        .filter(|_| app.online && app.status.boss_until.is_none());
    reminder.map_or(Ok(()), show::say)
}

fn take_the_terminal(
    app: &mut App,
    sender: mpsc::Sender<Arrival>,
    arrivals: mpsc::Receiver<Arrival>,
) -> Outcome {
    let broken = |error: io::Error| render!("view-terminal-failed", why = error);
    let _restorer = Restorer;
    let mut terminal = ratatui::try_init().map_err(broken)?;
    execute!(io::stdout(), event::EnableMouseCapture).map_err(broken)?;
    listen(app.session, sender);
    // What comes while an answer is awaited is taken after it, in order.
    let (mut held, mut changed) = (VecDeque::new(), true);
    while !app.done {
        changed |= app.tick();
        if !app.link.has_just_asked() && std::mem::take(&mut changed) {
            terminal.draw(|frame| app.targets = draw::all(frame, app)).map_err(broken)?;
        }
        let (is_waiting, is_overdue) = (app.link.is_waiting(), app.link.is_overdue());
        let must_wait = |it: &Arrival| is_waiting || (is_overdue && matches!(it, Arrival::News(_)));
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
            Some(Arrival::End) => break,
            Some(Arrival::Answer(answer)) => {
                app.take(answer);
                changed = true;
            }
            Some(later) if must_wait(&later) => held.push_back(later),
            Some(Arrival::News(news)) => changed |= app.hear(news),
            Some(Arrival::Input(event)) => changed |= input::handle(app, event),
            None => changed |= app.link.is_overdue(),
        }
    }
    Ok(())
}
