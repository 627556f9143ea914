//! A pet's calling card: the pet out of doors, its name, and a stamp that is a QR code.

use crate::{ClipRequest, Picture, Scenery, Subject, crop, draw, magnify, scenery::PLACE};
use image::Rgba;
use pocketkin_protocol::{Figure, Light, Mood, Season};

/// In the card's large pixels, each of which takes `ZOOM` of the picture's.
const SIZE: [u32; 2] = [168, 104];
const ZOOM: u32 = 8;
const MARGIN: u32 = 5;
const VIEW: [u32; 2] = [88, 72];
const STAMP_SIDE: u32 = 66;
/// In modules. A reader needs this much blank round the code.
const QUIET_ZONE: u32 = 4;

const VIEWS: [&str; 5] =
    ["places/meadow", "places/shore", "places/orchard", "places/lane", "places/wood"];

const PAPER: Rgba<u8> = Rgba([0xff, 0xf3, 0xdc, 0xff]);
const EDGE: Rgba<u8> = Rgba([0xe8, 0x8c, 0x8c, 0xff]);
const OTHER_EDGE: Rgba<u8> = Rgba([0x7c, 0xb4, 0xe0, 0xff]);
const STAMP: Rgba<u8> = Rgba([0xff; 4]);
const INK: Rgba<u8> = Rgba([0x3c, 0x30, 0x58, 0xff]);
const SHADOW: Rgba<u8> = Rgba([0xdc, 0xc4, 0xa4, 0xff]);

pub struct CardParts<'a> {
    pub figure: &'a Figure,
    /// The rows of the code, with `true` for dark.
    pub code: &'a [Vec<bool>],
    /// Its name, its caption, its motto and what to do with the card, as far as those could be drawn.
    pub words: &'a [Picture],
}

/// Whatever it has been shrunk to.
pub fn has_the_shape_of_a_card([width, height]: [u32; 2]) -> bool {
    (u64::from(width) * u64::from(SIZE[1]) / u64::from(SIZE[0])).abs_diff(height.into()) <= 1
}

fn fill(picture: &mut Picture, [left, top]: [u32; 2], [width, height]: [u32; 2], colour: Rgba<u8>) {
    draw(picture, &Picture::from_pixel(width, height, colour), [left.into(), top.into()]);
}

/// With the striped edge of an airmail envelope.
fn paper() -> Picture {
    Picture::from_fn(SIZE[0], SIZE[1], |x, y| {
        let from_the_edge = x.min(y).min(SIZE[0] - 1 - x).min(SIZE[1] - 1 - y);
        match (x + y) / 4 % 4 {
            0 if from_the_edge < 2 => EDGE,
            2 if from_the_edge < 2 => OTHER_EDGE,
            _ => PAPER,
        }
    })
}

fn perforated(colour: Rgba<u8>) -> Picture {
    Picture::from_fn(STAMP_SIDE, STAMP_SIDE, |x, y| {
        let is_a_hole = |edge: u32, along: u32| {
            (edge == 0 || edge == STAMP_SIDE - 1) && matches!(along % 4, 0 | 3)
        };
        if is_a_hole(x, y) || is_a_hole(y, x) { Rgba([0; 4]) } else { colour }
    })
}

/// As large as fits the stamp, in the picture's pixels.
fn code_picture(code: &[Vec<bool>]) -> Picture {
    let side = code.len() as u32;
    let modules =
        Picture::from_fn(side, side, |x, y| if code[y as usize][x as usize] { INK } else { STAMP });
    magnify(&modules, (STAMP_SIDE - 2) * ZOOM / (side + 2 * QUIET_ZONE))
}

impl Scenery<'_> {
    fn posing(&self, figure: &Figure) -> Picture {
        let luck = figure.coat.as_ref().map_or(0, |coat| usize::from(coat.markings >> 8));
        let mut scene = self.place(VIEWS[luck % VIEWS.len()], Season::Summer, Light::Day);
        let request = ClipRequest { pose: "stand", faces_right: true, gaze: [0, 0] };
        let feet = [PLACE[0] / 2, PLACE[1] - 8].map(i64::from);
        self.stand(&mut scene, Subject::dressed(figure.clone(), Mood::Happy), request, feet);
        crop(&scene, [(PLACE[0] - VIEW[0]) / 2, PLACE[1] - VIEW[1], VIEW[0], VIEW[1]])
    }

    pub fn calling_card(&self, parts: &CardParts) -> Picture {
        let stamp_at = [SIZE[0] - MARGIN - STAMP_SIDE, MARGIN + 1];
        let mut card = paper();
        fill(&mut card, [MARGIN + 1, MARGIN + 1], [VIEW[0] + 2, VIEW[1] + 2], SHADOW);
        fill(&mut card, [MARGIN; 2], [VIEW[0] + 2, VIEW[1] + 2], STAMP);
        draw(&mut card, &self.posing(parts.figure), [i64::from(MARGIN) + 1; 2]);
        draw(&mut card, &perforated(SHADOW), stamp_at.map(|at| i64::from(at) + 1));
        draw(&mut card, &perforated(STAMP), stamp_at.map(i64::from));
        draw(
            &mut card,
            &self.0.drawing("badges/paw"),
            [SIZE[0] - MARGIN - 13, SIZE[1] - MARGIN - 13].map(i64::from),
        );

        let mut card = magnify(&card, ZOOM);
        let code = code_picture(parts.code);
        let inset = (STAMP_SIDE * ZOOM).saturating_sub(code.width()) / 2;
        draw(&mut card, &code, stamp_at.map(|at| i64::from(at * ZOOM + inset)));

        let below = (MARGIN + VIEW[1] + 4) * ZOOM;
        let left = MARGIN * ZOOM;
        let right = stamp_at[0] * ZOOM;
        let corners = [[left, below], [left, below + 96], [right, below - 36], [right, below + 64]];
        for (words, corner) in parts.words.iter().zip(corners) {
            draw(&mut card, words, corner.map(i64::from));
        }
        card
    }
}
