//! The picture, in its little scene.

use super::*;
use crate::view::page::Shown;
use pocketkin_art::{Picture, Portraits, Scenery, crop, glaze, shrink};
use pocketkin_client::wording;
use pocketkin_language::render;
use pocketkin_protocol::{Standing, Stat};

pub const WIDTH: u16 = 42;
pub const HEIGHT: u16 = 18;

fn colour(colour: Option<anstyle::Color>) -> Color {
    match colour {
        Some(anstyle::Color::Rgb(rgb)) => Color::Rgb(rgb.0, rgb.1, rgb.2),
        Some(anstyle::Color::Ansi256(index)) => Color::Indexed(index.0),
        _ => Color::Reset,
    }
}

/// Without colour, the dark pixels alone make a line drawing.
fn inked(picture: &Picture, x: u32, row: u32) -> char {
    let dark = |y| {
        let [r, g, b, a] = picture.get_pixel(x, y).0.map(u32::from);
        usize::from(a >= 110 && 3 * r + 6 * g + b < 1100)
    };
    [' ', '▀', '▄', '█'][dark(2 * row) + 2 * dark(2 * row + 1)]
}

/// Within the scene's 32 rows. Scenery is as wide as the scene too.
pub fn picture(app: &App, shown: &Shown) -> Picture {
    let middle = |whole: Picture| {
        shrink(&crop(&whole, [(whole.width() - 120) / 2, 0, 120, whole.height()]), 40, 32)
    };
    let almanac = app.status.almanac.clone().unwrap_or_default();
    match shown {
        Shown::Creature(subject) => Portraits(&app.studio).still(subject),
        Shown::Scenery(place) => {
            middle(Scenery(&app.studio).place(place, almanac.season, almanac.light))
        }
        Shown::Postcard(card) => middle(Scenery(&app.studio).postcard(card)),
        Shown::Sprite(name) => {
            let mut sprite = app.studio.drawings(name).into_iter().next().unwrap_or_default();
            glaze(&mut sprite);
            let side = sprite.width().max(sprite.height()).max(16).next_multiple_of(16);
            let mut square = Picture::new(side, side);
            let spare = |used: u32| i64::from(side - used);
            pocketkin_art::draw(
                &mut square,
                &sprite,
                [spare(sprite.width()) / 2, spare(sprite.height())],
            );
            square
        }
    }
}

pub fn draw(frame: &mut Frame, app: &App, figure: Option<&Picture>, area: Rect) {
    let pet = app.status.pet.as_ref().filter(|_| figure.is_none());
    let dirty = pet
        .and_then(|pet| pet.gauges.get(&Stat::Cleanliness))
        .is_some_and(|gauge| gauge.standing != Standing::Fine);
    let place = match pet.and_then(|pet| pet.back_at) {
        Some(_) => "outing",
        None if app.status.night => "night",
        None => "day",
    };

    let title = pet
        .map(|_| {
            let headline = wording::headline(&app.status);
            if pet.is_some_and(|it| it.back_at.is_some()) && !app.status.paused {
                render!("offer-with-note", label = headline, note = wording::countdown(&app.status))
            } else if place == "night" {
                render!("view-at-night", headline)
            } else {
                headline
            }
        })
        .unwrap_or_default();
    frame.render_widget(panel(&title), area);
    let scenes: Vec<_> =
        [place].into_iter().filter(|_| !show::no_color()).chain(dirty.then_some("dirt")).collect();
    let stage = Portraits(&app.studio).staged(figure.unwrap_or(&app.picture), &scenes);
    for (row, cells) in (0u16..).zip(show::picture::cells(&stage)) {
        for (column, (symbol, front, back)) in (0u16..).zip(cells) {
            let Some(cell) = frame.buffer_mut().cell_mut((area.x + 1 + column, area.y + 1 + row))
            else {
                continue;
            };
            match show::no_color() {
                true => cell.set_char(inked(&stage, column.into(), row.into())),
                false => cell.set_char(symbol).set_fg(colour(front)).set_bg(colour(back)),
            };
        }
    }
}
