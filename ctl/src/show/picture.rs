//! A picture in half-block characters, two pixels to a cell.

use anstyle::{Ansi256Color, Color, RgbColor, Style};
use pocketkin_art::Picture;

/// A character with its foreground and background.
pub type Cell = (char, Option<Color>, Option<Color>);

/// The nearest of the 256 standard colours, past the 16 that a theme may change.
fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    let colour = |index: u8| match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)])
        }
    };
    let distance = |index: &u8| -> u32 {
        colour(*index).iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (16..=255).min_by_key(distance).unwrap_or(16)
}

pub fn cells(picture: &Picture) -> Vec<Vec<Cell>> {
    let true_colour = std::env::var("COLORTERM").is_ok_and(|v| v == "truecolor" || v == "24bit");
    let colour = |x: u32, y: u32| {
        let [r, g, b, alpha] = picture.get_pixel_checked(x, y)?.0;
        (alpha >= 110).then(|| match true_colour {
            true => RgbColor(r, g, b).into(),
            false => Ansi256Color(nearest_of_256([r, g, b])).into(),
        })
    };
    let cell = |x: u32, row: u32| match (colour(x, 2 * row), colour(x, 2 * row + 1)) {
        (None, None) => (' ', None, None),
        (None, lower) => ('▄', lower, None),
        (upper, lower) => ('▀', upper, lower),
    };
    (0..picture.height().div_ceil(2))
        .map(|row| (0..picture.width()).map(|x| cell(x, row)).collect())
        .collect()
}

pub fn lines(picture: &Picture) -> Vec<String> {
    let paint = |(c, fg, bg): Cell| super::ink::paint(Style::new().fg_color(fg).bg_color(bg), c);
    let rows = cells(picture).into_iter().filter(|row| row.iter().any(|cell| cell.0 != ' '));
    rows.map(|row| row.into_iter().map(paint).collect()).collect()
}
