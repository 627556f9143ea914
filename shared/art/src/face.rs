//! The parts of a face, and where a face and a hat sit on a body.

use crate::{Picture, picture::opaque_bounds};
use pocketkin_language::render;

/// The first row of a face that is below its eyes.
const CHEEKS: u32 = 6;

/// The columns of one eye, the mouth and the other eye: the first of each, and just past its last.
pub(crate) fn features(width: u32) -> [[u32; 2]; 3] {
    let eye = width * 5 / 16;
    [[0, eye], [eye, width - eye], [width - eye, width]]
}

fn take(face: &mut Picture, from: &Picture, is_wanted: impl Fn(u32, u32) -> bool) {
    for (x, y, pixel) in face.enumerate_pixels_mut() {
        if is_wanted(x, y) {
            *pixel = from.get_pixel_checked(x, y).copied().unwrap_or([0; 4].into());
        }
    }
}

/// So a pet can blink, and keep the mouth of its mood.
pub(crate) fn take_the_eyes(face: &mut Picture, from: &Picture) {
    let [_, [left, right], _] = features(face.width());
    take(face, from, |x, y| y < CHEEKS && !(left..right).contains(&x));
}

pub(crate) fn take_the_mouth(face: &mut Picture, from: &Picture) {
    let [_, [left, right], _] = features(face.width());
    let wide = left.saturating_sub(1)..right + 1;
    take(face, from, |x, y| (left..right).contains(&x) || (y >= CHEEKS && wide.contains(&x)));
}

/// Whether red shows between its lips.
pub(crate) fn is_open(face: &Picture) -> bool {
    let [_, [left, right], _] = features(face.width());
    let is_red = |[red, green, _, alpha]: [u8; 4]| alpha == u8::MAX && red > 200 && green < 120;
    let is_dark = |[red, _, _, alpha]: [u8; 4]| alpha == u8::MAX && red < 100;
    (0..face.height()).any(|y| {
        let row = || (left..right).map(|x| face[(x, y)].0);
        row().any(is_red) && row().any(is_dark)
    })
}

/// Where a hat sits on a figure that does not say: just below the first row that is broad enough to
/// be a head, and not an ear or a tuft.
pub(crate) fn crown(figure: &Picture) -> [i16; 2] {
    let [left, top, right, bottom] = opaque_bounds(figure).unwrap_or([0, 0, 1, 1]);
    let longest_run = |y: u32| {
        let columns: Vec<_> = (left..right).collect();
        let runs = columns.split(|x| figure.get_pixel(*x, y)[3] < 128);
        runs.max_by_key(|run| run.len()).and_then(|run| Some((*run.first()?, run.len() as u32)))
    };
    let mut rows = (top..bottom).filter_map(|y| Some((y, longest_run(y)?)));
    let head = rows.find(|(_, (_, length))| length * 10 >= (right - left) * 3);
    let (y, (x, length)) = head.unwrap_or((top, (left, right - left)));
    [x + length / 2, y + (bottom - top) / 20].map(|at| at as i16)
}

/// Faces are never scaled, and were drawn for 32 pixels.
pub(crate) fn misplaced(body: &Picture, face: &Picture, [left, top]: [i16; 2]) -> Option<String> {
    let is_on_body = |x: u32, y: u32| {
        let x = x.checked_add_signed(left.into())?;
        let y = y.checked_add_signed(top.into())?;
        body.get_pixel_checked(x, y).filter(|pixel| pixel[3] > 0)
    };
    let features = || face.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
    let astray = features().filter(|(x, y, _)| is_on_body(*x, *y).is_none()).count();
    let (width, height) = body.dimensions();
    let centred = (i64::from(width) - i64::from(face.width())) / 2;
    let trouble = if astray * 4 > features().count() {
        render!("picture-face-falls-off")
    } else if (width, height) != (32, 32) && centred.abs_diff(left.into()) * 8 > width.into() {
        render!("picture-face-off-centre")
    } else {
        return None;
    };
    Some(render!(
        "picture-face-misplaced",
        width,
        height,
        left,
        top,
        trouble,
        face_width = face.width(),
        face_height = face.height(),
        centred
    ))
}
