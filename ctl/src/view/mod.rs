//! The live view: a client like any other, which draws only when something changes.

mod app;
mod draw;
mod input;
mod keys;
mod page;
mod screens;

use crate::{failure::Outcome, platform, session::Session, show};
use app::App;
use pocketkin_client::follow::{News, follow};
use pocketkin_protocol::{build, calls};
use ratatui::crossterm::{event, execute};
use std::{io, ops::ControlFlow, sync::mpsc, time::Instant};

enum Message {
    News(News),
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

fn listen(session: &Session) -> mpsc::Receiver<Message> {
    let (sender, messages) = mpsc::channel();
    let (news, keys, home) = (sender.clone(), sender.clone(), session.home.clone());
    platform::on_termination(move || drop(sender.send(Message::End)));
    std::thread::spawn(move || {
        let how = build!(calls::Subscribe { notices: Some(false) });
        follow(&home, &how, |it| {
            news.send(Message::News(it)).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
    });
    std::thread::spawn(move || {
        while keys.send(event::read().map_or(Message::End, Message::Input)).is_ok() {}
    });
    messages
}

pub fn run(session: &Session) -> Outcome {
    let mut app = App::new(session)?;
    take_the_terminal(&mut app)?;
    let reminder = show::status::goes_on(&app.status)
        .filter(|_| app.online && app.status.boss_until.is_none());
    reminder.map_or(Ok(()), show::say)
}

fn take_the_terminal(app: &mut App) -> Outcome {
    let broken = |error: io::Error| format!("the terminal failed: {error}");
    let _restorer = Restorer;
    let mut terminal = ratatui::try_init().map_err(broken)?;
    execute!(io::stdout(), event::EnableMouseCapture).map_err(broken)?;
    let messages = listen(app.session);
    let mut changed = true;
    while !app.done {
        if app.tick() || changed {
            terminal.draw(|frame| app.targets = draw::all(frame, app)).map_err(broken)?;
        }
        let message = match app.deadline() {
            Some(deadline) => {
                messages.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => messages.recv().ok(),
        };
        changed = match message {
            Some(Message::End) => break,
            Some(Message::News(news)) => app.hear(news),
            Some(Message::Input(event)) => input::handle(app, event),
            None => false,
        };
    }
    Ok(())
}
