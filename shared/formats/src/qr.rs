//! The QR code on a calling card.

use pocketkin_art::{Unusable, decode_picture, shrink};
use qrcode::{Color, EcLevel, QrCode};

/// In pixels. A phone's photograph of a card fits.
const LONGEST_SIDE: u32 = 6000;
/// A larger picture is shrunk to this before it is searched, so that a search is soon over.
const SEARCHED_SIDE: u32 = 1600;

#[derive(Debug, PartialEq)]
pub enum Reading {
    Texts(Vec<String>),
    /// There is a code, but it is too blurred or broken.
    Unreadable,
    NoCode,
}

/// Its rows, with `true` for dark. There is none for a text that no code can hold.
pub fn encode(text: &str) -> Option<Vec<Vec<bool>>> {
    let code = QrCode::with_error_correction_level(text, EcLevel::Q).ok()?;
    let modules: Vec<bool> = code.to_colors().iter().map(|it| *it == Color::Dark).collect();
    Some(modules.chunks(code.width()).map(Vec::from).collect())
}

pub fn is_a_picture(bytes: &[u8]) -> bool {
    use image::ImageFormat::{Jpeg, Png, WebP};
    matches!(image::guess_format(bytes), Ok(Jpeg | Png | WebP))
}

/// As it looks on white.
fn brightness(pixel: &image::Rgba<u8>) -> u8 {
    let [red, green, blue, alpha] = pixel.0.map(u32::from);
    let grey = (30 * red + 59 * green + 11 * blue) / 100;
    ((grey * alpha + 255 * (255 - alpha)) / 255) as u8
}

pub fn read(bytes: &[u8]) -> Result<Reading, Unusable> {
    let format = image::guess_format(bytes).map_err(|_| Unusable::UnknownFormat)?;
    let mut picture = decode_picture(bytes, format, LONGEST_SIDE)?;
    let longest = picture.width().max(picture.height());
    if longest > SEARCHED_SIDE {
        let [width, height] =
            [picture.width(), picture.height()].map(|side| (side * SEARCHED_SIDE / longest).max(1));
        picture = shrink(&picture, width, height);
    }

    let [width, height] = [picture.width(), picture.height()].map(|side| side as usize);
    let grey: Vec<u8> = picture.pixels().map(brightness).collect();
    // This reader gives up after 8 codes, so that no picture keeps it busy.
    let mut reader = quircs::Quirc::default();
    let codes: Vec<_> = reader.identify(width, height, &grey).flatten().collect();
    let text_of = |code: &quircs::Code| String::from_utf8(code.decode().ok()?.payload).ok();
    let texts: Vec<String> = codes.iter().filter_map(text_of).collect();

    Ok(match (texts.is_empty(), codes.is_empty()) {
        (false, _) => Reading::Texts(texts),
        (true, false) => Reading::Unreadable,
        (true, true) => Reading::NoCode,
    })
}
