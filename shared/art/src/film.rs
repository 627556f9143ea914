//! A film strip: the frames of a look's movements on the desktop, side by side.

use crate::{
    ClipRequest, Picture, Puppet, Studio, Subject,
    own_frames::Surface,
    picture::{draw, magnify},
};
use image::Rgba;
use pocketkin_notation::Fault;

const WIDTH: u32 = 1800;
const GAP: u32 = 24;
const MOST_OF_A_MOVEMENT: usize = 8;
const BACKDROPS: [Rgba<u8>; 2] = [Rgba([196, 214, 228, 255]), Rgba([70, 84, 104, 255])];

/// Each movement faces left, on a backdrop of its own that ends at the floor, the wall or the ceiling.
pub fn film_strip(studio: &Studio, subject: Subject, movements: &[&str]) -> Result<Picture, Fault> {
    let puppet = Puppet::new(studio, subject, 3, 1.0)?;
    let mut placed = vec![];
    let mut x = 0;
    let mut y = 0;
    let mut bottom = 1;
    for (index, pose) in movements.iter().enumerate() {
        let clip = puppet.clip(studio, ClipRequest { pose, faces_right: false, gaze: [0, 0] })?;
        let stride = clip.pictures.len().div_ceil(MOST_OF_A_MOVEMENT);
        let surface = puppet.surface_of(studio, pose);
        for picture in clip.pictures.iter().step_by(stride.max(1)).take(MOST_OF_A_MOVEMENT) {
            let picture = magnify(picture, clip.zoom);
            if x + picture.width() > WIDTH {
                x = 0;
                y = bottom + GAP / 2;
            }
            let feet = clip.feet.map(|at| at.max(0) as u32 * clip.zoom);
            let is_open = |x: u32, y: u32| match surface {
                Surface::Wall => x >= feet[0],
                Surface::Ceiling => y >= feet[1],
                Surface::Floor | Surface::Ledge => y < feet[1],
            };
            let mut frame = Picture::from_fn(picture.width(), picture.height(), |x, y| {
                if is_open(x, y) { BACKDROPS[index % 2] } else { Rgba([140, 110, 80, 255]) }
            });
            draw(&mut frame, &picture, [0, 0]);
            bottom = bottom.max(y + frame.height());
            placed.push((frame, [x, y].map(i64::from)));
            x += picture.width() + 2;
        }
        x += GAP;
    }

    let mut strip = Picture::from_pixel(WIDTH, bottom, Rgba([255; 4]));
    for (frame, at) in &placed {
        draw(&mut strip, frame, *at);
    }
    Ok(strip)
}
