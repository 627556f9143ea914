//! Other programs' pictures, made ready for the tray and the desktop.

use image::imageops;
use pocketkin_art::{Picture, Unusable, decode_picture, encode_png, is_lfs_pointer, shrink};

pub const LONGEST_SIDE: u32 = 8192;
/// What a frame is scaled down to.
const FRAME_SIDE: u32 = 64;

pub fn read(bytes: &[u8]) -> Result<Picture, Unusable> {
    if is_lfs_pointer(bytes) {
        return Err(Unusable::LfsPointer);
    }
    decode_picture(
        bytes,
        image::guess_format(bytes).map_err(|_| Unusable::UnknownFormat)?,
        LONGEST_SIDE,
    )
}

/// Makes a plain backdrop transparent: the colour of all four corners, where it reaches the edge.
pub fn clear_backdrop(picture: &mut Picture) {
    let right = picture.width() - 1;
    let bottom = picture.height() - 1;
    let backdrop = *picture.get_pixel(0, 0);
    let is_backdrop = |pixel: &image::Rgba<u8>| {
        pixel[3] == 255 && (0..3).all(|i| pixel[i].abs_diff(backdrop[i]) <= 8)
    };

    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    if !corners.iter().all(|(x, y)| is_backdrop(picture.get_pixel(*x, *y)))
        || picture.pixels().all(is_backdrop)
    {
        return;
    }

    // A colour such as pure green was chosen for being nowhere in the figure, so its holes go too.
    let is_a_key = backdrop.0[..3].iter().all(|it| matches!(it, 0 | 255))
        && !matches!(backdrop.0, [0, 0, 0, _] | [255, 255, 255, _]);
    for pixel in picture.pixels_mut().filter(|pixel| is_a_key && **pixel == backdrop) {
        pixel[3] = 0;
    }

    let edges = (0..=right)
        .flat_map(|x| [(x, 0), (x, bottom)])
        .chain((0..=bottom).flat_map(|y| [(0, y), (right, y)]));
    let mut open: std::collections::VecDeque<_> = edges.collect();
    while let Some((x, y)) = open.pop_front() {
        if let Some(pixel) = picture.get_pixel_mut_checked(x, y).filter(|pixel| is_backdrop(pixel))
        {
            pixel[3] = 0;
            open.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
        }
    }
}

/// Left, top, right and bottom of all that shows in any of the pictures.
pub fn bounds<'a>(pictures: impl IntoIterator<Item = &'a Picture>) -> Option<[u32; 4]> {
    let shown = pictures
        .into_iter()
        .flat_map(Picture::enumerate_pixels)
        .filter(|(.., pixel)| pixel[3] > 24);
    shown
        .map(|(x, y, _)| [x, y, x, y])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}

/// For the tray.
pub fn small_png(picture: &Picture, bounds: [u32; 4]) -> Result<Vec<u8>, Unusable> {
    png_within(picture, bounds, FRAME_SIDE)
}

/// Crops a picture, and scales it down if that leaves it larger than `side`.
pub fn png_within(
    picture: &Picture,
    [left, top, right, bottom]: [u32; 4],
    side: u32,
) -> Result<Vec<u8>, Unusable> {
    let cropped =
        imageops::crop_imm(picture, left, top, right - left + 1, bottom - top + 1).to_image();
    let longest = cropped.width().max(cropped.height()).max(side);
    let [width, height] =
        [cropped.width(), cropped.height()].map(|own| (own * side / longest).max(1));
    encode_png(&shrink(&cropped, width, height))
}
