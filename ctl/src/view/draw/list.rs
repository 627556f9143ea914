//! Draws any page: an introduction, rows, the selected row's detail, and perhaps a picture.

use super::*;

pub fn draw(frame: &mut Frame, app: &App, mut area: Rect, targets: &mut Targets) {
    let page = &app.page;
    let chosen = app.selected.and_then(|row| page.rows.get(row));
    if page.pictured {
        let [picture, rest] =
            Layout::horizontal([Constraint::Length(scene::WIDTH), Constraint::Fill(1)]).areas(area);
        let figure =
            chosen.and_then(|row| row.picture.as_ref()).map(|shown| scene::picture(app, shown));
        scene::draw(frame, app, figure.as_ref(), picture);
        area = rest;
    }

    let block = panel(&page.title).padding(Padding::horizontal(1));
    let inner = block.inner(area);
    frame.render_widget(block, area);
    let intro = wrap(&page.intro, inner.width);
    let intro_height = (intro.len() as u16 + u16::from(!intro.is_empty()))
        .min(inner.height - page.rows.len().min(4) as u16);
    let detail_height = page
        .rows
        .iter()
        .map(|row| wrap(&row.detail, inner.width).len() as u16)
        .max()
        .filter(|lines| *lines > 0);
    let most =
        (inner.height - intro_height).saturating_sub(page.rows.len().min(5) as u16 + 1).max(4);
    let heights = [
        Constraint::Length(intro_height),
        Constraint::Fill(1),
        Constraint::Length(detail_height.map_or(0, |lines| lines.min(most) + 1)),
    ];

    let [top, list, bottom] = Layout::vertical(heights).areas(inner);
    frame.render_widget(Paragraph::new(intro.join("\n")), top);
    let mut detail = wrap(chosen.map_or("", |row| &row.detail), inner.width);
    if detail.len() > most.into() {
        let last = usize::from(most) - 1;
        detail[last] = cut(&format!("{}…", detail[last]), inner.width.into());
    }

    let detail = detail.join("\n");
    frame.render_widget(Paragraph::new(format!("\n{detail}")).style(coloured(Color::Cyan)), bottom);
    rows(frame, app, list, targets);
    if page.rows.len() > list.height.into() {
        let mut place = ScrollbarState::new(page.rows.len()).position(app.selected.unwrap_or(0));
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(None)
            .thumb_symbol("┃");
        frame.render_stateful_widget(
            bar,
            Rect { x: area.x, width: area.width, ..list },
            &mut place,
        );
    }
}

/// At most so many cells of a text, with a sign if it goes on.
fn cut(text: &str, cells: usize) -> String {
    if show::width(text) <= cells {
        return text.into();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += show::width(c.encode_utf8(&mut [0; 4]));
        used <= cells
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

fn rows(frame: &mut Frame, app: &App, area: Rect, targets: &mut Targets) {
    let rows = &app.page.rows;
    let label_cells = rows
        .iter()
        .filter(|row| !row.note.is_empty())
        .map(|row| show::width(&row.label))
        .max()
        .unwrap_or(0);

    // It turns a whole page at a time, so that a row stays under the mouse that chose it.
    let height = usize::from(area.height).max(1);
    let first =
        (app.selected.unwrap_or(0) / height * height).min(rows.len().saturating_sub(height));
    for (place, (index, row)) in area.rows().zip(rows.iter().enumerate().skip(first)) {
        let selected = app.selected == Some(index);
        // A short note, such as a chance or a time, is worth more than the end of its label.
        let room = usize::from(area.width).saturating_sub(4);
        let note_cells = show::width(&row.note);
        let cells = if (1..=room / 3).contains(&note_cells) {
            label_cells.min(room - note_cells)
        } else {
            label_cells
        };
        let label = match row.note.is_empty() {
            true => row.label.clone(),
            false => show::pad(&cut(&row.label, cells), cells),
        };
        let note = cut(&row.note, room.saturating_sub(show::width(&label)));
        let label = format!("{} {label}  ", if selected { '›' } else { ' ' });
        let line = Line::from(vec![
            label.into(),
            Span::styled(note, if selected { Style::new() } else { Style::new().dim() }),
        ]);
        frame.render_widget(if selected { line.reversed() } else { line }, place);
        targets.push((place, Target::Row(index)));
    }
}
