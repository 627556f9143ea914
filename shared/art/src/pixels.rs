//! Pictures in the forms that displays take.

use crate::Picture;

/// A fainter pixel lets a click through.
pub const SOLID: u8 = 32;

/// Blue, green, red and alpha, with the colours multiplied by the alpha.
pub fn premultiplied(picture: &Picture) -> Vec<u8> {
    let mut bytes = picture.to_vec();
    for pixel in bytes.as_chunks_mut::<4>().0 {
        let [r, g, b, a] = *pixel;
        let share = |colour: u8| (u16::from(colour) * u16::from(a) / 255) as u8;
        *pixel = match a {
            0 => [0; 4],
            255 => [b, g, r, a],
            _ => [share(b), share(g), share(r), a],
        };
    }
    bytes
}

/// Rectangles that cover the pixels with at least this alpha: left, top, width and height.
pub fn outline(picture: &Picture, least: u8) -> Vec<[u32; 4]> {
    let mut all = Vec::<[u32; 4]>::new();
    let mut above = 0;
    for (y, row) in (0..).zip(picture.chunks(4 * picture.width().max(1) as usize)) {
        let start = all.len();
        let mut x = 0;
        for run in row.as_chunks::<4>().0.chunk_by(|a, b| (a[3] >= least) == (b[3] >= least)) {
            all.extend((run[0][3] >= least).then_some([x, y, run.len() as u32, 1]));
            x += run.len() as u32;
        }
        // Pixel art repeats each row several times.
        let (last, new) = all[above..].split_at_mut(start - above);
        let is_same = |(a, b): (&[u32; 4], &[u32; 4])| (a[0], a[2]) == (b[0], b[2]);
        if last.len() == new.len() && last.iter().zip(&*new).all(is_same) {
            for rectangle in last.iter_mut() {
                rectangle[3] += 1;
            }
            all.truncate(start);
        } else {
            above = start;
        }
    }
    all
}

/// Whether any pixel is neither clear nor opaque.
pub fn is_soft(picture: &Picture) -> bool {
    picture.as_chunks::<4>().0.iter().any(|pixel| !matches!(pixel[3], 0 | 255))
}

pub fn is_solid_at(picture: &Picture, x: f64, y: f64) -> bool {
    let pixel = picture.get_pixel_checked(x as u32, y as u32);
    x >= 0.0 && y >= 0.0 && pixel.is_some_and(|pixel| pixel[3] >= SOLID)
}

/// As it looks while the pointer is on it, and clicks pass through.
pub fn faded(picture: &Picture) -> Picture {
    let mut faded = picture.clone();
    for pixel in faded.pixels_mut() {
        pixel[3] /= 4;
    }
    faded
}
