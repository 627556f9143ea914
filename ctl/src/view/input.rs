//! Turns keys and clicks into intents.

use super::{
    app::{App, Target},
    keys,
    page::Intent,
    screens::Screen,
};
use pocketkin_protocol::{Minigame, build, calls};
use ratatui::{crossterm::event::*, layout::Position};

const LONGEST_TYPED: usize = 80;

/// Says whether anything may have changed.
pub fn handle(app: &mut App, event: Event) -> bool {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Release => return false,
        Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => {
            app.done = matches!(key.code, KeyCode::Char('c' | 'd'))
        }
        Event::Key(key) => press(app, key.code),
        Event::Mouse(_) if app.status.boss_until.is_some() => return false,
        Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column,
            row,
            ..
        }) => click(app, Position::new(column, row)),
        Event::Mouse(MouseEvent { kind: MouseEventKind::ScrollDown, .. }) => step(app, 1),
        Event::Mouse(MouseEvent { kind: MouseEventKind::ScrollUp, .. }) => step(app, -1),
        Event::Resize(..) => {}
        _ => return false,
    }
    true
}

/// Says whether the key was one that edits text.
pub fn edit(text: &mut String, key: KeyCode) -> bool {
    match key {
        KeyCode::Char(c) if text.chars().count() < LONGEST_TYPED => text.push(c),
        KeyCode::Backspace => drop(text.pop()),
        _ => return false,
    }
    true
}

fn press(app: &mut App, key: KeyCode) {
    // F12 is the boss key even while text is being typed.
    if key == KeyCode::F(12) || (app.status.boss_until.is_some() && key == KeyCode::Char('b')) {
        return app.act(Intent::Boss);
    } else if app.status.boss_until.is_some() {
        app.done = key == KeyCode::Char('q');
        return;
    } else if app.asking.is_some() {
        return answer(app, key);
    } else if app.screen == Screen::NewGame && app.form.press(app.selected.unwrap_or(0), key) {
        return app.refresh();
    }

    let rows = app.page.rows.len();
    match (key, &app.screen) {
        (KeyCode::Esc | KeyCode::Char('q'), _) => app.act(Intent::Back),
        (KeyCode::Char('b'), _) => app.act(Intent::Boss),
        (KeyCode::Enter, _) if !app.online => app.act(Intent::StartDaemon),
        (KeyCode::Left | KeyCode::Right, Screen::Game(Minigame::Peekaboo))
            if app.status.round.is_some() =>
        {
            app.selected = Some((key == KeyCode::Right).into());
            choose(app);
        }
        (KeyCode::Down | KeyCode::Right | KeyCode::Tab, _) => step(app, 1),
        (KeyCode::Up | KeyCode::Left | KeyCode::BackTab, _) => step(app, -1),
        (KeyCode::PageDown, _) => step(app, 10),
        (KeyCode::PageUp, _) => step(app, -10),
        (KeyCode::Enter, Screen::Game(game)) if rows == 0 => {
            let typed = std::mem::take(&mut app.typed);
            app.act(Intent::call(build!(calls::Play { game: *game, r#move: Some(typed) })));
        }
        (KeyCode::Enter, _) => choose(app),
        (KeyCode::Char('0'..='9' | ' ') | KeyCode::Backspace, Screen::Game(_)) if rows == 0 => {
            edit(&mut app.typed, key);
            app.tricks.clear();
            app.refresh();
        }
        (KeyCode::Char(digit @ '1'..='9'), Screen::Game(_)) => {
            app.selected = Some(usize::from(digit as u8 - b'1')).filter(|row| *row < rows);
            choose(app);
        }
        (KeyCode::Char('?'), _) => app.toggle_help(),
        (KeyCode::Char(c), Screen::Home | Screen::Help | Screen::Moment(..)) => {
            if let Some(found) = keys::of(&app.status).into_iter().find(|it| it.key == c) {
                app.go(Screen::Home);
                app.compact.take_if(|_| matches!(found.intent, Intent::Go(_)));
                app.act(found.intent);
            }
        }
        _ => {}
    }
}

fn answer(app: &mut App, key: KeyCode) {
    let Some(Intent::Ask { text, request, param, .. }) = &mut app.asking else { return };
    if key == KeyCode::Enter {
        request.params[*param] = text.as_str().into();
        let call = Intent::Call(request.clone());
        app.asking = None;
        app.act(call);
    } else if !edit(text, key) && key == KeyCode::Esc {
        app.asking = None;
    }
}

fn toolbar(app: &App) -> Vec<Intent> {
    keys::of(&app.status).into_iter().filter(|key| key.in_toolbar).map(|key| key.intent).collect()
}

fn step(app: &mut App, by: isize) {
    let count = if app.screen == Screen::Home { toolbar(app).len() } else { app.page.rows.len() };
    app.selected = count
        .checked_sub(1)
        .map(|last| app.selected.map_or(0, |at| at.saturating_add_signed(by).min(last)));
}

fn choose(app: &mut App) {
    let intent = app.selected.and_then(|at| match app.screen {
        Screen::Home => toolbar(app).into_iter().nth(at),
        _ => app.page.rows.get(at)?.intent.clone(),
    });
    if let Some(intent) = intent {
        app.act(intent);
    }
}

/// A first click on a row selects it, and a second chooses it.
fn click(app: &mut App, at: Position) {
    match app.targets.iter().find(|(area, _)| area.contains(at)).map(|(_, target)| target.clone()) {
        Some(Target::Do(intent)) => app.act(intent),
        Some(Target::Row(row))
            if app.selected == Some(row)
                && app.screen == Screen::NewGame
                && app.form.press(row, KeyCode::Right) =>
        {
            app.refresh()
        }
        Some(Target::Row(row))
            if app.selected == Some(row) || matches!(app.screen, Screen::Game(_)) =>
        {
            app.selected = Some(row);
            choose(app);
        }
        Some(Target::Row(row)) => app.selected = Some(row),
        None => {}
    }
}
