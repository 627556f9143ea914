//! Pixels, and what is done to them.

use image::{ImageFormat, ImageReader, Limits, Rgba, RgbaImage, imageops};
use pocketkin_language::message;
use std::io::Cursor;

pub type Picture = RgbaImage;

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("{}", message!("picture-too-large", most = _0))]
    TooLarge(u32),
    #[error("{}", message!("picture-lfs-pointer"))]
    LfsPointer,
    #[error("{}", message!("picture-unknown-format"))]
    UnknownFormat,
    #[error("{}", message!("picture-empty"))]
    Empty,
    #[error("{}", message!("picture-garbled", why = _0.to_string()))]
    Garbled(#[from] image::ImageError),
}

/// A repository's ZIP, or a clone made without Git LFS, has these in place of its large files.
pub fn is_lfs_pointer(bytes: &[u8]) -> bool {
    bytes.len() < 1024 && pocketkin_notation::decode(bytes).starts_with("version https://git-lfs")
}

/// Reads a picture file no wider or taller than `longest_side`.
pub fn decode_picture(
    bytes: &[u8],
    format: ImageFormat,
    longest_side: u32,
) -> Result<Picture, Unusable> {
    if is_lfs_pointer(bytes) {
        return Err(Unusable::LfsPointer);
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_image_width = Some(longest_side);
    limits.max_image_height = Some(longest_side);
    reader.limits(limits);
    match reader.decode() {
        Ok(picture) if picture.width() > 0 && picture.height() > 0 => Ok(picture.into_rgba8()),
        Ok(_) => Err(Unusable::Empty),
        Err(image::ImageError::Limits(_)) => Err(Unusable::TooLarge(longest_side)),
        Err(error) => Err(error.into()),
    }
}

pub fn encode_png(picture: &Picture) -> Result<Vec<u8>, Unusable> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}

/// Scales a square picture: crisply when it grows, by averaging when it shrinks.
pub fn fit(picture: &Picture, side: u32) -> Picture {
    if side >= picture.width() { enlarge(picture, side, side) } else { shrink(picture, side, side) }
}

pub(crate) fn enlarge(picture: &Picture, width: u32, height: u32) -> Picture {
    let (from_width, from_height) = picture.dimensions();
    Picture::from_fn(width, height, |x, y| {
        *picture.get_pixel(x * from_width / width, y * from_height / height)
    })
}

/// Makes each pixel a square of this side.
pub fn magnify(picture: &Picture, by: u32) -> Picture {
    let mut pixels = Vec::with_capacity(picture.len() / 4 * (by * by) as usize);
    for row in picture.as_chunks::<4>().0.chunks(picture.width().max(1) as usize) {
        let start = pixels.len();
        for pixel in row {
            pixels.resize(pixels.len() + by as usize, *pixel);
        }
        let end = pixels.len();
        for _ in 1..by {
            pixels.extend_from_within(start..end);
        }
    }
    let bytes = pixels.into_flattened();
    Picture::from_raw(picture.width() * by, picture.height() * by, bytes).unwrap_or_default()
}

/// Scales by any amount: crisply by a whole number, and otherwise by averaging.
pub fn zoom(picture: &Picture, by: f64) -> Picture {
    if by.fract() == 0.0 {
        return magnify(picture, by as u32);
    }
    let side = |side: u32| ((f64::from(side) * by).round() as u32).max(1);
    shrink(picture, side(picture.width()), side(picture.height()))
}

/// Left and top of all that shows, and just past its right and bottom.
pub(crate) fn opaque_bounds(picture: &Picture) -> Option<[u32; 4]> {
    let row_bounds = |(y, row): (u32, &[u8])| {
        let pixels = row.as_chunks::<4>().0;
        let shows = |pixel: &[u8; 4]| pixel[3] > 0;
        let first = pixels.iter().position(shows)?;
        let last = pixels.iter().rposition(shows)?;
        Some([first as u32, y, last as u32 + 1, y + 1])
    };
    let rows = (0..).zip(picture.chunks(4 * picture.width().max(1) as usize));
    rows.filter_map(row_bounds).reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]])
}

/// Averages areas, weighted by alpha: `image` ignores alpha, which gives sprites a dark fringe.
pub fn shrink(picture: &Picture, width: u32, height: u32) -> Picture {
    let (from_width, from_height) = picture.dimensions();
    // Each source pixel under target pixel `at`, with the length of their overlap.
    let under = |at: u32, from: u32, to: u32| {
        let start = at * from;
        let end = (at + 1) * from;
        (start / to..end.div_ceil(to))
            .map(move |i| (i, u64::from(end.min((i + 1) * to) - start.max(i * to))))
    };

    Picture::from_fn(width, height, |x, y| {
        let mut sums = [0u64; 4];
        for (row, tall) in under(y, from_height, height) {
            for (column, wide) in under(x, from_width, width) {
                let [r, g, b, a] = picture.get_pixel(column, row).0.map(u64::from);
                for (sum, value) in sums.iter_mut().zip([r, g, b, 1]) {
                    *sum += value * a * tall * wide;
                }
            }
        }
        let [r, g, b, _] = sums.map(|sum| (sum / sums[3].max(1)) as u8);
        Rgba([r, g, b, (sums[3] / (u64::from(from_width) * u64::from(from_height))) as u8])
    })
}

/// Blends a colour over what is there, by the colour's alpha.
pub(crate) fn tint(picture: &mut Picture, colour: Rgba<u8>) {
    let share = u32::from(colour[3]);
    for pixel in picture.pixels_mut() {
        for i in 0..3 {
            pixel[i] =
                ((u32::from(pixel[i]) * (255 - share) + u32::from(colour[i]) * share) / 255) as u8;
        }
    }
}

/// Draws one pixel over what is there, if it is within the picture.
pub fn blend(picture: &mut Picture, [x, y]: [i32; 2], colour: [u8; 4]) {
    if let Some(pixel) = picture.get_pixel_mut_checked(x as u32, y as u32) {
        image::Pixel::blend(pixel, &Rgba(colour));
    }
}

/// What lies outside the picture is left out. `image` would copy it pixel by pixel.
pub fn crop(picture: &Picture, [left, top, width, height]: [u32; 4]) -> Picture {
    let width = width.min(picture.width().saturating_sub(left));
    let height = height.min(picture.height().saturating_sub(top));
    let mut part = Picture::new(width, height);
    paste(&mut part, picture, [left, top].map(|at| -i64::from(at)));
    part
}

/// Replaces what is there, row by row.
pub(crate) fn paste(onto: &mut Picture, layer: &Picture, [x, y]: [i64; 2]) {
    let [width, height] = [onto.width(), onto.height()].map(i64::from);
    let left = x.max(0);
    let right = (x + i64::from(layer.width())).min(width);
    if left >= right {
        return;
    }

    let length = 4 * (right - left) as usize;
    let bytes: &mut [u8] = onto;
    for row in y.max(0)..(y + i64::from(layer.height())).min(height) {
        let from = 4 * ((row - y) * i64::from(layer.width()) + left - x) as usize;
        let to = 4 * (row * width + left) as usize;
        bytes[to..to + length].copy_from_slice(&layer.as_raw()[from..from + length]);
    }
}

pub fn draw(onto: &mut Picture, layer: &Picture, [x, y]: [i64; 2]) {
    imageops::overlay(onto, layer, x, y);
}
