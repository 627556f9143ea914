//! Judges whether a face sits well on a body. Faces are never scaled, and were drawn for 32 pixels.

use crate::Picture;
use pocketkin_language::render;

pub(crate) fn misplaced(body: &Picture, face: &Picture, [left, top]: [i16; 2]) -> Option<String> {
    let is_on_body = |x: u32, y: u32| {
        let (x, y) = (x.checked_add_signed(left.into())?, y.checked_add_signed(top.into())?);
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
