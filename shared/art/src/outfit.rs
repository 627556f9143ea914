//! Where an accessory and clothes sit on a figure.

use crate::{
    Picture, Studio, Subject,
    look::{Drawing, Look},
    studio::split,
};
use pocketkin_notation::Fault;
use pocketkin_protocol::WornOn;

/// Where the middle of a face's top edge is taken to be, in a look that has no face of ours.
const USUAL_FACE: [i32; 2] = [0, 5];
const NECK_BELOW_FACE: i32 = 11;
/// A hat comes down a little over the head.
const BRIM: i32 = 2;

pub(crate) struct Worn {
    pub picture: Picture,
    /// From the top of the head to the picture's top left corner, in the picture's pixels.
    pub corner: [i32; 2],
    pub on: WornOn,
}

/// In the order of drawing. A hat hides the accessory, and glasses follow the gaze.
pub(crate) fn worn(
    studio: &Studio,
    subject: &Subject,
    look: &Look,
    gaze: Option<[i8; 2]>,
) -> Result<Vec<Worn>, Fault> {
    let face = match (&look.drawing, look.head) {
        (Drawing::Layers { face: Some(face), .. }, Some(head)) => {
            [i32::from(face[0]) + 8 - i32::from(head[0]), i32::from(face[1]) - i32::from(head[1])]
        }
        _ => USUAL_FACE,
    };
    let gaze = gaze.unwrap_or_default().map(i32::from);
    let place = |picture: Picture, on: WornOn, brim: i32| {
        let [x, y] = match on {
            WornOn::Face => [face[0] + gaze[0], face[1] + gaze[1]],
            WornOn::Neck => [face[0], face[1] + NECK_BELOW_FACE],
            _ => [0, brim - picture.height() as i32],
        };
        Worn { corner: [x - picture.width() as i32 / 2, y], picture, on }
    };
    let clothes = subject.outfit.iter().rev().filter_map(|it| {
        Some(place(studio.drawings(&it.picture).into_iter().next()?, it.on, BRIM))
    });
    let mut worn: Vec<_> = clothes.collect();
    if worn.iter().all(|it| it.on != WornOn::Head) {
        let accessory = studio.layer(split(&subject.look).0, &subject.accessory)?;
        worn.extend(accessory.map(|it| place(it, WornOn::Head, 0)));
    }
    Ok(worn)
}
