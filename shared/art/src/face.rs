//! Where a face and a hat sit on a body.

use crate::{Picture, picture::opaque_bounds};
use pocketkin_language::render;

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
