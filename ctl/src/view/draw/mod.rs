//! Draws the view, and notes what can be clicked.

mod home;
mod list;
mod scene;

use super::{
    app::{App, Target},
    page::Intent,
    screens::Screen,
};
use crate::show::{self, wrap};
use pocketkin_client::wording::unmet_warnings;
use pocketkin_language::{message, render};
use ratatui::{prelude::*, widgets::*};

const SMALLEST: Size = Size::new(80, 24);
/// On a larger terminal the view stays this size, in the middle.
const LARGEST: Size = Size::new(100, 30);

pub type Targets = Vec<(Rect, Target)>;

fn coloured(colour: Color) -> Style {
    if show::no_color() { Style::new() } else { Style::new().fg(colour) }
}

fn panel(title: &str) -> Block<'_> {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(Style::new().dim());
    if title.is_empty() {
        block
    } else {
        block.title(Span::from(format!(" {title} ")).bold().not_dim())
    }
}

pub fn all(frame: &mut Frame, app: &App) -> Targets {
    let whole = frame.area();
    let mut targets = vec![];
    if app.status.boss_until.is_some() {
        return targets;
    } else if app.compact.is_some() {
        home::compact(frame, app);
        return targets;
    } else if whole.width < SMALLEST.width || whole.height < SMALLEST.height {
        let text = render!("view-too-small", width = whole.width, height = whole.height);
        frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), whole);
        return targets;
    }

    let area = whole.centered(Constraint::Max(LARGEST.width), Constraint::Max(LARGEST.height));
    let at_home = app.screen == Screen::Home;
    let keys_height = if at_home && app.panels.toolbar { super::keys::TOOLBAR.height } else { 1 };
    let body_height = if at_home || app.page.pictured {
        Constraint::Length(scene::HEIGHT)
    } else {
        Constraint::Fill(1)
    };

    let [body, message, status, keys] = Layout::vertical([
        body_height,
        Constraint::Length(2),
        Constraint::Length(1),
        Constraint::Length(keys_height),
    ])
    .flex(layout::Flex::Center)
    .areas(area);
    if at_home {
        home::draw(frame, app, body, keys, &mut targets);
    } else {
        list::draw(frame, app, body, &mut targets);
        let back = if app.screen == Screen::NewGame {
            render!("view-esc-back")
        } else {
            render!("view-q-back")
        };
        frame.render_widget(
            Line::from(format!(" {}", message!("view-keys", hint = app.page.hint, back))).dim(),
            keys,
        );
        targets.push((keys, Target::Do(Intent::Back)));
    }

    let (text, style) = match (&app.asking, &app.message) {
        (Some(Intent::Ask { question, text, .. }), _) => {
            (format!("{question} {text}▏"), Style::new().bold())
        }
        (_, (text, true)) => (text.clone(), coloured(Color::Yellow)),
        (_, (text, false)) => (text.clone(), Style::new()),
    };

    frame.render_widget(
        Paragraph::new(wrap(&text, message.width - 2).join("\n"))
            .style(style)
            .wrap(Wrap { trim: true }),
        message.inner(Margin::new(1, 0)),
    );
    frame.render_widget(status_line(app), status);
    targets
}

fn status_line(app: &App) -> Line<'static> {
    let status = &app.status;
    let warnings: Vec<_> = unmet_warnings(status).map(|warning| warning.text.as_str()).collect();
    if !app.online {
        Line::styled(format!(" {}", message!("view-offline")), coloured(Color::Red).bold())
    } else if app.wait() == super::app::Wait::Overdue {
        Line::styled(format!(" {}", message!("view-daemon-is-slow")), coloured(Color::Yellow))
    } else if !warnings.is_empty() && status.preferences.status_line_warnings {
        Line::styled(format!(" ! {}", warnings.join(" · ")), coloured(Color::Red).bold())
    } else if status.paused {
        Line::styled(format!(" {}", message!("view-paused")), coloured(Color::Yellow))
    } else {
        let wish = status
            .pet
            .as_ref()
            .filter(|pet| pet.back_at.is_none())
            .and_then(|pet| pet.wish.as_ref())
            .filter(|_| warnings.is_empty())
            .map(|wish| &wish.text);
        Line::from(format!(
            " {}",
            status.epitaph.as_ref().or(status.summary.as_ref()).or(wish).map_or("", String::as_str)
        ))
        .dim()
    }
}
