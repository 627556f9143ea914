//! A contact sheet: many pictures at tray sizes, on a light and a dark panel.

use crate::{Picture, fit, picture::draw};
use image::Rgba;

const CELL: [u32; 2] = [104, 148];
const PANELS: [Rgba<u8>; 2] = [Rgba([238, 238, 238, 255]), Rgba([43, 43, 43, 255])];

/// Each picture is shown large, and under that at 32, 22 and 16 pixels on each panel.
pub fn contact_sheet(rows: &[Vec<Picture>]) -> Picture {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0).max(1) as u32;
    let height = rows.len().max(1) as u32 * CELL[1];
    let mut sheet =
        Picture::from_fn(columns * CELL[0], height, |_, y| PANELS[usize::from(y % CELL[1] >= 110)]);
    for (row, pictures) in (0..).zip(rows) {
        for (column, picture) in (0..).zip(pictures) {
            let left = column * i64::from(CELL[0]);
            let top = row * i64::from(CELL[1]);
            draw(&mut sheet, &fit(picture, 64), [left + 20, top + 6]);
            for (side, x) in [(32, 10), (22, 48), (16, 76)] {
                for bottom in [107, 145] {
                    draw(
                        &mut sheet,
                        &fit(picture, side),
                        [left + x, top + bottom - i64::from(side)],
                    );
                }
            }
        }
    }
    sheet
}

/// Pictures of any size, in rows, on one sheet.
pub fn gather(pictures: &[Picture]) -> Picture {
    const GAP: u32 = 8;
    let width = pictures.iter().map(|it| it.width() + 2 * GAP).fold(10 * CELL[0], u32::max);
    let mut corners = vec![];
    let mut x = GAP;
    let mut y = GAP;
    let mut bottom = GAP;
    for picture in pictures {
        if x + picture.width() > width {
            x = GAP;
            y = bottom;
        }
        corners.push([x, y].map(i64::from));
        x = x + picture.width() + GAP;
        bottom = bottom.max(y + picture.height() + GAP);
    }
    let mut sheet = Picture::from_pixel(width, bottom, PANELS[0]);
    for (picture, corner) in pictures.iter().zip(corners) {
        draw(&mut sheet, picture, corner);
    }
    sheet
}
