//! The home screen, its toolbar, and the compact view.

use super::*;
use crate::view::keys;
use pocketkin_client::{wording, work};
use pocketkin_language::{message, render, text::capitalise};
use pocketkin_protocol::{Pet, Reaction, Standing};

/// At 80 × 24, with room left for what the pet says.
const LINES_FOR_STATS: usize = 9;

pub fn draw(frame: &mut Frame, app: &App, body: Rect, toolbar_area: Rect, targets: &mut Targets) {
    let [picture, side] =
        Layout::horizontal([Constraint::Length(scene::WIDTH), Constraint::Fill(1)]).areas(body);
    scene::draw(frame, app, None, picture);
    targets.extend(
        keys::of(&app.status)
            .into_iter()
            .filter(|key| key.key == '3')
            .map(|key| (picture, Target::Do(key.intent))),
    );

    let title = app.status.pet.as_ref().map_or("", |pet| &pet.species_name);
    let cells = side.width - 4;
    let advice = |words: String| wrap(&words, cells).into_iter().map(Line::from).collect();
    let lines = match &app.status.pet {
        Some(pet) => about(app, pet, cells),
        None if app.status.save.is_some() => advice(render!("view-no-pet")),
        None => advice(render!("view-no-save")),
    };

    frame.render_widget(
        Paragraph::new(lines).block(panel(title).padding(Padding::horizontal(1))),
        side,
    );
    toolbar(frame, app, toolbar_area, targets);
}

fn about(app: &App, pet: &Pet, cells: u16) -> Vec<Line<'static>> {
    let mark = Span::styled(
        if app.status.cheated { format!("  {}", message!("word-cheated")) } else { String::new() },
        coloured(Color::Red).bold(),
    );
    let mut lines = vec![Line::from(vec![
        render!(
            "word-and-more",
            first = capitalise(&show::status::stage(pet)),
            more = show::status::age(pet)
        )
        .dim(),
        mark,
    ])];

    lines.extend(
        wrap(&show::status::progress(&app.status, pet).join(" · "), cells)
            .into_iter()
            .map(Line::from),
    );

    let back = pocketkin_client::back_at(&app.status).map(|time| render!("headline-back-at", time));
    let doings = [back.unwrap_or_default(), work::summary(&app.status), work::lines(&app.status)];
    let doings: Vec<_> = doings.into_iter().filter(|it| !it.is_empty()).collect();
    let waits = app.status.activity == Some(Reaction::Waiting);
    let style = if waits { coloured(Color::Yellow) } else { Style::new() };
    let mut doings = wrap(&doings.join(" · "), cells);
    doings.resize(doings.len().clamp(1, 2), String::new());
    lines.extend(doings.into_iter().map(|it| Line::styled(it, style.bold())));
    if app.panels.stats {
        lines.extend(bars(app, pet, usize::from(cells) - 17));
        lines.push(Line::default());
    }

    let speech = pet.speech.as_ref().map(|words| wording::quoted(words)).unwrap_or_default();
    lines.extend(
        wrap(&speech, cells).into_iter().map(|line| Line::styled(line, coloured(Color::Cyan))),
    );
    lines
}

fn bars(app: &App, pet: &Pet, cells: usize) -> Vec<Line<'static>> {
    let notes = pet.gauges.values().filter(|gauge| gauge.note.is_some()).count();
    let room_for_notes = pet.gauges.len() + notes <= LINES_FOR_STATS;
    let line = |(stat, gauge): (&pocketkin_protocol::Stat, &pocketkin_protocol::Gauge)| {
        let value = pet.stats.get(stat).copied().unwrap_or(0.0);
        let (full, empty) = show::status::bar(value, gauge.max, cells);
        let (colour, sign) = match gauge.standing {
            Standing::Needy => (Color::Red, '!'),
            Standing::Wanting => (Color::Yellow, ' '),
            _ => (Color::Green, ' '),
        };
        let label = format!("{}{sign}", show::pad(&wording::stat_label(*stat), 11));
        let line = Line::from(vec![
            label.into(),
            Span::styled(full, coloured(colour)),
            empty.dim(),
            format!("{:>5}", value.floor()).into(),
        ]);
        let bold = gauge.standing == Standing::Needy && app.status.preferences.bold_warnings;
        let note = gauge
            .note
            .iter()
            .filter(|_| room_for_notes)
            .map(|note| Line::from(format!("{:12}{note}", "")).dim());
        [if bold { line.bold() } else { line }].into_iter().chain(note).collect::<Vec<_>>()
    };
    pet.gauges.iter().flat_map(line).collect()
}

fn toolbar(frame: &mut Frame, app: &App, area: Rect, targets: &mut Targets) {
    let shown = keys::of(&app.status)
        .into_iter()
        .filter(|key| key.in_toolbar && (app.panels.toolbar || key.key == '?'));
    let mut x = area.x;
    let mut y = area.y;
    for (index, key) in shown.enumerate() {
        let line = Line::from(vec![
            Span::styled(key.key.to_string(), coloured(Color::Magenta).bold()),
            format!(" {}", key.label).into(),
        ]);
        let width = line.width() as u16;
        if x + 1 + width > area.right() {
            x = area.x;
            y += 1;
        }
        let place = Rect::new(x + 1, y, width, 1).intersection(area);
        frame.render_widget(
            if app.selected == Some(index) && app.panels.toolbar { line.reversed() } else { line },
            place,
        );
        targets.push((place, Target::Do(key.intent)));
        x += width + 2;
    }
}

/// Fits whatever corner it is given.
pub fn compact(frame: &mut Frame, app: &App) {
    let headline = if app.online {
        format!("{} {}", show::format::face(&app.status), wording::headline(&app.status))
    } else {
        render!("view-not-running")
    };
    let mut lines = vec![Line::from(headline).bold()];
    let cells = usize::from(frame.area().width).saturating_sub(17).min(12);
    lines
        .extend(app.status.pet.iter().filter(|_| app.online).flat_map(|pet| bars(app, pet, cells)));
    lines.push(Line::from(render!("view-full-view")).dim());
    frame.render_widget(Paragraph::new(lines), frame.area());
}
